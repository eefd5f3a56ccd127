// The rules that fire by themselves: missions and dispatches. And the endings, and the story's
// mentions of flags that only change what is shown.
#include "author/model/draft.h"

static Literal flag_at(Draft *draft, const char *flag, Where where) {
    return (Literal){draft_var(draft, CONDITION_FLAG, flag, 0), 1, false, where};
}

static void set_flags(Draft *draft, Links flags) {
    EACH (const Link, flag, flags) draft_set(draft, flag->id, flag->where);
}

static void adjust_standings(Draft *draft, Tallies changes, Where where) {
    EACH (const Tally, change, changes)
        draft_write(draft, CONDITION_STANDING, change->id, change->amount, where);
}

static void activate(Draft *draft, const Mission *mission, int index) {
    const Stage *stage = &mission->stages.items[index];
    draft_move_stage(draft, mission, index, 1);
    if (!stage->reset_on_activation && !mission->reset_stage_flags) return;
    if (stage->complete_flag) draft_write(draft, CONDITION_FLAG, stage->complete_flag, -1, NOWHERE);
    EACH (const Link, flag, stage->reset_flags)
        draft_write(draft, CONDITION_FLAG, flag->id, -1, flag->where);
}

static void end(Draft *draft, const Mission *mission, Effects hook) {
    draft_write(draft, CONDITION_MISSION, mission->id, -1, NOWHERE);
    set_flags(draft, mission->on_end_flags);
    adjust_standings(draft, mission->on_end_rep, mission->where);
    if (mission->escort_flag.id)
        draft_write(draft, CONDITION_FLAG, mission->escort_flag.id, -1, mission->escort_flag.where);
    draft_hook(draft, hook);
}

static void on_cue(Draft *draft, const char *what, const Mission *mission) {
    draft_rule(draft, (Rule){MOVE_AUTO, .id = mission->id, .where = mission->where});
    draft_need(draft, draft_has(draft, VAR_CUE, draft_flag(draft, what, mission->id)));
}

static void cut_short(Draft *draft, const char *what, const Mission *mission, Effects hook) {
    on_cue(draft, what, mission);
    draft_need(draft, draft_has(draft, CONDITION_MISSION, mission->id));
    for (int i = 0; i < mission->stages.count; i++) draft_move_stage(draft, mission, i, -1);
    end(draft, mission, hook);
}

static void draft_stage(Draft *draft, const Mission *mission, int index) {
    const Stage *stage = &mission->stages.items[index];
    const Literal current = {draft_var(draft, VAR_STAGE, mission->id, index), 1};
    draft_rule(draft, (Rule){MOVE_NONE});
    draft_need(draft, current);
    draft_content(draft, stage, stage->where, "stage %d of the mission \"%s\"", index + 1,
                  mission->id);

    draft_rule(draft, (Rule){MOVE_AUTO, .id = mission->id, .where = stage->where});
    draft_need(draft, current);
    draft_need_gate(draft, &stage->goal);
    draft_effects(draft, stage->on_complete);
    draft_move_stage(draft, mission, index, -1);
    if (index + 1 < mission->stages.count) {
        activate(draft, mission, index + 1);
        return;
    }
    draft_write(draft, CONDITION_DONE, mission->id, 1, NOWHERE);
    end(draft, mission, mission->on_success);
}

static void draft_mission(Draft *draft, const Mission *mission) {
    const Literal active = draft_has(draft, CONDITION_MISSION, mission->id);
    on_cue(draft, "start", mission);
    draft_need(draft, literal_not(active));
    draft_need(draft, literal_not(draft_has(draft, CONDITION_DONE, mission->id)));
    draft_write(draft, CONDITION_MISSION, mission->id, 1, NOWHERE);
    activate(draft, mission, 0);
    set_flags(draft, mission->on_start_flags);
    adjust_standings(draft, mission->on_start_rep, mission->where);
    for (int i = 0; i < mission->stages.count; i++) draft_stage(draft, mission, i);
    cut_short(draft, "abandon", mission, (Effects){0});
    cut_short(draft, "fail", mission, mission->on_fail);
    if (mission->skippable) {
        draft_rule(draft, (Rule){MOVE_SKIP, .id = mission->id, .where = mission->where});
        draft_need(draft, active);
        draft_write(draft, VAR_CUE, draft_flag(draft, "abandon", mission->id), 1, NOWHERE);
    }
    if (!mission->deadline_days) return;
    draft_rule(draft, (Rule){MOVE_AUTO, .id = mission->id, .where = mission->where});
    draft_need(draft, active);
    draft_need(draft, (Literal){draft_var(draft, VAR_ELAPSED, mission->id, 0),
                                mission->deadline_days + 2});
    draft_write(draft, VAR_CUE, draft_flag(draft, "fail", mission->id), 1, NOWHERE);
}

static void draft_dispatch(Draft *draft, const Dispatch *dispatch) {
    draft_rule(draft, (Rule){MOVE_AUTO, .id = dispatch->id, .where = dispatch->where});
    draft_content(draft, dispatch, dispatch->where, "the dispatch \"%s\"", dispatch->id);
    draft_need(draft, literal_not(draft_has(draft, VAR_RECEIVED, dispatch->id)));
    if (dispatch->is_sent) {
        draft_need(draft, draft_has(draft, VAR_POSTED, dispatch->id));
        draft_need(draft, literal_not(draft_has(draft, VAR_DELAY, dispatch->id)));
    }
    draft_need_gate(draft, &dispatch->gate);
    draft_effects(draft, dispatch->effects);
    draft_write(draft, VAR_RECEIVED, dispatch->id, 1, NOWHERE);
    draft_set(draft, draft_flag(draft, "dispatch", dispatch->id), NOWHERE);
    set_flags(draft, dispatch->on_receive_flags);
    adjust_standings(draft, dispatch->on_receive_rep, dispatch->where);
    if (dispatch->start_mission)
        draft_write(draft, VAR_CUE, draft_flag(draft, "start", dispatch->start_mission), 1,
                    dispatch->where);
}

static void draft_paragraph(Draft *draft, const Line *paragraph) {
    if (!paragraph->gate.all.count && !paragraph->gate.any.count) return;
    draft_rule(draft, (Rule){MOVE_NONE});
    draft_need_gate(draft, &paragraph->gate);
    draft_content(draft, paragraph, paragraph->where, "a paragraph of an epilogue");
}

static void draft_ending(Draft *draft, const Ending *ending) {
    draft_rule(draft, (Rule){MOVE_NONE});
    draft_need(draft, draft_has(draft, CONDITION_FLAG, draft_flag(draft, "ending", ending->id)));
    draft_content(draft, ending, ending->where, "the ending \"%s\"", ending->id);
    EACH (const Line, paragraph, ending->epilogue) draft_paragraph(draft, paragraph);
    EACH (const FactionEpilogue, epilogue, ending->factions) {
        EACH (const Verdict, verdict, epilogue->verdicts) {
            const char *flag = text_after(verdict->id, "flag:");
            if (!flag) continue;
            draft_rule(draft, (Rule){MOVE_NONE});
            draft_need(draft, flag_at(draft, flag, verdict->where));
            draft_content(draft, verdict, verdict->where,
                          "the line for \"%s\" in the ending \"%s\"", epilogue->id, ending->id);
        }
    }
}

static void mention(Draft *draft, Link flag) {
    if (flag.id) draft_read(draft, flag_at(draft, flag.id, flag.where));
}

static void draft_mentions(Draft *draft) {
    const Story *story = draft->story;
    draft_rule(draft, (Rule){MOVE_NONE});
    EACH (const Act, act, story->acts) mention(draft, act->advance_flag);
    EACH (const Pilot, pilot, story->pilots)
        mention(draft, (Link){pilot->escort_flag, pilot->escort_flag_at});
    EACH (const News, news, story->news) draft_read_gate(draft, &news->gate, true);
    EACH (const JobTemplate, job, story->jobs) draft_read_gate(draft, &job->gate, true);
    EACH (const System, system, story->systems) {
        if (system->locked) mention(draft, (Link){system->unlock_flag, system->unlock_flag_at});
        EACH (const EncounterChance, chance, system->encounters)
            draft_read_gate(draft, &chance->gate, true);
        EACH (const Site, site, system->sites)
            EACH (const Interior, interior, site->interiors)
                EACH (const Structure, structure, interior->structures)
                    draft_read_gate(draft, &structure->gate, true);
    }
}

void draft_plot(Draft *draft) {
    const Story *story = draft->story;
    if (story->starting_mission) {
        draft_rule(draft, (Rule){MOVE_AUTO});
        draft_need(draft, literal_not(draft_has(draft, VAR_OPENED, NULL)));
        if (story->starting_mission_trigger == TRIGGER_SHIP_PURCHASE)
            draft_need(draft, draft_has(draft, CONDITION_SHIP, NULL));
        draft_write(draft, VAR_OPENED, NULL, 1, NOWHERE);
        draft_write(draft, VAR_CUE, draft_flag(draft, "start", story->starting_mission), 1,
                    NOWHERE);
    }
    EACH (const Mission, mission, story->missions) draft_mission(draft, mission);
    EACH (const Dispatch, dispatch, story->dispatches) draft_dispatch(draft, dispatch);
    EACH (const Ending, ending, story->endings) draft_ending(draft, ending);
    EACH (const Line, paragraph, story->epilogue) draft_paragraph(draft, paragraph);
    draft_mentions(draft);
}
