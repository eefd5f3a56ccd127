// Where the followed mission wants the pilot to go next.
#pragma once

#include "world/world.h"

typedef struct {
    bool exists;
    Vec2 at; // in space, or on the floor
    const Site *site;
    const Body *body; // a site's, or a planet
    const Local *local;
    const Portal *portal;
} Waypoint;

// The current stage's marker. Its `system` is NULL when there is none.
Address objective_address(const World *world);
// The thing in the pilot's own surroundings that is on the way there.
Waypoint objective_waypoint(const World *world);
