// Going aboard a ship that drifts: plundering it, taking it or helping it; and searching a
// derelict.
#pragma once

#include "world/state/command.h"

#define BOARDING_GAP 80.0 // between the two rims

// The cripple that boarding would go to: the target if it is one, or else the nearest in reach.
const Vessel *boarding_candidate(const World *world);
// The ship that has been boarded, or NULL.
Vessel *boarding_vessel(const World *world);
// Per cent, of storming it. 0 when there is nobody left to overcome.
int boarding_odds(const World *world, const Vessel *vessel);
// For a thing with `salvage`, in the wreck that is being walked.
void boarding_search(World *world, const Person *thing);

Refusal board_check(const World *world, Command command);
// Only when board_check allows it. Returns the wreck that the pilot is to walk into, or NULL.
const Site *boarding_begin(World *world);
Refusal plunder_check(const World *world, Command command);
void plunder_run(World *world, Command command);
void cast_off_run(World *world, Command command);
