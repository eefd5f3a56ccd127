// A world at the start of its story.
#pragma once

#include "world/state/world.h"

// A new game, standing at the story's start. Nothing has happened until world_begin.
World *world_new(const Story *story, const char *pilot, uint64_t seed);
// Puts the pilot at an address that exists, and runs its enter hooks. A system alone means in
// flight, and needs a ship.
void world_begin(World *world, Address at);
