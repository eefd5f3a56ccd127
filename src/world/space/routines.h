// What pilots do when they are not fighting. A routine is a round of tasks. Every task ends by
// itself, in time if not in success, so nobody can be stuck.
#pragma once

#include "world/state/world.h"

enum { LONGEST_TASK = 180 * STEPS_PER_SECOND };

// Goes on to the routine's next task.
void routine_advance(World *world, Vessel *vessel);
// A step of the current task. A ship that is jumping or not in space has no use for the controls.
Controls routine_step(World *world, Vessel *vessel);
