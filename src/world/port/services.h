// What a port does for a ship without being asked: whether it lets it in, and then repairs, fuel
// and bills. What the pilot cannot pay goes on account, so that nobody is ever stranded.
#pragma once

#include "world/state/world.h"

// Returns what it took toward the loan, for the bank to credit.
Credits services_on_docking(World *world, const Site *site);
