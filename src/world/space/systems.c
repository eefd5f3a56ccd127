#include "world/space/systems.h"

#include "world/space/devices.h"
#include "world/space/guns.h"
#include "world/space/handling.h"
#include "world/space/sides.h"
#include "world/space/terrain.h"
#include "world/state/contacts.h"
#include "world/state/flags.h"
#include "world/state/vessels.h"

enum {
    DASH_STEPS = 22,
    JAMMED_DELAY = 3 * STEPS_PER_SECOND,
    DECOY_STEPS = 5 * STEPS_PER_SECOND,
    STUN_STEPS = 5 * STEPS_PER_SECOND / 2,
    TETHER_STEPS = 5 * STEPS_PER_SECOND,
    SILENT_STEPS = 9 * STEPS_PER_SECOND
};
static const double DASH_SPEED = 2.6, HAUL_SPEED = 4; // times top speed; units a step
static const double OVERSHOOTS_WITHIN = 550;

int system_cooldown(ActiveSystem system) {
    static const int seconds[] = {[ACTIVE_DASH] = 4,
                                  [ACTIVE_DECOY] = 14,
                                  [ACTIVE_PULSE] = 11,
                                  [ACTIVE_TOW] = 11,
                                  [ACTIVE_SILENCE] = 20};
    return seconds[system] * STEPS_PER_SECOND;
}

// Where the autopilot is making for. It has no name when the ship is flown by hand.
static Contact goal_of(const World *world, const Vessel *vessel) {
    const bool is_bound =
        vessel->serial == OWN_SERIAL && world->flight.autopilot && !world->incident.has_helm;
    return is_bound ? contact_find(world, world->target) : (Contact){0};
}

// Along the autopilot's way; or ahead; or sideways, if the ship is turning.
static double dash_heading(const World *world, const Vessel *vessel) {
    const Contact goal = goal_of(world, vessel);
    double heading = vec_heading(vec_sub(goal.at, vessel->motion.at));
    if (goal.name) {
        terrain_detour(world->system, vessel, goal.at, &heading);
        return heading;
    }
    return vessel->motion.heading +
           (fabs(vessel->controls.turn) > 0.5 ? copysign(90, vessel->controls.turn) : 0);
}

static void dash(const World *world, Vessel *vessel) {
    vessel->motion.velocity = vec_scale(vec_from_heading(dash_heading(world, vessel)),
                                        DASH_SPEED * vessel->stats.max_velocity);
    vessel->timers.dashing = DASH_STEPS;
}

static void pulse(World *world, const Vessel *vessel) {
    const Vec2 at = vessel->motion.at;
    EACH (Shot, shot, world->flight.shots)
        if (shot->owner != vessel->serial && vec_distance(shot->at, at) < PULSE_REACH)
            shot->steps_left = 0;
    EACH (Vessel, other, world->flight.vessels) {
        if (!other->present || !sides_are_foes(vessel, other) || other == vessel ||
            vec_distance(other->motion.at, at) > PULSE_REACH)
            continue;
        other->timers.stunned = other->timers.exposed = STUN_STEPS;
        EACH (Gun, gun, other->guns) gun->charge = 0;
    }
    EACH (Deployable, device, world->flight.devices) {
        if (device->gone || device->kind == DEVICE_DECOY ||
            vec_distance(device->at, at) > PULSE_REACH)
            continue;
        if (device->is_real) device_strike(world, device);
        device->gone = true;
    }
}

// The ship that the pilot's guns are on, if it is an enemy in reach.
static Vessel *tow_catch(const World *world) {
    Vessel *foe = vessel_in_space(world, guns_own_mark(world).serial);
    const bool is_caught = foe && sides_is_threat(foe) &&
                           vec_distance(foe->motion.at, own_vessel(world)->motion.at) < TOW_REACH;
    return is_caught ? foe : NULL;
}

static bool can_haul(const World *world, const Drifter *drifter) {
    return drifter->kind != DRIFTER_ROCK && !drifter->gone &&
           vec_distance(drifter->at, own_vessel(world)->motion.at) < TOW_REACH;
}

static void cast_line(World *world, const Vessel *own) {
    Vessel *foe = tow_catch(world);
    if (foe) {
        foe->timers.tethered = TETHER_STEPS;
        foe->motion.velocity =
            vec_scale(vec_unit(vec_sub(own->motion.at, foe->motion.at)), HAUL_SPEED);
        EACH (Gun, gun, foe->guns) gun->charge = 0;
    }
    EACH (Drifter, drifter, world->flight.drifters)
        if (can_haul(world, drifter))
            drifter->velocity =
                vec_scale(vec_unit(vec_sub(own->motion.at, drifter->at)), HAUL_SPEED);
}

void system_use(World *world, Vessel *vessel) {
    const Motion motion = vessel->motion;
    vessel->timers.cooldown = system_cooldown(vessel->active);
    world_show(world, (Event){EVENT_SYSTEM, .motion = motion, .size = vessel->type->size,
                              .serial = vessel->serial, .count = vessel->active});
    switch (vessel->active) {
    case ACTIVE_NONE: break;
    case ACTIVE_DASH: dash(world, vessel); break;
    case ACTIVE_DECOY:
        device_add(world, (Deployable){DEVICE_DECOY, motion.at,
                                       vec_scale(vec_from_heading(motion.heading + 180), 1.2),
                                       vessel->serial, DECOY_STEPS});
        break;
    case ACTIVE_PULSE: pulse(world, vessel); break;
    case ACTIVE_TOW: cast_line(world, vessel); break;
    case ACTIVE_SILENCE:
        vessel->timers.silent = SILENT_STEPS;
        vessel->timers.exposed = 0;
        break;
    }
}

Refusal use_system_check(const World *world, Command command) {
    (void)command;
    const Vessel *own = own_vessel(world);
    if (!own->active) return refuse_if(true, REFUSAL_NO_SYSTEM);
    if (own->timers.cooldown)
        return (Refusal){REFUSAL_SYSTEM_RECHARGING, .amount = whole_seconds(own->timers.cooldown)};
    const Contact goal = goal_of(world, own);
    if (own->active == ACTIVE_DASH && goal.site &&
        vec_distance(goal.at, own->motion.at) < OVERSHOOTS_WITHIN)
        return refuse_if(true, REFUSAL_NOT_NOW);
    if (own->active != ACTIVE_TOW || tow_catch(world)) return ALLOWED;
    EACH (const Drifter, drifter, world->flight.drifters)
        if (can_haul(world, drifter)) return ALLOWED;
    return refuse_if(true, REFUSAL_NOTHING_TO_TOW);
}

void use_system_run(World *world, Command command) {
    (void)command;
    system_use(world, own_vessel(world));
    // A jammer makes a dash slow to recharge.
    if (own_vessel(world)->active == ACTIVE_DASH && handling_jammer(world))
        own_vessel(world)->timers.cooldown += JAMMED_DELAY;
    world->flight.course = (Course){0};
    game_flag_set(world, FLAG_USED_SYSTEM);
}
