#include "world/space/terrain.h"

#include "world/space/damage.h"
#include "world/space/devices.h"
#include "world/space/weather.h"
#include "world/state/cover.h"
#include "world/state/havens.h"
#include "world/state/vessels.h"

static const double BERTH = 150;                      // that the safe line gives a hazard
static const double BOUNCE = 0.45, GENTLE_BUMP = 1.2; // of the speed into it; units a step
static const double CRASH_SHARE = 0.035; // of hull and shield, for each unit of speed past that
static const double WELL_PULL = 0.11, SLING_WITHIN = 0.55; // units a step, each step; of its radius
enum { SLING_STEPS = 9 * STEPS_PER_SECOND };

static uint64_t terrain_hash(const System *system) {
    uint64_t hash = system->flares.every_seconds > 0;
    EACH (const Feature, feature, system->terrain)
        hash = hash_bytes(hash_number(hash, feature->kind),
                          (double[]){feature->at.x, feature->at.y, feature->radius},
                          3 * sizeof(double));
    return hash;
}

void terrain_open(World *world) {
    world->flight.terrain = terrain_hash(world->system);
    world->flight.devices.count = world->flight.skimmed = 0;
    weather_open(world);
    EACH (const Feature, feature, world->system->terrain)
        for (int i = 0; feature->kind == TERRAIN_MINES && i < feature->lumps.count; i++)
            device_add(world, (Deployable){DEVICE_MINE, feature->lumps.items[i].at});
}

void terrain_bind(World *world) {
    if (world->flight.terrain == terrain_hash(world->system)) return;
    terrain_open(world);
    EACH (Vessel, vessel, world->flight.vessels) {
        const Vec2 clear = terrain_clear_point(world->system, vessel->motion.at);
        if (!vessel->present || !vessel->ours || vec_distance(clear, vessel->motion.at) == 0)
            continue;
        vessel->motion.at = vessel->before.at = clear;
        world->flight.course = (Course){0};
    }
}

Vec2 terrain_clear_point(const System *system, Vec2 at) {
    for (int pass = 0; pass < system->terrain.count; pass++) {
        EACH (const Feature, feature, system->terrain) {
            const Vec2 out = vec_sub(at, feature->at);
            if (feature_is_hazard(feature) && vec_length(out) < feature->radius + BERTH / 2)
                at = vec_along(feature->at, vec_from_heading(vec_heading(out)),
                               feature->radius + BERTH);
        }
    }
    return at;
}

// Only those who are in the pilot's fight are hurt, so that traffic does not wreck itself.
static void bounce(World *world, Vessel *vessel, const Lump *lump) {
    Motion *motion = &vessel->motion;
    const Vec2 out = vec_from_heading(vec_heading(vec_sub(motion->at, lump->at)));
    const double speed = fmax(0, -vec_dot(motion->velocity, out));
    motion->at = vec_along(lump->at, out, lump->radius + vessel->type->size);
    motion->velocity = vec_along(motion->velocity, out, (1 + BOUNCE) * speed);
    if (vessel->serial == OWN_SERIAL) world->flight.course = (Course){0};
    if (speed > GENTLE_BUMP && (vessel->serial == OWN_SERIAL || vessel->hostile))
        damage_by_nature(world, vessel, CRASH_SHARE * (speed - GENTLE_BUMP),
                         vec_along(lump->at, out, lump->radius));
}

static void pull(Vessel *vessel, const Feature *well) {
    const Vec2 in = vec_sub(well->at, vessel->motion.at);
    const double share = vec_length(in) / well->radius;
    if (share >= 1) return;
    vessel->motion.velocity =
        vec_along(vessel->motion.velocity, vec_unit(in), WELL_PULL * (1 - share));
    if (share < SLING_WITHIN) vessel->timers.slung = SLING_STEPS;
}

static void skim(World *world, const Vessel *own) {
    Flight *flight = &world->flight;
    Ship *ship = vessel_ship(world, own);
    const bool skims = ship->fuel_used && feature_at(world, TERRAIN_GAS, own->motion.at);
    flight->skimmed = skims ? flight->skimmed + 1 : 0;
    if (flight->skimmed < SKIM_STEPS) return;
    flight->skimmed = 0;
    ship->fuel_used--;
    world_notify(world, (Notice){NOTICE_SKIMMED});
}

void terrain_touch(World *world, Vessel *vessel) {
    const bool is_own = vessel->serial == OWN_SERIAL;
    EACH (const Feature, feature, world->system->terrain) {
        if (!feature_is_solid(feature) ||
            vec_distance(feature->at, vessel->motion.at) > feature->radius + vessel->type->size)
            continue;
        if (feature->kind == TERRAIN_WELL && is_own) pull(vessel, feature);
        EACH (const Lump, lump, feature->lumps)
            if (vec_distance(lump->at, vessel->motion.at) < lump->radius + vessel->type->size)
                bounce(world, vessel, lump);
    }
    if (is_own) skim(world, vessel);
}

double terrain_stops_shot(const System *system, Vec2 from, Vec2 move) {
    double share = 2;
    EACH (const Feature, feature, system->terrain) {
        if (!feature_is_solid(feature) ||
            disc_first_touch(vec_sub(from, feature->at), move, feature->radius) > 1)
            continue;
        EACH (const Lump, lump, feature->lumps)
            share = fmin(share, disc_first_touch(vec_sub(from, lump->at), move, lump->radius));
    }
    return share;
}

// One that the goal lies in cannot be gone round.
static const Feature *first_hazard(const System *system, Vec2 from, Vec2 goal) {
    const Feature *first = NULL;
    double soonest = 1;
    EACH (const Feature, feature, system->terrain) {
        const double reach = feature->radius + BERTH / 2;
        const Vec2 out = vec_sub(from, feature->at), way = vec_sub(goal, from);
        const bool is_leaving = vec_length(out) > feature->radius && vec_dot(out, way) > 0;
        if (!feature_is_hazard(feature) || is_leaving || vec_distance(goal, feature->at) < reach)
            continue;
        const double touch = disc_first_touch(out, way, reach);
        if (touch > soonest) continue;
        first = feature;
        soonest = touch;
    }
    return first;
}

bool terrain_detour(const System *system, const Vessel *vessel, Vec2 goal, double *heading) {
    const Vec2 at = vessel->motion.at;
    const Feature *hazard = first_hazard(system, at, goal);
    if (!hazard) return false;
    const Vec2 in = vec_sub(hazard->at, at);
    const double distance = vec_length(in), reach = hazard->radius + BERTH;
    const double side = vec_cross(in, vec_sub(goal, at)) < 0 ? -1 : 1;
    // The tangent; or, from too close for one, ever more straight out.
    const double swing = distance > reach
                             ? maths_angle(sqrt(distance * distance - reach * reach), reach)
                             : 90 + 90 * fmin(1, (reach - distance) / (2 * BERTH));
    *heading = vec_heading(in) + side * swing;
    return true;
}
