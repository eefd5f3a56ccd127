#include "world/space/roster.h"

#include "world/space/escorts.h"
#include "world/space/population.h"
#include "world/space/routines.h"
#include "world/state/charts.h"
#include "world/state/flags.h"
#include "world/state/gates.h"
#include "world/state/vessels.h"

static const Range RIM = {900, 1400}; // from the middle of the system
static const double ARRIVAL_RUSH = 3; // times top speed

Motion roster_arrival(World *world, const ShipStats *stats) {
    const double heading = random_between(&world->random, 0, 360);
    const Vec2 inward = vec_from_heading(heading);
    return (Motion){
        vec_along(SYSTEM_CENTER, inward, -random_between(&world->random, RIM.low, RIM.high)),
        vec_scale(inward, ARRIVAL_RUSH * stats->max_velocity), heading};
}

static bool follows(const World *world, const ShipPlan *plan) {
    const NpcPilot *pilot = story_pilot(world->story, plan->pilot);
    return pilot && pilot->escort_flag && flag_is_set(world, pilot->escort_flag);
}

static bool is_due(const World *world, const ShipPlan *plan) {
    return gate_is_open(world, &plan->gate) && !texts_has(world->plot.struck_off, plan->key);
}

bool roster_has_room(const World *world) {
    return world->flight.vessels.count < MOST_VESSELS;
}

static bool flies_with_us(const World *world, const Ship *ship) {
    return ship && ship->escorts && !world_is_in_port(world);
}

static void review(World *world, Vessel *vessel) {
    // Nobody vanishes in mid-sentence.
    const bool is_engaged = world->talk.vessel == vessel->serial ||
                            world->flight.boarded == vessel->serial ||
                            (world->customs.caught && world->customs.scanner == vessel->serial) ||
                            (vessel->plan && text_equal(world->talk.with, vessel->plan->key));
    if (vessel->of_fleet
            ? vessel->serial != OWN_SERIAL && !flies_with_us(world, vessel_ship(world, vessel))
            : vessel->plan && vessel_is(vessel, PLAN_RESIDENT) && !is_engaged &&
                  !is_due(world, vessel->plan)) {
        vessel_remove(vessel);
        return;
    }
    const bool was_ours = vessel->ours;
    vessel_derive(world, vessel);
    if (vessel->of_fleet || vessel->ours == was_ours || !vessel->present) return;
    if (vessel->ours)
        vessel_begin_task(vessel, TASK_REST);
    else if (text_equal(vessel->plan->owner, world->place.system))
        routine_advance(world, vessel);
    else
        vessel_begin_task(vessel, TASK_JUMP);
}

static void bring_in_the_missing(World *world, const Index *here) {
    EACH (const ShipPlan, plan, world->system->residents) {
        if (!roster_has_room(world) || index_find(here, plan->key) || !is_due(world, plan))
            continue;
        const bool came_along = follows(world, plan) && !world->flight.steps_here;
        vessel_spawn(world, plan,
                     came_along
                         ? escort_station(world, NULL)
                         : (Motion){plan->at, .heading = (double)(hash_text(0, plan->id) % 360)});
    }
    for (int i = 0; i < world->story->followers.count; i++) {
        const ShipPlan *plan = world->story->followers.items[i];
        if (!text_equal(plan->owner, world->place.system) && !index_find(here, plan->key) &&
            follows(world, plan) && is_due(world, plan) && roster_has_room(world))
            vessel_spawn(world, plan, escort_station(world, NULL));
    }
    EACH (const Ship, ship, world->holdings.ships)
        if (flies_with_us(world, ship) && !index_find(here, ship->id))
            vessel_spawn_fleet(world, ship->id, escort_station(world, NULL));
}

void roster_refresh(World *world) {
    Arena scratch = {0};
    Index here = {0};
    EACH (Vessel, vessel, world->flight.vessels) {
        if (!vessel->gone) review(world, vessel);
        if (!vessel->gone && vessel->id) index_add(&scratch, &here, vessel->id, vessel->id);
    }
    vessels_sweep(world);
    bring_in_the_missing(world, &here);
    arena_free(&scratch);
}

void roster_strike_off(World *world, Vessel *vessel) {
    if (vessel_is(vessel, PLAN_RESIDENT))
        texts_add(&world->arena, &world->plot.struck_off, vessel->plan->key);
    vessel_remove(vessel);
}

// NULL when every kind's gate is shut.
static const ShipPlan *pick_traffic(World *world) {
    const ShipPlan *picked = NULL;
    double total = 0;
    if (system_is_dark(world, world->system) || !gate_is_open(world, &world->system->traffic.gate))
        return NULL;
    EACH (const ShipPlan, plan, world->system->traffic.ships) {
        if (plan->weight <= 0 || !gate_is_open(world, &plan->gate)) continue;
        total += plan->weight;
        if (random_between(&world->random, 0, total) < plan->weight) picked = plan;
    }
    return picked;
}

static Vessel *add_traffic(World *world) {
    const ShipPlan *plan = roster_has_room(world) ? pick_traffic(world) : NULL;
    if (!plan) return NULL;
    const Motion arrival =
        roster_arrival(world, &story_ship_type(world->story, plan->ship_type)->stats);
    return vessel_spawn(world, plan, arrival);
}

void roster_open(World *world) {
    roster_refresh(world);
    for (int i = 0; i < (world->system->traffic.max_ships + 1) / 2; i++) {
        Vessel *vessel = add_traffic(world);
        if (!vessel) break;
        const Vec2 at =
            vec_lerp(vessel->motion.at, SYSTEM_CENTER, random_between(&world->random, 0, 0.7));
        vessel_put(vessel, (Motion){at, .heading = vessel->motion.heading});
    }
}

void roster_step(World *world) {
    const Traffic *traffic = &world->system->traffic;
    if (!traffic->ships.count || !world_every(world, traffic->interval_seconds)) return;
    int count = 0;
    EACH (const Vessel, vessel, world->flight.vessels) count += vessel_is(vessel, PLAN_TRAFFIC);
    const Vessel *vessel = count < traffic->max_ships ? add_traffic(world) : NULL;
    if (vessel)
        world_show(world,
                   (Event){EVENT_JUMP_FLASH, .motion = vessel->motion, .size = vessel->type->size});
}
