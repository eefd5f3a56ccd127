// A ship's active system.
#pragma once

#include "world/state/command.h"

#define PULSE_REACH 280.0
#define TOW_REACH 430.0

// The steps between one use and the next.
int system_cooldown(ActiveSystem system);
// Only when it is ready.
void system_use(World *world, Vessel *vessel);

Refusal use_system_check(const World *world, Command command);
void use_system_run(World *world, Command command);
