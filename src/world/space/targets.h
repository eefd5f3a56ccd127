// The commands that choose a target.
#pragma once

#include "world/state/command.h"

Refusal target_check(const World *world, Command command);
void target_run(World *world, Command command);
Refusal target_nearest_check(const World *world, Command command);
void target_nearest_run(World *world, Command command);
void next_target_run(World *world, Command command);
void next_target_mode_run(World *world, Command command);
