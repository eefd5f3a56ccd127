// What each faction holds against the pilot, in a story that has `law`: harm that has not been made
// good, and suspicion of smuggling.
#pragma once

#include "world/state/world.h"

bool law_is_strict(const World *world);
// The faction that runs the system's first port that has one, or NULL.
const Faction *system_law(const Story *story, const System *system);
bool site_bans(const Story *story, const Site *site, const char *commodity);

// Nothing is owed for an outlaw, or for a ship that came looking for a fight.
void harm_record(World *world, const Vessel *victim, double worth);
Credits harm_owed(const World *world, const char *faction);
// The faction that is owed most, or NULL.
const Faction *harm_worst(const World *world);

void suspicion_add(World *world, const Faction *faction, Credits worth_sold);
void suspicion_pass_day(World *world);
// From 0 to 1, for a pilot who docks at one of its ports. The faction may be NULL.
double inspection_chance(const World *world, const Faction *faction);
// Whether they know the pilot well enough to lift the floor.
bool inspection_is_thorough(const World *world, const Faction *faction);
