// A story's rolls and shuffles. Each follows from the game's seed and its own name, and not from
// the random stream, so neither asking again nor loading a save can change one.
#pragma once

#include "world/state/world.h"

// From 1 to DIE_FACES.
int dice_roll(const World *world, const char *name);
void dice_reroll(World *world, const char *name);
void dice_fix(World *world, const char *name, int roll);
bool dice_is_fixed(const World *world, const char *name);

// Which of `count` things has that turn. All come up before any comes again.
int dice_deal(const World *world, const char *name, int count, int64_t turn);
