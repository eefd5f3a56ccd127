// Mines, decoys and lures.
#pragma once

#include "world/state/world.h"

#define MINE_TRIP 62.0   // from a ship's rim
#define MINE_BLAST 80.0  // the same
enum { MINE_FUSE = 36 }; // steps

void device_add(World *world, Deployable device);
void devices_step(World *world);
double device_size(const World *world, const Deployable *device);
// What a lure looks like.
const ShipType *device_hull(const World *world, const Deployable *device);

// The first that one of the pilot's side's shots would strike before `share` of its way, which it
// then lowers. NULL with none.
Deployable *device_in_the_way(const World *world, const Shot *shot, double *share);
// It has been shot, or caught in a pulse.
void device_strike(World *world, Deployable *device);
// That ship's, or NULL.
const Deployable *decoy_of(const World *world, const Vessel *vessel);
