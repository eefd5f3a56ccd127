#include "world/state/lanes.h"

#include "world/state/gates.h"
#include "world/state/havens.h"

static int index_of(const Story *story, const System *system) {
    return (int)(system - story->systems.items);
}

// Ways on from a system that is to be avoided are tried only when there are no others left.
static RouteMap map_routes(Arena *arena, const World *world, const System *from,
                           bool avoids_danger) {
    const Story *story = world->story;
    const int count = story->systems.count, start = index_of(story, from);
    RouteMap route_map = {story, ARENA_ARRAY(arena, int, count), ARENA_ARRAY(arena, int, count)};
    for (int i = 0; i < count; i++) {
        const bool is_next_door =
            !story->has_lanes && system_is_open(world, &story->systems.items[i]);
        route_map.jumps[i] = is_next_door ? 1 : NO_ROUTE;
        route_map.via[i] = start;
    }
    route_map.jumps[start] = 0;
    int *queue = ARENA_ARRAY(arena, int, count),
        *put_off = avoids_danger ? ARENA_ARRAY(arena, int, count) : NULL;
    int queued = 0, served = 0, put_off_count = 0, put_off_served = 0;
    queue[queued++] = start;
    while (served < queued || put_off_served < put_off_count) {
        const int at = served < queued ? queue[served++] : put_off[put_off_served++];
        EACH (const int, neighbour, story->systems.items[at].neighbours) {
            const int index = *neighbour;
            const System *next = &story->systems.items[index];
            if (route_map.jumps[index] != NO_ROUTE || !system_is_open(world, next) ||
                !lane_is_open(world, &story->systems.items[at], next->id))
                continue;
            route_map.jumps[index] = route_map.jumps[at] + 1;
            route_map.via[index] = at;
            if (put_off && next->danger > 0)
                put_off[put_off_count++] = index;
            else
                queue[queued++] = index;
        }
    }
    for (int i = 0; i < count; i++) route_map.reachable += route_map.jumps[i] != NO_ROUTE;
    return route_map;
}

RouteMap route_map_from(Arena *arena, const World *world, const System *from) {
    return map_routes(arena, world, from, false);
}

RouteMap route_map_safest(Arena *arena, const World *world, const System *from) {
    return map_routes(arena, world, from, true);
}

int route_map_jumps(const RouteMap *route_map, const System *to) {
    return route_map->jumps[index_of(route_map->story, to)];
}

// Puts off each stop for as long as the tank allows.
static void plan_stops(const World *world, Itinerary *itinerary) {
    const Ship *ship = holdings_ship(&world->holdings);
    const int tank = ship_stats(world->story, ship).fuel_capacity;
    int reach = ship_fuel(world->story, ship), last_port = -1;
    for (int i = 0; i + 1 < itinerary->hops.count; i++) {
        Hop *hops = itinerary->hops.items;
        if (haven_nearest(world, hops[i].system, SYSTEM_CENTER)) last_port = i;
        if (i < reach) continue;
        if (last_port < 0 || last_port + tank <= i) {
            itinerary->runs_dry_at = hops[i].system;
            return;
        }
        hops[last_port].refuels = true;
        itinerary->stops++;
        reach = last_port + tank;
    }
}

Itinerary route_map_itinerary(Arena *arena, const World *world, const RouteMap *route_map,
                              const System *to) {
    Itinerary itinerary = {.jumps = route_map_jumps(route_map, to)};
    for (int i = 0; i <= itinerary.jumps; i++) LIST_PUSH(arena, itinerary.hops)->system = to;
    for (int i = itinerary.hops.count - 1, at = index_of(world->story, to); i >= 0;
         i--, at = route_map->via[at])
        itinerary.hops.items[i].system = &world->story->systems.items[at];
    if (fuel_is_charged(world) && holdings_ship(&world->holdings)) plan_stops(world, &itinerary);
    return itinerary;
}

Itinerary itinerary_to(Arena *arena, const World *world, const System *to) {
    const RouteMap route_map = map_routes(arena, world, world->system, world->flight.avoids_danger);
    return route_map_itinerary(arena, world, &route_map, to);
}

int itinerary_days(const World *world, const Itinerary *itinerary) {
    return world_is_in_port(world) + itinerary->jumps + itinerary->stops;
}
