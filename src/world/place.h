// Moving the pilot from one place to another, with the flags, days and hooks that go with it.
#pragma once

#include "world/world.h"

// Puts the pilot at an address that exists, and nothing else happens.
void place_put(World *world, Address at);

void place_land(World *world, const Site *site, const Interior *interior);
void place_go_through(World *world, const Interior *interior);
void place_launch(World *world);
// The end of a jump. The ship's motion is the caller's to set.
void place_arrive(World *world, const System *system);
