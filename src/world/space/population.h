// Bringing ships into the current system, and taking them out of it.
#pragma once

#include "world/state/world.h"

// Works out all that is derived from its ship, its plan and the plot.
void vessel_derive(const World *world, Vessel *vessel);
// Rolls its loot, starts its routine, and brings its guards.
Vessel *vessel_spawn(World *world, const ShipPlan *plan, Motion motion);
// `id` is one of the holdings' ships, or NULL for whichever is flown.
Vessel *vessel_spawn_fleet(World *world, const char *id, Motion motion);
// Frees those that have gone.
void vessels_sweep(World *world);
// Takes away everything but the player's own ship.
void space_clear(World *world);
// After a load. Drops what the story no longer has.
void space_bind(World *world);
// Sorts what is in space into the grid, for this step's searches.
void space_survey(World *world);
// The ship that a disc of the grid stands for, or NULL when it is a rock or has gone.
Vessel *vessel_of_disc(const World *world, const Disc *disc);
