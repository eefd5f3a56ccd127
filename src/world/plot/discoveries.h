// Reaching a discovery, hearing of one, and lighting a beacon.
#pragma once

#include "world/state/command.h"
#include "world/state/world.h"

// The one that the ship is close enough to, or NULL.
const Discovery *discovery_at_hand(const World *world);
void discovery_reach(World *world, const Discovery *discovery);
// A port passes on a rumour, every few days.
void discoveries_on_docking(World *world);
void beacon_light(World *world, const System *system);

Refusal inspect_check(const World *world, Command command);
void inspect_run(World *world, Command command);
