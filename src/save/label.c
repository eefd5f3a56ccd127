#include "save/label.h"

#include "world/combat/sides.h"
#include "world/flight/vessels.h"

static const double LEAST_SAFE_HULL = 0.5; // of the whole

static bool is_in_danger(const World *world) {
    const Vessel *own = own_vessel(world);
    const bool is_battered = vessel_hull(world, own) < LEAST_SAFE_HULL;
    if (is_battered || own->shaken || world->plot.summoned.count) return true;
    EACH (const Vessel, vessel, world->flight.vessels)
        if (vessel->present && sides_is_threat(vessel)) return true;
    return false;
}

static Footing footing_of(const World *world) {
    if (world_situation(world) == SITUATION_ENDED) return FOOTING_ENDED;
    if (world_is_in_port(world)) return FOOTING_PORT;
    return world->interior || is_in_danger(world) ? FOOTING_DANGER : FOOTING_CALM;
}

SaveLabel save_label_of(Arena *arena, const World *world) {
    const char *site = world->site ? world->site->body.name : "In flight";
    SaveLabel label = {
        .pilot = world->pilot,
        .story = world->story->id,
        .story_name = world->story->name,
        .place = text_format(arena, "%s, %s", site, world->system->name),
        .footing = footing_of(world),
        .credits = world->holdings.credits,
        .day = world->day,
        .step = world->step,
    };
    EACH (const Progress, progress, world->plot.missions)
        label.stages_passed += progress->passed.count;
    return label;
}

bool footing_is_safe(Footing footing) {
    return footing == FOOTING_CALM || footing == FOOTING_PORT;
}
