#include "world/cheats.h"

#include "world/new_game.h"
#include "world/plot/missions.h"
#include "world/plot/plot.h"
#include "world/state/cast.h"
#include "world/state/flags.h"
#include "world/state/progress.h"

static void settle(World *world) {
    world->unsettled = true;
    plot_settle(world);
}

static void forget_flag(World *world, const char *flag) {
    flag_clear(world, flag);
    texts_remove(&world->plot.departures, flag);
}

void cheat_toggle_flag(World *world, const char *flag) {
    if (flag_is_set(world, flag))
        forget_flag(world, flag);
    else
        flag_set(world, flag);
    settle(world);
}

bool cheat_stage_is_done(const World *world, const Mission *mission, const Stage *stage) {
    const Progress *progress = mission_progress(world, mission->id);
    return progress &&
           (progress->status == MISSION_DONE || stage < mission_stage(mission, progress));
}

static void forget_from(World *world, const Mission *mission, const Stage *first) {
    EACH (const Stage, stage, mission->stages)
        if (stage >= first && stage->complete_flag) forget_flag(world, stage->complete_flag);
    EACH (const Link, flag, mission->on_end_flags) forget_flag(world, flag->id);
}

void cheat_toggle_mission(World *world, const Mission *mission) {
    const Progress *progress = mission_progress(world, mission->id);
    if (progress) {
        LIST_REMOVE(world->plot.missions, progress);
        forget_from(world, mission, mission->stages.items);
        EACH (const Link, flag, mission->on_start_flags) forget_flag(world, flag->id);
    } else {
        mission_start(world, mission->id);
    }
    settle(world);
}

static void stand_at(World *world, const Mission *mission, const Stage *current) {
    Progress *progress = mission_progress(world, mission->id);
    progress->status = MISSION_ACTIVE;
    progress->stage = current->id;
    progress->passed.count = 0;
    for (const Stage *stage = mission->stages.items; stage < current; stage++)
        *LIST_PUSH(&world->arena, progress->passed) = stage->id;
}

static void complete_through(World *world, const Mission *mission, const Stage *last) {
    mission_start(world, mission->id);
    const Stage *stage = mission_stage(mission, mission_progress(world, mission->id));
    for (; stage <= last; stage++) {
        if (stage->complete_flag) flag_set(world, stage->complete_flag);
        plot_run_hook(world, stage->on_complete);
        if (!mission_is(world, mission->id, MISSION_ACTIVE)) return;
        if (stage + 1 < mission->stages.items + mission->stages.count)
            stand_at(world, mission, stage + 1);
        else
            mission_end(world, mission->id, MISSION_DONE);
    }
}

void cheat_toggle_stage(World *world, const Mission *mission, const Stage *stage) {
    if (cheat_stage_is_done(world, mission, stage)) {
        forget_from(world, mission, stage);
        stand_at(world, mission, stage);
        mission_progress(world, mission->id)->started_day = world->day;
    } else {
        complete_through(world, mission, stage);
    }
    settle(world);
}

Refusal cheat_check_go(const World *world, Address to) {
    return refuse_if(!to.site && !holdings_ship(&world->holdings), REFUSAL_NO_SHIP);
}

void cheat_go(World *world, Address to) {
    world->voyage = (Voyage){0};
    world->flight.boarded = 0;
    world_begin(world, to);
}

void cheat_return_to_posts(World *world) {
    EACH (Local, local, world->port.locals)
        if (!local->person->original || local->person->posts.count)
            local->goal = local->walker.at = local->walker.before = cast_post(world, local->person);
}
