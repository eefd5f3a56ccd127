// What a port does for a ship without being asked: whether it lets it in, and then repairs, fuel
// and bills. What the pilot cannot pay goes on account, so that nobody is ever stranded.
#pragma once

#include "world/command.h"

// Whether the site's faction is hostile, and has not been paid off.
bool services_deny(const World *world, const Site *site);
// Whether it can be landed at, with no fine.
bool services_welcome(const World *world, const Site *site);
// The nearest such site to a point in that system, or NULL.
const Site *services_haven(const World *world, const System *system, Vec2 near);
// The fine that buys clearance to land there once.
Credits services_fine(const World *world, const Site *site);
bool services_use_fuel(const World *world);
void services_on_docking(World *world, const Site *site);
// Takes the pilot to the nearest port here that will have them, or else to the last that did.
void services_tow(World *world);

// For a ship with no fuel, and nowhere to get any.
Refusal tow_check(const World *world, Command command);
void tow_run(World *world, Command command);
