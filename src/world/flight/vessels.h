// The ships in the current system, the player's included. They fly on while the player is docked.
// Adding one moves them all, so hold a serial across that, and not a pointer.
#pragma once

#include "world/world.h"

static inline Vessel *own_vessel(const World *world) {
    return world->flight.vessels.items;
}

// NULL when there is none, or it has gone.
Vessel *vessel_find(const World *world, Serial serial);
// The same, but only one that is in space.
Vessel *vessel_in_space(const World *world, Serial serial);
// NULL only for a player who has no ship.
Ship *vessel_ship(const World *world, const Vessel *vessel);
// Its pilot's name, or its own.
const char *vessel_speaker_name(const Vessel *vessel);
// What is left of each, from 0 to 1.
double vessel_hull(const World *world, const Vessel *vessel);
double vessel_shield(const Vessel *vessel);
double vessel_energy(const Vessel *vessel);
bool vessel_is(const Vessel *vessel, PlanKind kind);

// Rolls its loot, and starts its routine.
Vessel *vessel_spawn(World *world, const ShipPlan *plan, Motion motion);
// `id` is one of the holdings' ships, or NULL for whichever is flown.
Vessel *vessel_spawn_fleet(World *world, const char *id, Motion motion);
void vessel_remove(Vessel *vessel);
// Works out all that is derived from its ship, its plan and the plot.
void vessel_derive(const World *world, Vessel *vessel);
void vessel_put(Vessel *vessel, Motion motion);
// Sets the flag "WHAT:NAME", for the ship's name and for its pilot's.
void vessel_flag(World *world, const Vessel *vessel, const char *what);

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
// Each other pilot decides, flies and fires.
void vessels_step(World *world);
