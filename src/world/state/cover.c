#include "world/state/cover.h"

const Feature *feature_at(const World *world, TerrainKind kind, Vec2 at) {
    EACH (const Feature, feature, world->system->terrain)
        if (feature->kind == kind && vec_distance(feature->at, at) < feature->radius)
            return feature;
    return NULL;
}

bool vessel_is_veiled(const World *world, const Vessel *vessel) {
    if (vessel->timers.exposed) return false;
    return vessel->timers.silent || feature_at(world, TERRAIN_DUST, vessel->motion.at);
}

bool vessel_is_hidden_from(const World *world, const Vessel *vessel, const Vessel *seer) {
    return vessel_is_veiled(world, vessel) &&
           vec_distance(vessel->motion.at, seer->motion.at) > SEEN_WITHIN;
}

static bool shades(const World *world, Vec2 center, double radius, Vec2 at) {
    return vec_distance(center, at) < radius + SHADOW_LENGTH &&
           vec_distance(segment_nearest(world->system->star.at, at, center), center) < radius;
}

bool point_is_sheltered(const World *world, Vec2 at) {
    const System *system = world->system;
    EACH (const Site, site, system->sites)
        if (vec_distance(site->body.at, at) < site->landing_distance ||
            shades(world, site->body.at, site->body.size, at))
            return true;
    EACH (const Body, body, system->bodies)
        if (shades(world, body->at, body->size, at)) return true;
    EACH (const Feature, feature, system->terrain)
        EACH (const Lump, lump, feature->lumps)
            if (feature_is_solid(feature) && shades(world, lump->at, lump->radius, at)) return true;
    return feature_at(world, TERRAIN_DUST, at) != NULL;
}
