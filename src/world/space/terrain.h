// What a system's terrain does to the ships and shots in it, and the safe line round it.
#pragma once

#include "world/state/world.h"

enum { SKIM_STEPS = 3 * STEPS_PER_SECOND }; // in gas, for one jump's fuel

// Lays the mines and sets the weather, for a system that the pilot has just come to.
void terrain_open(World *world);
// After a load. If the terrain is not what the save knew, nobody is left inside a hazard.
void terrain_bind(World *world);
// Once a ship has moved: pulls it, bounces it off what is solid, and fills its tank.
void terrain_touch(World *world, Vessel *vessel);

// The nearest point to `at` that is well clear of every hazard.
Vec2 terrain_clear_point(const System *system, Vec2 at);
// The share of `move` after which a shot meets something solid; above 1 if it does not.
double terrain_stops_shot(const System *system, Vec2 from, Vec2 move);
// False when the straight way is safe. Otherwise `heading` leads round the first hazard on it.
bool terrain_detour(const System *system, const Vessel *vessel, Vec2 goal, double *heading);
