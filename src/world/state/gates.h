// Whether a story's conditions hold.
#pragma once

#include "world/state/world.h"

int64_t condition_measure(const World *world, ConditionKind kind, const char *id);
bool condition_holds(const World *world, const Condition *condition);
bool gate_is_open(const World *world, const Gate *gate);
bool person_is_present(const World *world, const Person *person);
bool system_is_open(const World *world, const System *system);
