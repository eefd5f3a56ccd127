#include "world/space/hunts.h"

#include "world/state/flags.h"
#include "world/state/vessels.h"

enum { REPRIEVE = 10 * STEPS_PER_SECOND };

// NULL when it has none, or has been called off.
static const ShipPlan *quarry_of(const World *world, const Vessel *hunter) {
    const ShipPlan *quarry =
        hunter->plan && hunter->mood != MOOD_TRUCE ? hunter->plan->quarry : NULL;
    if (!quarry || game_flag_is_set_about(world, FLAG_SPARED, quarry->name)) return NULL;
    const NpcPilot *pilot = story_pilot(world->story, quarry->pilot);
    return pilot && game_flag_is_set_about(world, FLAG_SPARED, pilot->name) ? NULL : quarry;
}

bool hunt_is_on(const World *world, const Vessel *hunter, const Vessel *other) {
    return other->plan && hunter->plan && hunter->plan->quarry == other->plan &&
           own_vessel(world)->present && quarry_of(world, hunter);
}

bool hunt_strikes(const World *world, const Vessel *hunter, const Vessel *other) {
    return hunt_is_on(world, hunter, other) && other->present &&
           (!other->crippled || other->crippled > REPRIEVE);
}

const Vessel *hunt_quarry(const World *world, const Vessel *hunter) {
    for (int i = 0; hunter->plan->quarry && i < world->flight.vessels.count; i++)
        if (hunt_strikes(world, hunter, &world->flight.vessels.items[i]))
            return &world->flight.vessels.items[i];
    return NULL;
}

bool hunt_threatens_pilot(const World *world, const Vessel *hunter) {
    const ShipPlan *quarry = quarry_of(world, hunter);
    const NpcPilot *pilot = quarry ? story_pilot(world->story, quarry->pilot) : NULL;
    return pilot && pilot->escort_flag && flag_is_set(world, pilot->escort_flag) &&
           !texts_has(world->plot.struck_off, quarry->key);
}
