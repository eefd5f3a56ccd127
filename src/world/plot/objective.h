// Where the followed mission wants the pilot to go next.
#pragma once

#include "world/state/world.h"

typedef struct {
    bool exists;
    Vec2 at; // in space, or on the floor
    const Site *site;
    const Body *body; // a site's, or a planet
    const Local *local;
    const Portal *portal;
} Waypoint;

// The thing in the pilot's own surroundings that is on the way there.
Waypoint objective_waypoint(const World *world);
