#include "world/space/handling.h"

#include "world/space/guns.h"
#include "world/space/terrain.h"
#include "world/state/vessels.h"

// Each multiplies top speed.
static const double DASH = 3, SLING = 1.7, TETHER = 0.35, JAMMING = 0.72;
static const double TETHER_TURN = 0.3, PROW_TURN = 0.45;

const Vessel *handling_jammer(const World *world) {
    const Vessel *own = own_vessel(world);
    EACH (const Vessel, vessel, world->flight.vessels)
        if (vessel->foe == OWN_SERIAL && vessel->present && vessel_role(vessel) == ROLE_JAMMER &&
            !vessel->timers.stunned && vessel->errand.task != TASK_FLEE &&
            vessel->errand.task != TASK_JUMP &&
            vec_distance(vessel->motion.at, own->motion.at) < JAMMING_REACH)
            return vessel;
    return NULL;
}

static void wear_off(Timers *timers) {
    int *const each[] = {&timers->cooldown, &timers->dashing, &timers->silent, &timers->stunned,
                         &timers->tethered, &timers->exposed, &timers->slung,  &timers->volley,
                         &timers->trick,    &timers->taunt};
    for (int i = 0; i < COUNT_OF(each); i++) *each[i] -= *each[i] > 0;
}

void vessel_fly(World *world, Vessel *vessel) {
    const Timers *timers = &vessel->timers;
    ShipStats stats = vessel->stats;
    if (timers->stunned) vessel->controls = (Controls){0};
    if (timers->dashing) stats.max_velocity *= DASH;
    if (timers->slung) {
        stats.max_velocity *= SLING;
        stats.max_thrust *= SLING;
    }
    if (vessel_phase(vessel) && vessel_phase(vessel)->trick == TRICK_PROW)
        stats.rotation_speed *= PROW_TURN;
    if (timers->tethered) {
        stats.max_velocity *= TETHER;
        stats.rotation_speed *= TETHER_TURN;
    }
    if (vessel->serial == OWN_SERIAL && handling_jammer(world)) stats.max_velocity *= JAMMING;
    energy_step(vessel);
    motion_step(&vessel->motion, &stats, vessel->controls);
    if (world->system->terrain.count) terrain_touch(world, vessel);
    wear_off(&vessel->timers);
}
