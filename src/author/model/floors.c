#include "author/model/floors.h"

#include "base/route.h"
#include "world/port/walk.h"
#include "world/state/gates.h"

static const BuildingType *solid_type(const Story *story, const Structure *prop) {
    const BuildingType *type = story_building_type(story, prop->building_type);
    return type && type->footprint.depth > 0 && type->footprint.width > 0 ? type : NULL;
}

bool prop_comes_and_goes(const Story *story, const Structure *prop) {
    return (prop->gate.all.count || prop->gate.any.count) && solid_type(story, prop);
}

static bool stands(const Story *story, const Structure *prop, GatedProps gated,
                   const World *world) {
    if (gated == GATED_PROPS_ALL || !prop_comes_and_goes(story, prop)) return true;
    return gated == GATED_PROPS_OF_WORLD && gate_is_open(world, &prop->gate);
}

Floor floor_of(Arena *arena, const Story *story, const Interior *interior, GatedProps gated,
               const World *world) {
    Polygons solids = {0};
    EACH (const Structure, prop, interior->structures) {
        const BuildingType *type = solid_type(story, prop);
        if (!type || !stands(story, prop, gated, world)) continue;
        const Rect base = rect_around(prop->at, type->footprint.width, type->footprint.depth);
        *LIST_PUSH(arena, solids) = polygon_from_rect(arena, base);
    }
    Floor floor = {arena, region_trace(arena, interior_floor(arena, interior), solids)};
    floor.start = region_nearest(&floor.region, interior->spawn, WALKER_RADIUS);
    return floor;
}

static bool leads_to(const Floor *floor, Vec2 to, double reach) {
    const Vec2 from = floor->start;
    if (vec_distance(from, to) < reach || region_is_clear(&floor->region, from, to, WALKER_RADIUS))
        return true;
    Points route = {0};
    const RouteRequest request = {from, to, reach, WALKER_RADIUS};
    return route_find(floor->arena, &floor->region, request, &route);
}

bool floor_leads_to_person(const Floor *floor, const Person *person) {
    return leads_to(floor, person->at, TALK_RANGE);
}

bool floor_leads_to_portal(const Floor *floor, const Portal *portal) {
    return leads_to(floor, portal->at, PORTAL_RANGE);
}
