// Flags and standing, and the gates that test them.
#pragma once

#include "world/state/command.h"

bool flag_is_set(const World *world, const char *flag);
void flag_set(World *world, const char *flag);
void flag_clear(World *world, const char *flag);
// For the flag "WHAT:NAME".
bool flag_is_set_about(const World *world, const char *what, const char *name);
void flag_set_about(World *world, const char *what, const char *name);
void flag_clear_about(World *world, const char *what, const char *name);
void flags_set(World *world, Links flags);
void flag_bought_ship(World *world, const char *type);

void note_run(World *world, Command command);
