#include "save/label.h"

#include "world/space/sides.h"
#include "world/state/vessels.h"

static const char IN_FLIGHT[] = "In flight";
static const double LEAST_SAFE_HULL = 0.5; // of the whole

static bool is_in_danger(const World *world) {
    const Vessel *own = own_vessel(world);
    const bool is_battered = vessel_hull(world, own) < LEAST_SAFE_HULL;
    if (is_battered || own->shaken || world->plot.summoned.count) return true;
    EACH (const Vessel, vessel, world->flight.vessels)
        if (vessel->present && sides_is_threat(vessel)) return true;
    return false;
}

static SaveSafety safety_of(const World *world) {
    if (world_situation(world) == SITUATION_ENDED) return SAFETY_ENDED;
    if (world_is_in_port(world)) return SAFETY_PORT;
    return world->interior || is_in_danger(world) ? SAFETY_DANGER : SAFETY_CALM;
}

// A save is the same in every language, so this is a form to be read back, and never translated.
static const char *place_of(Arena *arena, const World *world) {
    return text_format(arena, "%s, %s", world->site ? world->site->body.name : IN_FLIGHT,
                       world->system->name);
}

PlaceNames save_label_place(Arena *arena, const char *place) {
    const char *comma = NULL;
    for (const char *at = place; (at = strstr(at, ", ")); at++) comma = at;
    const char *site = comma ? text_slice(arena, place, comma) : NULL;
    return (PlaceNames){text_equal(site, IN_FLIGHT) ? NULL : site, comma ? comma + 2 : place};
}

SaveLabel save_label_of(Arena *arena, const World *world) {
    SaveLabel label = {
        .pilot = world->pilot,
        .story = world->story->id,
        .story_name = world->story->name,
        .place = place_of(arena, world),
        .safety = safety_of(world),
        .credits = world->holdings.credits,
        .day = world->day,
        .step = world->step,
    };
    EACH (const Progress, progress, world->plot.missions)
        label.stages_passed += progress->passed.count;
    return label;
}

bool save_is_survivable(SaveSafety safety) {
    return safety == SAFETY_CALM || safety == SAFETY_PORT;
}
