// A named foe's fight: the phases that it goes through as its hull falls, and their tricks.
#pragma once

#include "world/state/world.h"

#define PROW_ARC 70.0 // degrees to each side of the nose

// Begins the phases that are due, and plays their tricks. It may bring in ships.
void phases_step(World *world);
// The share of a hit at that point which gets through.
double phase_damage_share(const World *world, const Vessel *vessel, Vec2 at);
// The most damage that its hull can take before its next phase has begun.
double phase_damage_limit(const Vessel *vessel);
// It comes out from among its lures, and reels if it `was_found`.
void phase_unmask(World *world, Vessel *vessel, bool was_found);
