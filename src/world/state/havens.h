// Which ports will have the pilot.
#pragma once

#include "world/state/world.h"

// Whether the site's faction is hostile, and has not been paid off.
bool port_denies(const World *world, const Site *site);
// Whether it can be landed at, with no fine.
bool port_welcomes(const World *world, const Site *site);
// The nearest such site to a point in that system, or NULL.
const Site *haven_nearest(const World *world, const System *system, Vec2 near);
// The fine that buys clearance to land there once.
Credits port_fine(const World *world, const Site *site);
bool fuel_is_charged(const World *world);
