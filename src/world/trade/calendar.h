// The day, and all that moves by it rather than by the step.
#pragma once

#include "world/state/world.h"

void calendar_pass_day(World *world);
// For a story's `pass_days`. One that keeps asking gets at most 100 in each step or command.
void calendar_wait(World *world, int64_t days);
