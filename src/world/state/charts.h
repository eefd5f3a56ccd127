// What the pilot knows of the map, which systems are dark, and where this game dealt each
// discovery.
#pragma once

#include "world/state/world.h"

// Whether it is on the pilot's map. All are, but for dark ones, unless the story has `exploration`.
bool system_is_known(const World *world, const System *system);
// Whether its beacon is out, so that it has no traffic and a tow is dear.
bool system_is_dark(const World *world, const System *system);
// Lighting a dark system halves it.
double system_danger(const World *world, const System *system);

// Puts it on the map, with the way there if there is one.
void chart_system(World *world, const System *system);
// Adds what the pilot can see from here, and what the story has told them of.
void charts_refresh(World *world);
// A save with no chart knows every system whose market it has. It must come before `markets_bind`.
void charts_bind(World *world);

const System *discovery_system(const World *world, const Discovery *discovery);
Vec2 discovery_position(const World *world, const Discovery *discovery);
bool discovery_is_found(const World *world, const Discovery *discovery);
// How many this game has, less those that a roll has left out of it.
int discoveries_dealt(const World *world);
// Whether it is there to be reached, in its system.
bool discovery_awaits(const World *world, const Discovery *discovery);
