// The rules that fire by themselves: missions and dispatches. And the endings, and the story's
// mentions of flags that only change what is shown.
#include "author/model/builder.h"

static Literal flag_at(ModelBuilder *builder, const char *flag, Where where) {
    return (Literal){builder_var(builder, CONDITION_FLAG, flag, 0), 1, false, where};
}

static void set_flags(ModelBuilder *builder, Links flags) {
    EACH (const Link, flag, flags) builder_set(builder, flag->id, flag->where);
}

static void adjust_standings(ModelBuilder *builder, Tallies changes, Where where) {
    EACH (const Tally, change, changes)
        builder_write(builder, CONDITION_STANDING, change->id, change->amount, where);
}

static void activate(ModelBuilder *builder, const Mission *mission, int index) {
    const Stage *stage = &mission->stages.items[index];
    builder_move_stage(builder, mission, index, 1);
    if (!stage->reset_on_activation && !mission->reset_stage_flags) return;
    if (stage->complete_flag)
        builder_write(builder, CONDITION_FLAG, stage->complete_flag, -1, NOWHERE);
    EACH (const Link, flag, stage->reset_flags)
        builder_write(builder, CONDITION_FLAG, flag->id, -1, flag->where);
}

static void set_active(ModelBuilder *builder, const Mission *mission, int64_t change) {
    builder_write(builder, CONDITION_MISSION, mission->id, change, NOWHERE);
    if (mission->deadline_days) builder_write(builder, VAR_ELAPSED, mission->id, change, NOWHERE);
}

static void end(ModelBuilder *builder, const Mission *mission, Effects hook) {
    set_active(builder, mission, -1);
    set_flags(builder, mission->on_end_flags);
    adjust_standings(builder, mission->on_end_rep, mission->where);
    if (mission->escort_flag.id)
        builder_write(builder, CONDITION_FLAG, mission->escort_flag.id, -1,
                      mission->escort_flag.where);
    builder_hook(builder, hook);
}

static void on_cue(ModelBuilder *builder, const char *what, const Mission *mission) {
    builder_rule(builder, (Rule){MOVE_AUTO, .id = mission->id, .where = mission->where});
    builder_need(builder, builder_has(builder, VAR_CUE, builder_cue(builder, what, mission->id)));
}

static void cut_short(ModelBuilder *builder, const char *what, const Mission *mission,
                      Effects hook) {
    on_cue(builder, what, mission);
    builder_need(builder, builder_has(builder, CONDITION_MISSION, mission->id));
    for (int i = 0; i < mission->stages.count; i++) builder_move_stage(builder, mission, i, -1);
    end(builder, mission, hook);
}

static void add_stage(ModelBuilder *builder, const Mission *mission, int index) {
    const Stage *stage = &mission->stages.items[index];
    const Literal current = {builder_var(builder, VAR_STAGE, mission->id, index), 1};
    builder_rule(builder, (Rule){MOVE_NONE});
    builder_need(builder, current);
    builder_content(builder, stage, stage->where, "stage %d of the mission \"%s\"", index + 1,
                    mission->id);

    builder_rule(builder, (Rule){MOVE_AUTO, .id = mission->id, .where = stage->where});
    builder_need(builder, current);
    builder_need_gate(builder, &stage->goal);
    builder_effects(builder, stage->on_complete);
    builder_move_stage(builder, mission, index, -1);
    if (index + 1 < mission->stages.count) {
        activate(builder, mission, index + 1);
        return;
    }
    if (!mission->repeatable) builder_write(builder, CONDITION_DONE, mission->id, 1, NOWHERE);
    end(builder, mission, mission->on_success);
}

static void add_mission(ModelBuilder *builder, const Mission *mission) {
    const Literal active = builder_has(builder, CONDITION_MISSION, mission->id);
    on_cue(builder, "start", mission);
    builder_need(builder, literal_not(active));
    builder_need(builder, literal_not(builder_has(builder, CONDITION_DONE, mission->id)));
    set_active(builder, mission, 1);
    activate(builder, mission, 0);
    set_flags(builder, mission->on_start_flags);
    adjust_standings(builder, mission->on_start_rep, mission->where);
    for (int i = 0; i < mission->stages.count; i++) add_stage(builder, mission, i);
    cut_short(builder, "abandon", mission, (Effects){0});
    cut_short(builder, "fail", mission, mission->on_fail);
    if (mission->skippable) {
        builder_rule(builder, (Rule){MOVE_SKIP, .id = mission->id, .where = mission->where});
        builder_need(builder, active);
        builder_write(builder, VAR_CUE, builder_cue(builder, "abandon", mission->id), 1, NOWHERE);
    }
    if (!gate_is_empty(&mission->failure)) {
        builder_rule(builder, (Rule){MOVE_AUTO, .id = mission->id, .where = mission->where});
        builder_need(builder, active);
        builder_need_gate(builder, &mission->failure);
        builder_write(builder, VAR_CUE, builder_cue(builder, "fail", mission->id), 1, NOWHERE);
    }
    if (!mission->deadline_days) return;
    builder_rule(builder, (Rule){MOVE_AUTO, .id = mission->id, .where = mission->where});
    builder_need(builder, active);
    builder_need(builder, (Literal){builder_var(builder, VAR_ELAPSED, mission->id, 0),
                                    mission->deadline_days + 2});
    builder_write(builder, VAR_CUE, builder_cue(builder, "fail", mission->id), 1, NOWHERE);
}

static void add_dispatch(ModelBuilder *builder, const Dispatch *dispatch) {
    builder_rule(builder, (Rule){MOVE_AUTO, .id = dispatch->id, .where = dispatch->where});
    builder_content(builder, dispatch, dispatch->where, "the dispatch \"%s\"", dispatch->id);
    builder_need(builder, literal_not(builder_has(builder, VAR_RECEIVED, dispatch->id)));
    if (dispatch->is_sent) {
        builder_need(builder, builder_has(builder, VAR_POSTED, dispatch->id));
        builder_need(builder, literal_not(builder_has(builder, VAR_DELAY, dispatch->id)));
    }
    builder_need_gate(builder, &dispatch->gate);
    builder_effects(builder, dispatch->effects);
    builder_write(builder, VAR_RECEIVED, dispatch->id, 1, NOWHERE);
    builder_set(builder, builder_flag(builder, FLAG_DISPATCH, dispatch->id), NOWHERE);
    set_flags(builder, dispatch->on_receive_flags);
    adjust_standings(builder, dispatch->on_receive_rep, dispatch->where);
    if (dispatch->start_mission)
        builder_write(builder, VAR_CUE, builder_cue(builder, "start", dispatch->start_mission), 1,
                      dispatch->where);
}

static void add_paragraph(ModelBuilder *builder, const Line *paragraph) {
    if (!paragraph->gate.all.count && !paragraph->gate.any.count) return;
    builder_rule(builder, (Rule){MOVE_NONE});
    builder_need_gate(builder, &paragraph->gate);
    builder_content(builder, paragraph, paragraph->where, "a paragraph of an epilogue");
}

static void add_ending(ModelBuilder *builder, const Ending *ending) {
    builder_rule(builder, (Rule){MOVE_NONE});
    builder_need(builder, builder_has(builder, CONDITION_FLAG,
                                      builder_flag(builder, FLAG_ENDING, ending->id)));
    builder_content(builder, ending, ending->where, "the ending \"%s\"", ending->id);
    EACH (const Line, paragraph, ending->epilogue) add_paragraph(builder, paragraph);
    EACH (const FactionEpilogue, epilogue, ending->factions) {
        EACH (const FactionFate, verdict, epilogue->verdicts) {
            const char *flag = text_after(verdict->id, "flag:");
            if (!flag) continue;
            builder_rule(builder, (Rule){MOVE_NONE});
            builder_need(builder, flag_at(builder, flag, verdict->where));
            builder_content(builder, verdict, verdict->where,
                            "the line for \"%s\" in the ending \"%s\"", epilogue->id, ending->id);
        }
    }
}

static void mention(ModelBuilder *builder, Link flag) {
    if (flag.id) builder_read(builder, flag_at(builder, flag.id, flag.where));
}

static void mention_site(ModelBuilder *builder, const Site *site) {
    builder_read_gate(builder, &site->market.gate, true);
    builder_read_gate(builder, &site->services.gate, true);
    EACH (const SiteLook, look, site->looks) builder_read_gate(builder, &look->gate, true);
    EACH (const Interior, interior, site->interiors) {
        EACH (const InteriorLook, look, interior->looks)
            builder_read_gate(builder, &look->gate, true);
        EACH (const Structure, structure, interior->structures)
            builder_read_gate(builder, &structure->gate, true);
        EACH (const Person, person, interior->people)
            EACH (const Stocked, stocked, person->shop.stock)
                builder_read_gate(builder, &stocked->gate, true);
    }
}

static void mention_business(ModelBuilder *builder, const Story *story) {
    EACH (const Captain, captain, story->captains) builder_read_gate(builder, &captain->gate, true);
    EACH (const Venture, venture, story->ventures)
        EACH (const VentureStage, stage, venture->stages)
            builder_read_gate(builder, &stage->gate, true);
    EACH (const MarketType, type, story->market_types)
        EACH (const ProductionLine, line, type->lines)
            builder_read_gate(builder, &line->gate, true);
}

static void add_mentions(ModelBuilder *builder) {
    const Story *story = builder->story;
    builder_rule(builder, (Rule){MOVE_NONE});
    EACH (const Act, act, story->acts) mention(builder, act->advance_flag);
    EACH (const NpcPilot, pilot, story->pilots)
        mention(builder, (Link){pilot->escort_flag, pilot->escort_flag_at});
    EACH (const News, news, story->news) builder_read_gate(builder, &news->gate, true);
    EACH (const JobTemplate, job, story->jobs) builder_read_gate(builder, &job->gate, true);
    EACH (const Incident, incident, story->incidents) {
        builder_read_gate(builder, &incident->gate, true);
        EACH (const IncidentAnswer, answer, incident->answers)
            builder_read_gate(builder, &answer->gate, true);
    }
    mention_business(builder, story);
    EACH (const System, system, story->systems) {
        builder_read_gate(builder, &system->traffic.gate, true);
        EACH (const ShipPlan, plan, system->traffic.ships)
            builder_read_gate(builder, &plan->gate, true);
        EACH (const ShipPlan, plan, system->residents)
            builder_read_gate(builder, &plan->gate, true);
        EACH (const EncounterChance, chance, system->encounters)
            builder_read_gate(builder, &chance->gate, true);
        EACH (const Site, site, system->sites) mention_site(builder, site);
    }
}

void builder_add_plot(ModelBuilder *builder) {
    const Story *story = builder->story;
    if (story->starting_mission) {
        builder_rule(builder, (Rule){MOVE_AUTO});
        builder_need(builder, literal_not(builder_has(builder, VAR_OPENED, NULL)));
        if (story->starting_mission_trigger == TRIGGER_SHIP_PURCHASE)
            builder_need(builder, builder_has(builder, CONDITION_SHIP, NULL));
        builder_write(builder, VAR_OPENED, NULL, 1, NOWHERE);
        builder_write(builder, VAR_CUE, builder_cue(builder, "start", story->starting_mission), 1,
                      NOWHERE);
    }
    EACH (const Mission, mission, story->missions) add_mission(builder, mission);
    EACH (const Dispatch, dispatch, story->dispatches) add_dispatch(builder, dispatch);
    EACH (const Ending, ending, story->endings) add_ending(builder, ending);
    EACH (const Line, paragraph, story->epilogue) add_paragraph(builder, paragraph);
    add_mentions(builder);
}
