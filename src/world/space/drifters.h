// Rocks and loose cargo drift, and the player's ship scoops up what it passes close to.
// Adding a drifter moves them all.
#pragma once

#include "world/state/command.h"

#define SCOOP_REACH 30.0 // past a ship's rim

Drifter *drifter_add(World *world, Drifter drifter);
// Sets cargo loose, in a few pieces that scatter from `from`.
void drifters_spill(World *world, DrifterKind kind, Lot lot, Motion from);
void drifters_step(World *world);

Refusal jettison_check(const World *world, Command command);
void jettison_run(World *world, Command command);
