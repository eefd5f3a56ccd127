// The incident that is in progress: bringing it on, its ships' parts in it, and how it ends.
#pragma once

#include "world/state/world.h"

// NULL when there is none.
const Incident *incident_now(const World *world);
// Whoever is on the radio, or NULL for the sensors.
const char *incident_speaker(const World *world);
// The first of its ships that has that part and is in space, or NULL.
Vessel *incident_ship(const World *world, IncidentPart part);
// That the pilot has left to answer in.
int incident_steps_left(const World *world);
// Until the pilot can jump away from it.
int incident_recharge_steps(const World *world);
Lot incident_goods(const World *world);

// The pilot has just jumped in: one may be waiting.
void incident_on_arrival(World *world);
void incident_on_launch(World *world);
void incident_on_docking(World *world, const Site *site);
void incident_on_aid(World *world, const Vessel *vessel);
void incidents_step(World *world);
// Lets go of one that the story has lost.
void incident_bind(World *world);
// For one of its ships that has no foe.
Controls incident_steer(World *world, Vessel *vessel);

// For the answers.
void incident_say(World *world, IncidentLine line, const char *answer);
void incident_attack(World *world);
// Its ships leave, but for cripples and allies.
void incident_end(World *world);
// The same, when the pilot has only got away from it.
void incident_break_off(World *world);
