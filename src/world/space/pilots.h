// The other pilots' share of a step.
#pragma once

#include "world/state/world.h"

// Each other pilot decides, flies and fires.
void pilots_step(World *world);
