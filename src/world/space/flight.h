// The player's ship in flight: steering, the autopilot and landing.
#pragma once

#include "world/space/arrival.h"
#include "world/state/command.h"

Arrival flight_step(World *world);
// The guns' part of the step, which needs space to have been surveyed.
void flight_fire(World *world);

// The site that landing would go to: one that is in range, or else the nearest. NULL with none.
const Site *flight_landing_site(const World *world);

Refusal autopilot_check(const World *world, Command command);
void autopilot_run(World *world, Command command);
Refusal land_check(const World *world, Command command);
