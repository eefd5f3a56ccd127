// Time passing.
#pragma once

#include "base/stopwatch.h"
#include "world/state/world.h"

// Passes 1/60 s. The only way that time passes. It does nothing unless the pilot is flying,
// jumping or walking, and returns whether their situation is still the same. `stopwatch` may be
// NULL.
bool step_world(World *world, Stopwatch *stopwatch);
