#include "world/space/pilots.h"

#include "world/space/damage.h"
#include "world/space/escorts.h"
#include "world/space/guns.h"
#include "world/space/handling.h"
#include "world/space/incidents.h"
#include "world/space/routines.h"
#include "world/space/tactics.h"
#include "world/space/wings.h"
#include "world/state/flags.h"
#include "world/state/inbox.h"
#include "world/state/vessels.h"

static void hail_in_passing(World *world, const Vessel *vessel) {
    const NpcPilot *pilot = vessel->pilot;
    if (world->interior || !pilot || !pilot->one_way_hail.message) return;
    const double distance = vec_distance(vessel->motion.at, own_vessel(world)->motion.at);
    if (distance > pilot->one_way_hail.range) return;
    if (game_flag_is_set_about(world, FLAG_HAILED_IN_PASSING, pilot->name)) return;
    game_flag_set_about(world, FLAG_HAILED_IN_PASSING, pilot->name);
    inbox_post(world, (Message){MESSAGE_PASSING_HAIL, pilot->id});
}

static Controls choose_controls(World *world, Vessel *vessel) {
    const Vessel *foe = tactics_choose_foe(world, vessel);
    if (foe) return tactics_fight(world, vessel, foe);
    if (vessel->ours) return escort_steer(world, vessel);
    const bool is_running = vessel->errand.task == TASK_FLEE;
    if (vessel_is(vessel, PLAN_INCIDENT) && !is_running) return incident_steer(world, vessel);
    if (vessel->leader && !is_running) return wing_steer(world, vessel);
    return routine_step(world, vessel);
}

static void fly(World *world, Vessel *vessel) {
    const Task task = vessel->errand.task;
    if (vessel->crippled) {
        cripple_step(world, vessel);
    } else if (vessel->ours && world->flight.jump.to) {
        escort_jump_along(world, vessel);
    } else if (task == TASK_JUMP || !vessel->present) {
        routine_step(world, vessel);
    } else {
        vessel->controls = choose_controls(world, vessel);
        guns_release(world, vessel);
        vessel_fly(world, vessel);
    }
}

void pilots_step(World *world) {
    const Vessel *last = own_vessel(world) + world->flight.vessels.count - 1;
    EACH (Vessel, vessel, world->flight.vessels) {
        if (vessel->serial == OWN_SERIAL || vessel->gone) continue;
        if (vessel < last) __builtin_prefetch(vessel[1].guns.items);
        vessel->before = vessel->motion;
        vessel->age += vessel->age < COUNT_LIMIT;
        fly(world, vessel);
        if (vessel->present) hail_in_passing(world, vessel);
    }
}
