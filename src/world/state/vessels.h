// The ships in the current system, the player's included. They fly on while the player is docked.
// Adding one moves them all, so hold a serial across that, and not a pointer.
#pragma once

#include "world/state/world.h"

static inline Vessel *own_vessel(const World *world) {
    return world->flight.vessels.items;
}
// NULL when there is none, or it has gone.
Vessel *vessel_find(const World *world, Serial serial);
// The same, but only one that is in space.
Vessel *vessel_in_space(const World *world, Serial serial);
// NULL only for a player who has no ship.
Ship *vessel_ship(const World *world, const Vessel *vessel);
// Its pilot's name, or its own.
const char *vessel_speaker_name(const Vessel *vessel);
// What is left of each, from 0 to 1.
double vessel_hull(const World *world, const Vessel *vessel);
double vessel_shield(const Vessel *vessel);
double vessel_energy(const Vessel *vessel);
bool vessel_is(const Vessel *vessel, PlanKind kind);
void vessel_put(Vessel *vessel, Motion motion);
// Sets the flag for the ship's name and for its pilot's.
void vessel_flag(World *world, const Vessel *vessel, GameFlag flag);
void vessel_remove(Vessel *vessel);
void vessel_begin_task(Vessel *vessel, Task task);
bool task_is_in_space(Task task);

// NULL before a named foe's fight has begun, and for any other ship.
const Phase *vessel_phase(const Vessel *vessel);
CombatRole vessel_role(const Vessel *vessel);
// Its damage in a second, and the hull and shield that it has left.
double vessel_firepower(const Vessel *vessel);
double vessel_stamina(const World *world, const Vessel *vessel);
