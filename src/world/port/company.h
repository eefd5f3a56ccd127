// How one of the cast gets about an interior: after the pilot, or to where the plot has put them.
#pragma once

#include "world/state/world.h"

// Where they are as the pilot comes in.
Vec2 company_start(const World *world, const Person *person);
// False when they are where they belong, and so free to wander. `is_awaited` holds them still.
bool company_step(const World *world, Local *local, bool is_awaited);
