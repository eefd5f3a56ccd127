// A docked pilot's walk to the trader and back. It is only a distance covered along each leg, so it
// goes on unseen at no cost, and takes shape on the floor when the player is in the same interior.
#pragma once

#include "world/state/world.h"

void visit_begin(World *world, Vessel *vessel);
// False once the pilot is back aboard.
bool visit_step(World *world, Vessel *vessel, const Site *site);
// Puts those who are in the player's interior among its people, after the ones who live there.
void visits_show(World *world);
