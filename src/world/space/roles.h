// How a ship with a combat role places itself, and what it shouts.
#pragma once

#include "world/state/world.h"

// False when it is where its role wants it, and so free to aim.
bool role_reposition(const World *world, const Vessel *vessel, const Motion *foe,
                     Controls *controls);
void role_taunt(World *world, Vessel *vessel);
