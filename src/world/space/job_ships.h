// The jobs that are done in flight: hunting a ship, guarding one, and surveying a planet.
#pragma once

#include "world/state/world.h"

#define SURVEY_REACH 160.0 // past the body's rim
enum { SURVEY_STEPS = 4 * STEPS_PER_SECOND };
void job_ships_step(World *world);
