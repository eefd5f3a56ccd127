// The people in the current interior. They are not solid, so nobody can block a doorway.
#pragma once

#include "world/state/world.h"

#define ROAM_RADIUS 150.0 // of a wanderer, from their post

// Makes the list match the interior's, keeping the state of wanderers and leavers who are in it.
void locals_bind(World *world);
// Brings in or takes away those whose gates have changed.
void locals_refresh(World *world);
void locals_step(World *world);

// The nearest one who can be talked to, or NULL. A follower gives way to anyone else.
const Local *locals_nearest_in_range(const World *world);
