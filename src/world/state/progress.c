#include "world/state/progress.h"

#include "world/state/flags.h"

Progress *mission_progress(const World *world, const char *id) {
    EACH (Progress, progress, world->plot.missions)
        if (text_equal(progress->id, id)) return progress;
    return NULL;
}

bool mission_is(const World *world, const char *id, MissionStatus status) {
    const Progress *progress = mission_progress(world, id);
    return progress && progress->status == status;
}

const Stage *mission_stage(const Mission *mission, const Progress *progress) {
    EACH (const Stage, stage, mission->stages)
        if (text_equal(stage->id, progress->stage)) return stage;
    int after = 0;
    for (int i = 0; i + 1 < mission->stages.count; i++)
        EACH (const Text, passed, progress->passed)
            if (text_equal(*passed, mission->stages.items[i].id)) after = i + 1;
    return &mission->stages.items[after];
}

int mission_days_left(const World *world, const Mission *mission, const Progress *progress) {
    return mission->deadline_days - (world->day - progress->started_day);
}

const Progress *mission_followed(const World *world) {
    const Progress *followed = NULL;
    EACH (const Progress, progress, world->plot.missions)
        if (progress->status == MISSION_ACTIVE && story_mission(world->story, progress->id))
            followed = progress;
    return followed;
}

const Act *mission_act(const World *world) {
    const Story *story = world->story;
    if (!story->acts.count) return NULL;
    const int flags_begin_acts = !story->acts.items[0].advance_flag.id;
    int current = 0;
    for (int i = 1; i < story->acts.count; i++) {
        const char *flag = story->acts.items[i - 1 + flags_begin_acts].advance_flag.id;
        if (flag && flag_is_set(world, flag)) current = i;
    }
    return &story->acts.items[current];
}

Address objective_address(const World *world) {
    const Progress *progress = mission_followed(world);
    return progress ? mission_stage(story_mission(world->story, progress->id), progress)->marker
                    : (Address){0};
}
