// The other ships in the current system. They fly on while the player is docked.
#pragma once

#include "world/world.h"

// Makes the list match the system's, keeping the state of those that are already in it.
void vessels_bind(World *world);
// Brings in or takes away those whose gates have changed.
void vessels_refresh(World *world);
void vessels_step(World *world);

// NULL when there is none.
const Vessel *vessel_find(const World *world, const char *id);
// Its pilot's name, or its own.
const char *vessel_voice(const Vessel *vessel);
bool vessel_is_hostile(const World *world, const Vessel *vessel);
