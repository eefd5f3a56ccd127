#include "world/space/phases.h"

#include "world/space/devices.h"
#include "world/space/terrain.h"
#include "world/space/wings.h"
#include "world/state/inbox.h"
#include "world/state/vessels.h"

enum {
    HIDES_FOR = 10 * STEPS_PER_SECOND,
    HIDES_EVERY = 22 * STEPS_PER_SECOND,
    REELS_FOR = 4 * STEPS_PER_SECOND,
    LAYS_EVERY = 5 * STEPS_PER_SECOND / 2,
    MINES_LAST = 25 * STEPS_PER_SECOND,
    CLOAKS_FOR = 5 * STEPS_PER_SECOND,
    CLOAKS_EVERY = 13 * STEPS_PER_SECOND,
};
static const double LURE_RING = 280, CALL_DISTANCE = 420, GLANCING = 0.08;
static const double MENDS = 0.06; // of its hull, if it is not found

// The lures ring where the pilot is about to be, with the real one somewhere among them.
static void hide(World *world, Vessel *vessel, const Phase *phase) {
    const Motion *pilot = &own_vessel(world)->motion;
    const Vec2 center = vec_along(pilot->at, pilot->velocity, STEPS_PER_SECOND);
    const int count = phase->lures + 1, real = random_below(&world->random, count);
    const double first = random_between(&world->random, 0, 360);
    if (world->flight.devices.count + count > MOST_DEVICES) return;
    world_show(world,
               (Event){EVENT_JUMP_FLASH, .motion = vessel->motion, .size = vessel->type->size});
    for (int i = 0; i < count; i++) {
        const Vec2 at = terrain_clear_point(
            world->system,
            vec_along(center, vec_from_heading(first + 360.0 * i / count), LURE_RING));
        device_add(world,
                   (Deployable){DEVICE_LURE, at, .owner = vessel->serial, .is_real = i == real});
        world_show(world,
                   (Event){EVENT_JUMP_FLASH, .motion = {.at = at}, .size = vessel->type->size / 2});
        if (i == real) vessel_put(vessel, (Motion){.at = at});
    }
    EACH (Gun, gun, vessel->guns) gun->charge = 0;
    vessel_begin_task(vessel, TASK_HIDE);
}

void phase_unmask(World *world, Vessel *vessel, bool was_found) {
    Ship *ship = vessel_ship(world, vessel);
    const Phase *phase = vessel_phase(vessel);
    EACH (Deployable, device, world->flight.devices)
        device->gone |= device->kind == DEVICE_LURE && device->owner == vessel->serial;
    vessel_begin_task(vessel, TASK_REST);
    vessel->motion.heading = vec_heading(vec_sub(own_vessel(world)->motion.at, vessel->motion.at));
    vessel->timers.trick = HIDES_EVERY;
    vessel->timers.stunned = was_found ? REELS_FOR : 0;
    vessel->shield_lost = was_found ? vessel->stats.max_shield : 0;
    if (!was_found && phase)
        ship->damage = fmax(ship->damage - MENDS * vessel->stats.max_health,
                            (1 - phase->below) * vessel->stats.max_health);
    world_show(world,
               (Event){was_found ? EVENT_CRIPPLED : EVENT_JUMP_FLASH, .motion = vessel->motion,
                       .size = vessel->type->size, .serial = vessel->serial});
}

static void play_trick(World *world, Vessel *vessel, const Phase *phase) {
    Timers *timers = &vessel->timers;
    if (timers->trick || timers->stunned || timers->tethered) return;
    if (phase->trick == TRICK_HIDE) {
        hide(world, vessel, phase);
    } else if (phase->trick == TRICK_MINES) {
        timers->trick = LAYS_EVERY;
        device_add(
            world,
            (Deployable){
                DEVICE_MINE, vessel->motion.at,
                vec_scale(vec_unit(vec_sub(own_vessel(world)->motion.at, vessel->motion.at)), 3.2),
                vessel->serial, MINES_LAST});
    } else if (phase->trick == TRICK_CLOAK) {
        timers->trick = CLOAKS_EVERY;
        timers->silent = CLOAKS_FOR;
        timers->exposed = 0;
        world_show(world,
                   (Event){EVENT_SYSTEM, .motion = vessel->motion, .size = vessel->type->size,
                           .serial = vessel->serial, .count = ACTIVE_SILENCE});
    }
}

static bool next_is_due(const World *world, const Vessel *vessel) {
    const int next = vessel->phase;
    return next < vessel->plan->phases.count &&
           vessel_hull(world, vessel) <= vessel->plan->phases.items[next].below;
}

static void begin_next(World *world, Vessel *vessel) {
    const Phase *phase = &vessel->plan->phases.items[vessel->phase];
    inbox_announce(world, (Message){MESSAGE_PHASE, vessel->plan->key,
                                    .speaker = vessel_speaker_name(vessel), .nth = vessel->phase});
    vessel->phase++;
    vessel->timers.trick = 0;
    wing_bring(world, phase->calls, vessel->serial, vessel->motion, CALL_DISTANCE);
}

void phases_step(World *world) {
    for (int i = 0; i < world->flight.vessels.count; i++) {
        Vessel *vessel = &world->flight.vessels.items[i];
        if (vessel->errand.task == TASK_HIDE &&
            (vessel->errand.steps > HIDES_FOR || !vessel->hostile))
            phase_unmask(world, vessel, false);
        if (!vessel->hostile || !vessel->plan->phases.count || !vessel->present ||
            vessel->crippled || !vessel->foe)
            continue;
        if (next_is_due(world, vessel))
            begin_next(world, vessel);
        else if (vessel_phase(vessel) && own_vessel(world)->present)
            play_trick(world, vessel, vessel_phase(vessel));
    }
}

double phase_damage_share(const World *world, const Vessel *vessel, Vec2 at) {
    const Phase *phase = vessel_phase(vessel);
    if (!phase || vessel->crippled || vessel->timers.stunned) return 1;
    const double off =
        heading_turn(vessel->motion.heading, vec_heading(vec_sub(at, vessel->motion.at)));
    if (phase->trick == TRICK_PROW && fabs(off) < PROW_ARC) return GLANCING;
    return phase->trick == TRICK_WARD && wing_strength(world, vessel) ? GLANCING : 1;
}

double phase_damage_limit(const Vessel *vessel) {
    static const double OVERSHOOT = 0.01;
    const bool has_next = vessel->hostile && vessel->plan && !vessel->crippled &&
                          vessel->phase < vessel->plan->phases.count;
    return (has_next ? 1 - vessel->plan->phases.items[vessel->phase].below + OVERSHOOT : 1) *
           vessel->stats.max_health;
}
