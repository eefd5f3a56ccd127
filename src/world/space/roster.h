// Who should be in the current system: its residents, its traffic, and the player's escorts.
#pragma once

#include "world/state/world.h"

// Fills a system that the pilot has just come to.
void roster_open(World *world);
// Brings in or takes away those whose gates or duties have changed, and judges everyone's side
// anew.
void roster_refresh(World *world);
void roster_step(World *world);
bool roster_has_room(const World *world);
// A resident that has been destroyed or captured never comes back.
void roster_strike_off(World *world, Vessel *vessel);
// How a ship that jumps in appears: at the rim, heading inward, and still too fast.
Motion roster_arrival(World *world, const ShipStats *stats);
