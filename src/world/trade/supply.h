// A day in every market: what is made and used, and what other traders haul along the lanes.
#pragma once

#include "world/state/world.h"

// Runs a new game's markets for a month, so that they start settled and with a history.
void supply_begin(World *world);
void supply_pass_day(World *world);
// Only the hauling, which moves goods and neither makes nor loses any.
void supply_haul(World *world);
