#include "world/plot/missions.h"

#include "world/plot/effects.h"
#include "world/plot/plot.h"
#include "world/state/flags.h"
#include "world/state/gates.h"
#include "world/state/inbox.h"
#include "world/state/progress.h"
#include "world/state/standing.h"
#include "world/trade/shop.h"

static void activate(World *world, const Mission *mission, Progress *progress, const Stage *stage) {
    progress->stage = stage->id;
    world->unsettled = true;
    if (!stage->reset_on_activation && !mission->reset_stage_flags) return;
    if (stage->complete_flag) flag_clear(world, stage->complete_flag);
    EACH (const Link, flag, stage->reset_flags) flag_clear(world, flag->id);
}

static void send_message(World *world, const Mission *mission, const Stage *stage) {
    if (!stage->message.text) return;
    inbox_post(world, (Message){MESSAGE_STAGE, mission->id, .stage = stage->id,
                                .stage_goal = gate_hash(&stage->goal)});
}

void mission_start(World *world, const char *id) {
    const Mission *mission = story_mission(world->story, id);
    Progress *earlier = mission_progress(world, id);
    if (earlier && (earlier->status == MISSION_ACTIVE || earlier->status == MISSION_DONE)) return;
    const Texts passed =
        earlier ? (Texts){earlier->passed.items, 0, earlier->passed.capacity} : (Texts){0};
    if (earlier) LIST_REMOVE(world->plot.missions, earlier);
    Progress *progress = LIST_PUSH(&world->arena, world->plot.missions);
    *progress = (Progress){.id = mission->id, .passed = passed, .started_day = world->day};
    activate(world, mission, progress, mission->stages.items);
    flags_set(world, mission->on_start_flags);
    standings_adjust(world, mission->on_start_rep);
    if (mission->stages.items[0].message.text)
        texts_add(&world->arena, &world->missions_begun, mission->id);
}

void missions_introduce(World *world) {
    if (!world->missions_begun.count) return;
    EACH (const Progress, progress, world->plot.missions) {
        const bool is_new = texts_has(world->missions_begun, progress->id) &&
                            progress->status == MISSION_ACTIVE && !progress->passed.count;
        if (!is_new || world->has_sent_message) continue;
        const Mission *mission = story_mission(world->story, progress->id);
        send_message(world, mission, mission->stages.items);
    }
    world->missions_begun.count = 0;
}

void mission_open_story(World *world) {
    const Mission *mission = story_mission(world->story, world->story->starting_mission);
    world->plot.opened = true;
    if (mission_progress(world, mission->id)) return;
    mission_start(world, mission->id);
    send_message(world, mission, mission->stages.items);
}

void mission_end(World *world, const char *id, MissionStatus status) {
    static const NoticeKind notices[] = {[MISSION_DONE] = NOTICE_MISSION_DONE,
                                         [MISSION_ABANDONED] = NOTICE_MISSION_ABANDONED,
                                         [MISSION_FAILED] = NOTICE_MISSION_FAILED};
    if (!mission_is(world, id, MISSION_ACTIVE)) return;
    const Mission *mission = story_mission(world->story, id);
    Progress *progress = mission_progress(world, id);
    progress->status = status;
    if (status == MISSION_DONE && mission->repeatable) LIST_REMOVE(world->plot.missions, progress);

    world->unsettled = true;
    world_notify(world, (Notice){notices[status], mission->title});
    flags_set(world, mission->on_end_flags);
    standings_adjust(world, mission->on_end_rep);
    if (mission->escort_flag.id) flag_clear(world, mission->escort_flag.id);
    if (status == MISSION_DONE) plot_run_hook(world, mission->on_success);
    if (status == MISSION_FAILED) plot_run_hook(world, mission->on_fail);
}

static void complete_stage(World *world, const Mission *mission, const Stage *stage) {
    shop_seal_deals(world, &stage->goal);
    plot_run_hook(world, stage->on_complete);
    // The hook may have ended or restarted this mission, and moved it in the list.
    Progress *progress = mission_progress(world, mission->id);
    if (!progress || progress->status != MISSION_ACTIVE ||
        mission_stage(mission, progress) != stage)
        return;
    *LIST_PUSH(&world->arena, progress->passed) = stage->id;
    if (stage == &mission->stages.items[mission->stages.count - 1]) {
        mission_end(world, mission->id, MISSION_DONE);
    } else {
        activate(world, mission, progress, stage + 1);
        send_message(world, mission, stage + 1);
    }
}

static bool has_failed(const World *world, const Mission *mission, const Progress *progress) {
    return (mission->deadline_days && mission_days_left(world, mission, progress) < 0) ||
           (!gate_is_empty(&mission->failure) && gate_is_open(world, &mission->failure));
}

void missions_advance(World *world) {
    for (int i = 0; i < world->plot.missions.count; i++) {
        const Progress *progress = &world->plot.missions.items[i];
        const Mission *mission = story_mission(world->story, progress->id);
        if (!mission || progress->status != MISSION_ACTIVE) continue;
        const Stage *stage = mission_stage(mission, progress);
        if (has_failed(world, mission, progress))
            mission_end(world, mission->id, MISSION_FAILED);
        else if (gate_is_open(world, &stage->goal) &&
                 !effects_check(world, stage->on_complete).kind)
            complete_stage(world, mission, stage);
    }
}

Refusal follow_mission_check(const World *world, Command command) {
    return refuse_if(!mission_is(world, command.id, MISSION_ACTIVE), REFUSAL_NOT_NOW);
}

void follow_mission_run(World *world, Command command) {
    const Progress *progress = mission_progress(world, command.id), chosen = *progress;
    LIST_REMOVE(world->plot.missions, progress);
    *LIST_PUSH(&world->arena, world->plot.missions) = chosen;
}

Refusal skip_mission_check(const World *world, Command command) {
    const Mission *mission = story_mission(world->story, command.id);
    return refuse_if(!mission || !mission->skippable ||
                         !mission_is(world, command.id, MISSION_ACTIVE),
                     REFUSAL_NOT_NOW);
}

void skip_mission_run(World *world, Command command) {
    mission_end(world, command.id, MISSION_ABANDONED);
}
