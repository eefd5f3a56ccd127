// Ships that fly together: a leader's guards, the ships that it calls in, and a faction's help.
#pragma once

#include "world/state/world.h"

enum { LARGEST_GROUP = 8 };

// Brings in each plan's ships round a point, in the leader's mood. Like any spawning, it moves the
// vessels. With a `leader` of 0 they are the pilot's allies.
void wing_bring(World *world, ShipPlans plans, Serial leader, Motion around, double distance);
// Whether they came with, or are, the same leader.
bool wing_are_mates(const Vessel *a, const Vessel *b);
// How many of its wing can still fight.
int wing_strength(const World *world, const Vessel *leader);
// Whether a ship with a role has lost its leader, and with them its stomach for the fight.
bool wing_has_lost_nerve(const World *world, const Vessel *vessel);
// In peace: keeps station on its leader, and leaves when they do.
Controls wing_steer(World *world, Vessel *vessel);
// Sends for a friendly faction's help when the pilot is attacked, and sends it home after.
void wings_step(World *world);
