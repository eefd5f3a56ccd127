#include "world/space/routines.h"

#include "world/port/visits.h"
#include "world/space/autopilot.h"
#include "world/space/drifters.h"
#include "world/space/guns.h"
#include "world/space/roster.h"
#include "world/state/contacts.h"
#include "world/state/gates.h"
#include "world/state/vessels.h"

// In steps.
enum {
    REST = 6 * STEPS_PER_SECOND,
    PATROL = 45 * STEPS_PER_SECOND,
    SHIFT = 90 * STEPS_PER_SECOND,
    ABSENCE = 40 * STEPS_PER_SECOND,
    STAY = 50 * STEPS_PER_SECOND, // after which a passing ship leaves, at the end of a round
    SPOOL = 70,
    RUN_UP = 30,
    ESCAPE = 12 * STEPS_PER_SECOND,
};
static const double ORBIT_MARGIN = 70, ORBIT_SHARE = 0.35; // of top speed
static const double WAYPOINT_RADIUS = 120, ROAM = 900, JUMP_DRIVE = 1.2;
enum { MINER_LOAD = 6 };

typedef struct {
    Task tasks[3];
    int count;
} Round;

static const Round rounds[] = {
    [ROUTINE_ANY] = {{TASK_REST}, 1},
    [ROUTINE_IDLE] = {{TASK_REST}, 1},
    [ROUTINE_DOCK] = {{TASK_CALL, TASK_ASHORE}, 2},
    [ROUTINE_SHUTTLE] = {{TASK_CALL, TASK_REST}, 2},
    [ROUTINE_ORBIT] = {{TASK_ORBIT}, 1},
    [ROUTINE_EXPLORER] = {{TASK_CRUISE, TASK_REST, TASK_JUMP}, 3},
    [ROUTINE_MINER] = {{TASK_MINE, TASK_CALL, TASK_ASHORE}, 3},
    [ROUTINE_WANDER] = {{TASK_CRUISE}, 1},
};

// A stranger to this system has a route that means nothing here.
static const Site *next_site(const World *world, Vessel *vessel) {
    const System *system = world->system;
    const Links route =
        text_equal(vessel->plan->owner, system->id) ? vessel->plan->route : (Links){0};
    const int nth = vessel->errand.calls++;
    if (route.count) return system_site(system, route.items[nth % route.count].id);
    const Serial first = vessel_is(vessel, PLAN_RESIDENT) ? 0 : vessel->serial;
    return system->sites.count ? &system->sites.items[(first + nth) % system->sites.count] : NULL;
}

static Vec2 next_waypoint(World *world, const Vessel *vessel) {
    const System *system = world->system;
    const Vec2 way = vec_from_heading(random_between(&world->random, 0, 360));
    if (vessel->plan->routine == ROUTINE_EXPLORER && system->bodies.count) {
        const Body *body =
            &system->bodies.items[random_below(&world->random, system->bodies.count)];
        return vec_along(body->at, way, body->size + WAYPOINT_RADIUS);
    }
    const bool has_home =
        vessel_is(vessel, PLAN_RESIDENT) && vessel->plan->routine == ROUTINE_WANDER;
    return vec_along(has_home ? vessel->plan->at : SYSTEM_CENTER, way,
                     random_between(&world->random, 0.4, 1) * (has_home ? ROAM / 3 : ROAM));
}

void routine_advance(World *world, Vessel *vessel) {
    Errand *errand = &vessel->errand;
    const Round *round = &rounds[vessel->plan->routine];
    const bool round_is_over = errand->stage > 0 && errand->stage % round->count == 0;
    if (round_is_over && vessel->age > STAY && !vessel_is(vessel, PLAN_RESIDENT)) {
        vessel_begin_task(vessel, TASK_JUMP);
        return;
    }
    Task task = round->tasks[errand->stage % round->count];
    const Site *site = task == TASK_CALL || task == TASK_ORBIT ? next_site(world, vessel) : NULL;
    if (site && !site_is_there(world, site)) site = NULL;
    // With only one port to call at, a pilot goes out and comes back rather than sit at its door.
    const bool is_there = site && task == TASK_CALL &&
                          (errand->task == TASK_ASHORE || errand->task == TASK_REST) &&
                          text_equal(errand->site, site->id);
    if (is_there)
        task = TASK_CRUISE;
    else
        errand->stage = errand->stage % (COUNT_LIMIT / 6 * 6) + 1;
    if (task == TASK_CALL || task == TASK_ORBIT) errand->site = site ? site->id : NULL;
    if (task == TASK_CALL && !site) task = TASK_CRUISE;
    if (task == TASK_ASHORE && !system_site(world->system, errand->site)) task = TASK_REST;
    if (task == TASK_CRUISE) errand->goal = next_waypoint(world, vessel);
    vessel_begin_task(vessel, task);
    if (task == TASK_ASHORE) visit_begin(world, vessel);
}

static Controls stop(const Vessel *vessel) {
    return autopilot_match(&vessel->motion, &vessel->stats, vec(0, 0));
}

// Planning a trip is too dear for a sky full of ships, so they steer by eye, and take a little
// longer.
static Controls approach(const Vessel *vessel, Vec2 goal, double gap) {
    return autopilot_alongside(&vessel->motion, &vessel->stats, &(Motion){.at = goal}, gap);
}

static Controls orbit(const Vessel *vessel, const Site *site) {
    const double radius = (site ? site->landing_distance : ROAM / 2) + ORBIT_MARGIN +
                          (double)(vessel->serial % 4) * 20;
    const Vec2 center = site ? site->body.at : SYSTEM_CENTER,
               out = vec_sub(vessel->motion.at, center);
    if (vec_length(out) > 2.5 * radius) return approach(vessel, center, radius);
    const double lean = clamp((vec_length(out) - radius) / radius, -1, 1) * 80;
    return autopilot_match(&vessel->motion, &vessel->stats,
                           vec_scale(vec_from_heading(vec_heading(out) + 90 + lean),
                                     vessel->stats.max_velocity * ORBIT_SHARE));
}

// Loose ore comes before a new rock. A rich vein is left for the player.
static const Drifter *prospect(const World *world, const Vessel *vessel) {
    const Drifter *best = NULL;
    double best_cost = INFINITY;
    EACH (const Drifter, drifter, world->flight.drifters) {
        if (drifter->gone || drifter->kind == DRIFTER_CRATE || drifter->event ||
            !drifter->cargo.count)
            continue;
        if (drifter->kind == DRIFTER_ROCK && !vessel->guns.count) continue;
        const double distance = vec_distance(drifter->at, vessel->motion.at);
        const double cost =
            drifter->kind == DRIFTER_ORE && distance < 300 ? distance - 300 : distance;
        if (cost >= best_cost) continue;
        best = drifter;
        best_cost = cost;
    }
    return best;
}

static Controls mine(World *world, Vessel *vessel, bool *done) {
    Errand *errand = &vessel->errand;
    Drifter *mark = drifter_find(world, errand->mark);
    if (!mark) {
        const Drifter *found = prospect(world, vessel);
        errand->mark = found ? found->serial : 0;
        *done = !found || errand->steps > SHIFT || lots_total(vessel->ship.hold) >= MINER_LOAD;
        return stop(vessel);
    }
    const Motion drift = {.at = mark->at, .velocity = mark->velocity};
    const double distance = vec_distance(mark->at, vessel->motion.at);
    if (mark->kind != DRIFTER_ROCK) {
        if (distance < vessel->type->size + SCOOP_REACH) {
            lots_add(&vessel->arena, &vessel->ship.hold, mark->cargo);
            mark->gone = true;
        }
        return autopilot_alongside(&vessel->motion, &vessel->stats, &drift, 0);
    }
    const AimPoint aim = {mark->serial, drift, mark->size};
    if (distance > 0.8 * vessel->range || vec_distance(vessel->motion.velocity, mark->velocity) > 1)
        return autopilot_alongside(&vessel->motion, &vessel->stats, &drift, 0.4 * vessel->range);
    guns_fire(world, vessel, &aim, FIRE_WHEN_TRUE);
    return motion_aim(&vessel->motion, &vessel->stats, guns_heading(vessel, &aim), 0);
}

static Controls flee(World *world, Vessel *vessel) {
    const Vessel *threat = vessel_in_space(world, vessel->foe);
    const Vec2 away = vec_sub(vessel->motion.at, threat ? threat->motion.at : SYSTEM_CENTER);
    if (!vessel->timers.tethered &&
        (vessel->errand.steps > ESCAPE || !threat || vec_length(away) > ROAM))
        vessel_begin_task(vessel, TASK_JUMP);
    if (threat)
        guns_fire(world, vessel, &(AimPoint){threat->serial, threat->motion, threat->type->size},
                  FIRE_WHEN_TRUE);
    Controls controls = motion_aim(&vessel->motion, &vessel->stats, vec_heading(away), 1);
    controls.boost = controls.thrust > 0;
    return controls;
}

static void jump_out(World *world, Vessel *vessel) {
    Motion *motion = &vessel->motion;
    const bool runs = vessel->errand.steps > SPOOL;
    vessel->controls = runs ? (Controls){.thrust = 1, .boost = true}
                            : motion_aim(motion, &vessel->stats,
                                         vec_heading(vec_sub(motion->at, SYSTEM_CENTER)), 1);
    if (runs) {
        motion->velocity =
            vec_along(motion->velocity, vec_from_heading(motion->heading), JUMP_DRIVE);
        motion->at = vec_add(motion->at, motion->velocity);
    } else {
        motion_step(motion, &vessel->stats, vessel->controls);
    }
    if (vessel->errand.steps < SPOOL + RUN_UP) return;
    world_show(world, (Event){EVENT_JUMP_FLASH, .motion = *motion, .size = vessel->type->size});
    if (vessel_is(vessel, PLAN_RESIDENT) && text_equal(vessel->plan->owner, world->place.system))
        vessel_begin_task(vessel, TASK_AWAY);
    else
        vessel_remove(vessel);
    if (vessel_is(vessel, PLAN_RAIDER))
        tally_set(&world->arena, &world->flight.wounds, vessel->plan->key,
                  (int64_t)fmin(vessel->ship.damage, CREDITS_LIMIT));
}

static void come_back(World *world, Vessel *vessel) {
    vessel->ship.damage = vessel->shield_lost = 0;
    vessel->foe = vessel->phase = 0;
    vessel_put(vessel, roster_arrival(world, &vessel->stats));
    world_show(world,
               (Event){EVENT_JUMP_FLASH, .motion = vessel->motion, .size = vessel->type->size});
}

// One who keeps still does so at their post, and finds their way back to it.
static Controls rest(const Vessel *vessel) {
    const ShipPlan *plan = vessel->plan;
    const bool strayed = plan->routine == ROUTINE_IDLE && plan->kind == PLAN_RESIDENT &&
                         vec_distance(vessel->motion.at, plan->at) > WAYPOINT_RADIUS;
    return strayed ? approach(vessel, plan->at, WAYPOINT_RADIUS / 2) : stop(vessel);
}

Controls routine_step(World *world, Vessel *vessel) {
    Errand *errand = &vessel->errand;
    const Site *site = errand->site ? system_site(world->system, errand->site) : NULL;
    Controls controls = {0};
    bool done = ++errand->steps > LONGEST_TASK;
    switch (errand->task) {
    case TASK_REST:
        controls = rest(vessel);
        done = errand->steps > REST;
        break;
    case TASK_CRUISE:
        controls = approach(vessel, errand->goal, 0);
        done |= vec_distance(vessel->motion.at, errand->goal) < WAYPOINT_RADIUS;
        break;
    case TASK_CALL:
        if (site) controls = approach(vessel, site->body.at, site->landing_distance * 0.3);
        done |= !site || autopilot_has_arrived(
                             &vessel->motion, (DockingZone){site->body.at, site->landing_distance});
        break;
    case TASK_ASHORE:
        done |= !site || !visit_step(world, vessel, site);
        if (done) vessel->ship.damage = vessel->shield_lost = 0;
        if (done)
            vessel_put(vessel, (Motion){vessel->motion.at, .heading = vessel->motion.heading});
        break;
    case TASK_ORBIT:
        controls = orbit(vessel, site);
        done = errand->steps > PATROL;
        break;
    case TASK_MINE:
        controls = mine(world, vessel, &done);
        done |= errand->steps > 2 * SHIFT - 1;
        break;
    case TASK_HIDE: return controls;
    case TASK_FLEE: return flee(world, vessel);
    case TASK_JUMP: jump_out(world, vessel); return controls;
    case TASK_AWAY:
        done = errand->steps > ABSENCE;
        if (done) come_back(world, vessel);
        break;
    }
    const bool was_ashore = errand->task == TASK_ASHORE;
    if (done) routine_advance(world, vessel);
    if (was_ashore != (errand->task == TASK_ASHORE))
        world_show(world,
                   (Event){EVENT_DOCKING, .motion = vessel->motion, .size = vessel->type->size});
    return controls;
}
