// Moving the pilot from one place to another, with the flags, days and hooks that go with it.
#pragma once

#include "world/state/world.h"

// Puts the pilot at an address that exists, and nothing else happens.
void place_put(World *world, Address at);

void place_land(World *world, const Site *site, const Interior *interior);
void place_go_through(World *world, const Interior *interior);
// The wreck's vessel must already be the one that is boarded.
void place_enter_wreck(World *world, const Site *wreck);
// To a port in any system. It takes a day.
void place_tow(World *world, const System *system, const Site *site);
void place_launch(World *world);
// The end of a jump.
void place_arrive(World *world, const System *system, Motion motion);

// Where a `move_pilot` is waiting to put the pilot, which it forgets. It has no interior if there
// is none, or the story has lost it.
typedef struct {
    const System *system;
    const Site *site;
    const Interior *interior;
} Destination;

// Places that send the pilot on to each other would otherwise never let go.
enum { MOST_MOVES_IN_A_ROW = 16 };

Destination place_take_destination(World *world);
// No day passes, and the pilot has neither landed nor jumped.
void place_move_to(World *world, Destination to);
