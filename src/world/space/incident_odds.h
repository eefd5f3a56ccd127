// Which incident meets a pilot who arrives in a system, and how likely a harmful one is.
#pragma once

#include "world/state/lanes.h"

enum { INCIDENTS_REMEMBERED = 5 }; // that do not come again

// NULL for none.
const Incident *incident_roll(World *world);
// Whether one of its ships would come, for the load that the pilot has.
bool incident_brings(const World *world, const ShipPlan *plan);
// The chance of a harmful one, for this ship and this load: in a system, and on the whole of a
// trip.
double incident_risk(const World *world, const System *system);
double incident_route_risk(const World *world, const Itinerary *trip);
