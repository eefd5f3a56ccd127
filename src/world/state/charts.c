#include "world/state/charts.h"

#include "world/state/flags.h"
#include "world/state/gates.h"
#include "world/state/lanes.h"
#include "world/state/progress.h"

// From a system's middle.
static const Range FIND_DISTANCE = {1000, 2100}, BEACON_DISTANCE = {450, 900};
static const double ELBOW_ROOM = 220;
enum { PLACES_TRIED = 16 };

bool system_is_known(const World *world, const System *system) {
    if (system == world->system) return true;
    if (system->dark) return system_is_open(world, system);
    return !world->story->exploration || texts_has(world->plot.known, system->id);
}

bool system_is_dark(const World *world, const System *system) {
    return system->dark && !game_flag_is_set_about(world, FLAG_BEACON_LIT, system->id);
}

double system_danger(const World *world, const System *system) {
    return system->danger / (system->dark && !system_is_dark(world, system) ? 2 : 1);
}

static void note(World *world, const System *system) {
    if (!system->dark) texts_add(&world->arena, &world->plot.known, system->id);
}

void chart_system(World *world, const System *system) {
    if (!world->story->exploration || system_is_known(world, system)) return;
    note(world, system);
    if (!world->system) return;
    Arena scratch = {0};
    const RouteMap route_map = route_map_from(&scratch, world, world->system);
    const Itinerary way = route_map_itinerary(&scratch, world, &route_map, system);
    EACH (const Hop, hop, way.hops) note(world, hop->system);
    arena_free(&scratch);
}

void charts_refresh(World *world) {
    const Story *story = world->story;
    if (!story->exploration) return;
    note(world, world->system);
    EACH (const Text, link, world->system->links)
        if (lane_is_open(world, world->system, *link)) note(world, story_system(story, *link));
    EACH (const Text, id, world->plot.unlocked)
        if (story_system(story, *id)) chart_system(world, story_system(story, *id));
    EACH (const Progress, progress, world->plot.missions) {
        const Mission *mission = story_mission(story, progress->id);
        if (!mission || progress->status != MISSION_ACTIVE) continue;
        const System *marked = story_system(story, mission_stage(mission, progress)->marker.system);
        if (marked) chart_system(world, marked);
    }
}

void charts_bind(World *world) {
    if (!world->story->exploration || world->plot.known.count) return;
    EACH (const Market, market, world->commerce.markets) {
        const Marketplace *place = index_find(&world->story->marketplace_keys, market->id);
        if (!place) continue;
        note(world, place->system);
        EACH (const Text, link, place->system->links)
            note(world, story_system(world->story, *link));
    }
}

static Random stream_of(const World *world, const Discovery *discovery) {
    return (Random){hash_text(hash_text(world->career.seed, "discovery"), discovery->id)};
}

const System *discovery_system(const World *world, const Discovery *discovery) {
    Random random = stream_of(world, discovery);
    return story_system(world->story,
                        discovery->systems.items[random_below(&random, discovery->systems.count)]);
}

static bool is_clear(const System *system, Vec2 at) {
    bool is_free = vec_distance(at, system->star.at) > system->star.size + 2 * ELBOW_ROOM;
    EACH (const Body, body, system->bodies)
        is_free &= vec_distance(at, body->at) > body->size + ELBOW_ROOM;
    EACH (const Site, site, system->sites)
        is_free &= vec_distance(at, site->body.at) > site->landing_distance + ELBOW_ROOM;
    EACH (const Feature, feature, system->terrain)
        is_free &= feature->kind == TERRAIN_DUST || feature->kind == TERRAIN_GAS ||
                   vec_distance(at, feature->at) > feature->radius + ELBOW_ROOM;
    return is_free;
}

Vec2 discovery_position(const World *world, const Discovery *discovery) {
    const System *system = discovery_system(world, discovery);
    if (discovery->site) return system_site(system, discovery->site)->body.at;
    const Range distance = discovery->look == FIND_BEACON ? BEACON_DISTANCE : FIND_DISTANCE;
    Random random = {hash_number(stream_of(world, discovery).state, 1)};
    for (int tried = 0;; tried++) {
        const Vec2 way = vec_from_heading(random_between(&random, 0, 360));
        // A crowded system pushes it further out.
        const double further = tried < PLACES_TRIED ? 1 : 1 + (tried - PLACES_TRIED) / 4.0;
        const Vec2 at = vec_along(SYSTEM_CENTER, way,
                                  further * random_between(&random, distance.low, distance.high));
        if (is_clear(system, at) || tried == 4 * PLACES_TRIED) return at;
    }
}

bool discovery_is_found(const World *world, const Discovery *discovery) {
    return game_flag_is_set_about(world, FLAG_FOUND, discovery->id);
}

bool discovery_awaits(const World *world, const Discovery *discovery) {
    return (discovery->stays || !discovery_is_found(world, discovery)) &&
           gate_is_open(world, &discovery->gate);
}

int discoveries_dealt(const World *world) {
    int count = 0;
    EACH (const Discovery, discovery, world->story->discoveries) {
        bool is_dealt = true;
        EACH (const Condition, condition, discovery->gate.all)
            is_dealt &= condition->kind != CONDITION_CHANCE || condition_holds(world, condition);
        count += is_dealt || discovery_is_found(world, discovery);
    }
    return count;
}
