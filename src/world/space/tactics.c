#include "world/space/tactics.h"

#include "world/space/autopilot.h"
#include "world/space/devices.h"
#include "world/space/escorts.h"
#include "world/space/guns.h"
#include "world/space/hunts.h"
#include "world/space/population.h"
#include "world/space/roles.h"
#include "world/space/sides.h"
#include "world/space/systems.h"
#include "world/space/wings.h"
#include "world/state/cover.h"
#include "world/state/vessels.h"

enum {
    LOOK_EVERY = 20,
    FOES_COOLDOWN = 3, // times the pilot's

    MOST_NOTICED = 200, // in one look, however thick the crowd
    LONGEST_FIGHT = 150 * STEPS_PER_SECOND,
    WEAVE_EVERY = 330,
    WEAVE_STEPS = 55
};
static const double LEASH = 1800, GUARD_RADIUS = 520, SHADOW_GAP = 150;
static const double RUNS_BELOW = 0.45; // of its hull
static const double BEST_RANGE = 0.6;  // of its guns' reach
static const double USUAL_TURN = 4.5;  // degrees a step

static bool looks_for_trouble(const Vessel *vessel) {
    const Routine routine = vessel->plan->routine;
    return routine == ROUTINE_ORBIT || routine == ROUTINE_WANDER || routine == ROUTINE_IDLE;
}

// Whether `other` has set upon someone whom a patrol protects.
static bool is_menace(const World *world, const Vessel *patrol, const Vessel *other) {
    const Vessel *victim =
        other->provoked || other->ours ? NULL : vessel_in_space(world, other->foe);
    if (!victim || victim == patrol || factions_relation(patrol->faction, other->faction) > 0)
        return false;
    return victim->ours ? !patrol->hostile
                        : factions_relation(patrol->faction, victim->faction) > 0;
}

// A cripple is finished off only when nobody would miss it, and the player has no claim on it.
static bool is_fair_game(const World *world, const Vessel *vessel, const Vessel *other) {
    if (!other->present || other == vessel) return false;
    if (!other->crippled) return true;
    if (vessel_is(vessel, PLAN_INCIDENT) || vessel_is(other, PLAN_INCIDENT)) return false;
    if (other->of_fleet) return world->difficulty == DIFFICULTY_HARD;
    return !vessel->ours && !other->wronged &&
           (vessel_is(other, PLAN_TRAFFIC) || vessel_is(other, PLAN_RAIDER));
}

static bool escort_wants(const World *world, const Vessel *escort, const Vessel *other) {
    if (world->flight.order == ORDER_ATTACK) return other->serial == world->flight.quarry;
    const Vessel *post = world->flight.order == ORDER_HOLD ? escort : own_vessel(world);
    return other->hostile && vec_distance(other->motion.at, post->motion.at) < GUARD_RADIUS;
}

static bool wants(const World *world, const Vessel *vessel, const Vessel *other) {
    if (hunt_is_on(world, vessel, other)) return hunt_strikes(world, vessel, other);
    if (!is_fair_game(world, vessel, other) || vessel_is_hidden_from(world, other, vessel))
        return false;
    if (vessel->ours) return escort_wants(world, vessel, other);
    if (other->ours) return vessel->hostile;
    if (vessel->foe == other->serial) return true;
    // Those who came for the pilot, or for a ward, are not drawn off by passers-by.
    if (vessel_is(vessel, PLAN_INCIDENT) || vessel->leader || vessel->plan->phases.count)
        return false;
    if (!looks_for_trouble(vessel) || vessel->mood == MOOD_DEMANDING) return false;
    return factions_relation(vessel->faction, other->faction) < 0 ||
           (vessel->plan->routine == ROUTINE_ORBIT && is_menace(world, vessel, other));
}

static const Vessel *nearest_wanted(const World *world, const Vessel *vessel, double radius) {
    const Vec2 at = vessel->motion.at, reach = {radius, radius};
    const Vessel *best = NULL;
    double best_distance = radius * radius; // squared
    GridSearch search = grid_search(&world->flight.grid, vec_sub(at, reach), vec_add(at, reach));
    int noticed = 0;
    for (const Disc *disc; noticed < MOST_NOTICED && (disc = grid_next(&search));) {
        noticed += disc->index < world->flight.gridded_vessels;
        const Vec2 way = vec_sub(disc->at, at);
        const Vessel *other =
            vec_dot(way, way) < best_distance ? vessel_of_disc(world, disc) : NULL;
        if (!other || !wants(world, vessel, other)) continue;
        best = other;
        best_distance = vec_dot(way, way);
    }
    return best;
}

// In a crowd there is nearly always someone close, which saves looking at everyone in sight.
static const Vessel *look_around(const World *world, const Vessel *vessel) {

    if (!vessel->ours && !vessel->hostile && !looks_for_trouble(vessel)) return NULL;
    const Vessel *close = nearest_wanted(world, vessel, SIGHT / 3);
    return close ? close : nearest_wanted(world, vessel, SIGHT);
}

static void set_foe(Vessel *vessel, const Vessel *foe, bool provoked) {
    vessel->foe = foe ? foe->serial : 0;
    vessel->provoked = provoked;
    if (foe && !provoked && !foe->ours) vessel->prey = foe->serial;
    vessel->fought = 0;
}

void tactics_answer(Vessel *victim, const Vessel *attacker) {
    const bool is_free =
        !victim->foe || (attacker->ours && victim->foe != attacker->serial && !victim->provoked);
    if (is_free && !victim->crippled) set_foe(victim, attacker, true);
}

static bool should_run(const World *world, const Vessel *vessel, const Vessel *foe) {
    const double hull = vessel_hull(world, vessel);
    if (vessel->plan->phases.count || vessel->timers.tethered) return false;
    if (vessel_is(vessel, PLAN_INCIDENT) && vessel->plan->part == CAST_WARD) return false;
    return !vessel->guns.count || wing_has_lost_nerve(world, vessel) ||
           vessel->fought > LONGEST_FIGHT || (hull < RUNS_BELOW && hull < vessel_hull(world, foe));
}

static const Vessel *standing_foe(const World *world, const Vessel *vessel) {
    const Vessel *foe = vessel_find(world, vessel->foe);
    const bool holds =
        foe && wants(world, vessel, foe) &&
        (vec_distance(foe->motion.at, vessel->motion.at) < LEASH || hunt_is_on(world, vessel, foe));
    return holds ? foe : NULL;
}

// A hunter leaves its quarry only to answer fire.
static void take_up_hunt(World *world, Vessel *vessel) {
    if (!vessel->plan || !vessel->plan->quarry || !vessel->guns.count ||
        (vessel->provoked && standing_foe(world, vessel)))
        return;
    const Vessel *quarry = hunt_quarry(world, vessel);
    if (!quarry || vessel->foe == quarry->serial) return;
    if (vessel->prey != quarry->serial) world_notify(world, (Notice){NOTICE_HUNTED, quarry->name});
    set_foe(vessel, quarry, false);
    vessel->prey = quarry->serial;
}

const Vessel *tactics_choose_foe(World *world, Vessel *vessel) {
    Flight *flight = &world->flight;
    if (vessel->errand.task == TASK_FLEE) return NULL;
    if (vessel->ours && flight->order == ORDER_ATTACK) {
        const Vessel *quarry = vessel_in_space(world, flight->quarry);
        if (!quarry || quarry->crippled || !escorts_can_reach(world, quarry))
            flight->order = ORDER_GATHER;
        else if (vessel->guns.count)
            vessel->foe = quarry->serial;
    }
    take_up_hunt(world, vessel);
    const Vessel *foe = standing_foe(world, vessel);
    if (!foe) {
        if (vessel->guns.count && (world->step + vessel->serial) % LOOK_EVERY == 0)
            foe = look_around(world, vessel);
        set_foe(vessel, foe, false);
    }
    if (vessel->ours) return vessel->guns.count ? foe : NULL;
    if (!foe)
        return vessel->mood == MOOD_DEMANDING && own_vessel(world)->present ? own_vessel(world)
                                                                            : NULL;
    vessel->fought++;
    if (!should_run(world, vessel, foe)) return foe;
    vessel_begin_task(vessel, TASK_FLEE);
    if (foe->ours && wing_has_lost_nerve(world, vessel))
        world_notify(world, (Notice){NOTICE_LOST_NERVE, vessel->name});
    else if (foe->ours && vessel->guns.count && vessel->wronged &&
             (!vessel->pilot || vessel->pilot->stock_replies))
        world_notify(world, (Notice){NOTICE_RUNNING, vessel_speaker_name(vessel)});
    return NULL;
}

// Slides around the foe, while closing or opening toward the best range.
static Controls circle(const Vessel *vessel, const Motion *foe, double best) {
    const Vec2 way = vec_sub(foe->at, vessel->motion.at), in = vec_unit(way);
    const Vec2 aside = vec_scale(vec(-in.y, in.x), vessel->serial % 2 ? 0.45 : -0.45);
    const Vec2 drift = vec_along(aside, in, 0.8 * clamp((vec_length(way) - best) / best, -1, 1));
    return autopilot_match(
        &vessel->motion, &vessel->stats,
        vec_along(vec_scale(foe->velocity, 0.7), drift, vessel->stats.max_velocity));
}

Controls tactics_fight(World *world, Vessel *vessel, const Vessel *foe) {
    const Motion *motion = &vessel->motion;
    if (!vessel->foe) return autopilot_alongside(motion, &vessel->stats, &foe->motion, SHADOW_GAP);
    const Deployable *decoy = decoy_of(world, foe);
    const AimPoint mark = {foe->serial, decoy ? (Motion){decoy->at, decoy->velocity} : foe->motion,
                           foe->type->size};
    const Vec2 way = vec_sub(mark.motion.at, motion->at);
    const double distance = vec_length(way), best = BEST_RANGE * vessel->range;
    // One that is cloaked keeps so, until it has got round.
    if (!vessel->timers.silent) guns_fire(world, vessel, &mark, FIRE_WHEN_TRUE);
    role_taunt(world, vessel);
    if (guns_are_winding_up(vessel)) return (Controls){0};
    if (vessel_role(vessel) && vessel->active == ACTIVE_DASH && vessel->shaken &&
        !vessel->timers.cooldown && !vessel->timers.tethered && !vessel->timers.stunned &&
        fabs(vessel->controls.turn) > 0.5) {
        system_use(world, vessel);
        vessel->timers.cooldown *= FOES_COOLDOWN;
    }

    Controls controls = {0};
    if (role_reposition(world, vessel, &mark.motion, &controls)) return controls;
    const bool holds = vessel->ours && world->flight.order == ORDER_HOLD;
    // A nimble ship spends longer dodging, and a slow one can hardly afford to.
    const double agility = vessel->stats.rotation_speed / USUAL_TURN;
    const bool weaves = (double)((world->step + 53 * vessel->serial) % WEAVE_EVERY) <
                        WEAVE_STEPS * fmin(agility * agility, 2.5);
    if (holds)
        controls = autopilot_match(motion, &vessel->stats, vec(0, 0));
    else if (distance > vessel->range)
        controls = autopilot_alongside(motion, &vessel->stats, &mark.motion, best / 2);
    else if (weaves || distance < 0.4 * best || !guns_need_aiming(vessel))
        controls = circle(vessel, &mark.motion, best);
    controls.boost = !holds && controls.thrust > 0 && distance > 1.5 * vessel->range &&
                     vessel_energy(vessel) > 0.5;
    if (controls.turn != 0 || controls.thrust > 0) return controls;
    const double closing =
        vec_dot(vec_sub(motion->velocity, mark.motion.velocity), way) / fmax(1, distance);
    return motion_aim(motion, &vessel->stats, guns_heading(vessel, &mark),
                      !holds && distance > best && closing < 0.8);
}

const Vessel *tactics_nearest_threat(const World *world, double reach) {
    const Vessel *nearest = NULL;
    EACH (const Vessel, vessel, world->flight.vessels) {
        if (!vessel->present || !sides_is_threat(vessel)) continue;
        const double distance = vec_distance(vessel->motion.at, own_vessel(world)->motion.at);
        if (distance >= reach) continue;
        nearest = vessel;
        reach = distance;
    }
    return nearest;
}
