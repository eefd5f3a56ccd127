// Carries out a story's effects. A list of them happens in order, all or none.
#pragma once

#include "world/state/command.h"

Refusal effects_check(const World *world, Effects effects);
// Only for a list that effects_check has allowed.
void effects_run(World *world, Effects effects);

Refusal effect_check(const World *world, Command command);
void effect_run(World *world, Command command);
