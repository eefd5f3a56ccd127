// Jumps between systems.
#pragma once

#include "world/space/arrival.h"
#include "world/state/command.h"

// Whether any chain of jumps leads there from the current system.
Refusal jump_check_route(const World *world, const System *to);
// Whether the drive is jammed, or still recharging.
Refusal jump_check_drive(const World *world);
// From 0 as a jump starts to 1 as it ends. 0 when there is none.
double jump_progress(const World *world);
Arrival jump_step(World *world, const ShipStats *stats);

Refusal destination_check(const World *world, Command command);
void destination_run(World *world, Command command);
Refusal jump_check(const World *world, Command command);
void jump_run(World *world, Command command);
void switch_route_run(World *world, Command command);
