// Shots in flight. Each is swept along its whole step, so none can tunnel.
#pragma once

#include "world/state/world.h"

// Flies a shot by its velocity, into the first thing in its way. Returns the share of the way that
// it got. One that hits has no steps left.
double shot_travel(World *world, Shot *shot);
void shots_step(World *world);
