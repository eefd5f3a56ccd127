// How other pilots fight: whom they pick, the range that they keep, and when they run.
#pragma once

#include "world/state/world.h"

#define SIGHT 1200.0

// Who it is fighting this step, or NULL. A pilot looks around three times a second.
const Vessel *tactics_choose_foe(World *world, Vessel *vessel);
// Fires what bears, and returns how to fly.
Controls tactics_fight(World *world, Vessel *vessel, const Vessel *foe);
// A ship that is hit turns on the attacker if it has no foe. The player can also draw it off its
// prey.
void tactics_answer(Vessel *victim, const Vessel *attacker);
// The nearest hostile ship within `reach` of the player that can still fight, or NULL.
const Vessel *tactics_nearest_threat(const World *world, double reach);
