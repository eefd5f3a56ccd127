// Flares and storms. Each gives warning, and then burns whoever in the pilot's fight is in the
// open.
#pragma once

#include "world/state/world.h"

enum { WEATHER_WARNING = 6 * STEPS_PER_SECOND };

void weather_open(World *world);
// In place of the next flare.
void weather_bring_storm(World *world, Flares storm, int steps_until);
void weather_step(World *world);

bool weather_is_burning(const World *world);
// It is, or soon will be.
bool weather_threatens(const World *world);
