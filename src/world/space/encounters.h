// A system's events come to pass: ambushes, derelicts and rich veins. One of each is live at most.
#pragma once

#include "world/state/world.h"

void encounters_step(World *world);
// The event that brought a ship here, or NULL.
const Encounter *encounter_of(const World *world, const Vessel *vessel);
// The ambusher whose demand is running, or NULL; and the steps until it runs out.
const Vessel *encounter_demander(const World *world);
int encounter_steps_left(const World *world, const Vessel *demander);
Vessel *encounter_bring_raider(World *world, const ShipPlan *plan, Motion motion, Mood mood);
// One that got away is no better off when it comes back, unless the pilot has been away too.
void encounter_reopen_wounds(const World *world, Vessel *vessel);
// The hulk blows up, and whoever baited it arrives.
void encounter_spring_trap(World *world, Vessel *hulk);
// What a raider asks for, or 0 when their own words name the price.
Credits encounter_toll(const World *world, const Vessel *raider);
// What a hostile ship wants for leaving the pilot alone, and whether it would name a price at all.
Credits encounter_bribe(const World *world, const Vessel *vessel);
bool encounter_takes_bribes(const World *world, const Vessel *vessel);
