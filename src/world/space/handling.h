// A ship's step of flight, with all that speeds it, drags on it or wears off it.
#pragma once

#include "world/state/world.h"

#define JAMMING_REACH 420.0

// Moves it by its controls.
void vessel_fly(World *world, Vessel *vessel);
// The foe that is close enough to drag on the pilot's ship and keep it from jumping, or NULL.
const Vessel *handling_jammer(const World *world);
