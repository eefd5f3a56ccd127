// The shortest ways between systems, through those that are open, and the fuel that they take.
#pragma once

#include "world/state/world.h"

enum { NO_ROUTE = -1 };

// How far every system is from one.
typedef struct {
    const Story *story;
    int *jumps, *via; // by the system's place in the story
    int reachable;    // how many, with the first
} RouteMap;

RouteMap route_map_from(Arena *arena, const World *world, const System *from);
// The same, by the ways that pass through the fewest systems with any `danger`.
RouteMap route_map_safest(Arena *arena, const World *world, const System *from);
int route_map_jumps(const RouteMap *route_map, const System *to);

typedef struct {
    const System *system;
    bool refuels; // the ship must dock here before it goes on
} Hop;

typedef struct {
    LIST(Hop) hops; // from the first system to the last; empty when there is no way
    int jumps, stops;
    const System *runs_dry_at; // where the fuel gives out with no port to hand, or NULL
} Itinerary;

// For the pilot's ship, with the fuel that it has.
Itinerary route_map_itinerary(Arena *arena, const World *world, const RouteMap *route_map,
                              const System *to);
// The same, from where the pilot is, and by the way that they have chosen.
Itinerary itinerary_to(Arena *arena, const World *world, const System *to);
// Each launch and each jump takes one.
int itinerary_days(const World *world, const Itinerary *itinerary);
