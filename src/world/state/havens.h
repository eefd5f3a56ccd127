// Which ports will have the pilot.
#pragma once

#include "world/state/world.h"

enum { LEAST_FINE = 100, FINE_A_POINT = 5 }; // credits; the second is for standing below 0
enum { FINES_TO_A_HARM = 10 };

// A port that a mission leads to takes the fine on account, so that a story is never walled off.
bool port_expects_pilot(const World *world, const System *system, const Site *site);
// Whether the site's faction is hostile, and has not been paid off.
bool port_denies(const World *world, const Site *site);
// Fuel and repairs.
bool port_has_services(const World *world, const Site *site);
// Whether it can be landed at, with no fine.
bool port_welcomes(const World *world, const Site *site);
// The nearest such site to a point in that system, or NULL.
const Site *haven_nearest(const World *world, const System *system, Vec2 near);
// The fine that buys clearance to land there once.
Credits port_fine(const World *world, const Site *site);
bool fuel_is_charged(const World *world);
