// Asking and doing a command. One table says when each applies, and which rule it goes to.
#pragma once

#include "world/state/command.h"

Refusal command_check(const World *world, Command command);
// Does it whole and lets the plot settle, or refuses and changes nothing.
Refusal command_run(World *world, Command command);
// Runs a story's action as an author writes it. False, with an error, if it is wrong or refused.
bool command_run_text(World *world, const char *action, Where where, Diagnostics *diagnostics);
