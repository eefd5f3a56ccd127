// Whether a story's conditions hold.
#pragma once

#include "world/state/world.h"

int64_t condition_measure(const World *world, ConditionKind kind, const char *id);
bool condition_holds(const World *world, const Condition *condition);
bool gate_is_open(const World *world, const Gate *gate);
bool person_is_present(const World *world, const Person *person);
bool system_is_open(const World *world, const System *system);
// Only for a lane that there is.
bool lane_is_open(const World *world, const System *from, const char *to);
// A site stays for as long as the pilot is in it.
bool site_is_there(const World *world, const Site *site);
// NULL when it has none, or that is shut.
const Marketplace *site_open_market(const World *world, const Site *site);
bool shop_stocks(const World *world, const Shop *shop, const char *id);

// For drawing only: these may be copies. The interior is the one that the pilot is in.
const Site *site_as_seen(const World *world, const Site *site);
const Interior *interior_as_seen(const World *world);
