// A voyage is the autopilot flying a whole route: it jumps, stops for fuel, and docks at the end.
// Steering by hand, or choosing another target or destination, ends it.
#pragma once

#include "world/state/command.h"

void voyage_step(World *world);
void voyage_on_docking(World *world);
// Whether time may run fast: in flight, with nothing that threatens or wants an answer.
bool voyage_is_calm(const World *world);

Refusal voyage_check(const World *world, Command command);
void voyage_run(World *world, Command command);
