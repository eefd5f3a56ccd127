// Flags: a story's own, by name, and those of story/game_flags.h.
#pragma once

#include "world/state/command.h"

bool flag_is_set(const World *world, const char *flag);
void flag_set(World *world, const char *flag);
void flag_clear(World *world, const char *flag);
void flags_set(World *world, Links flags);

bool game_flag_is_set(const World *world, GameFlag flag);
void game_flag_set(World *world, GameFlag flag);
void game_flag_clear(World *world, GameFlag flag);
// The same, for one that has a subject.
bool game_flag_is_set_about(const World *world, GameFlag flag, const char *subject);
void game_flag_set_about(World *world, GameFlag flag, const char *subject);
void game_flag_clear_about(World *world, GameFlag flag, const char *subject);
void flag_bought_ship(World *world, const char *type);

void note_run(World *world, Command command);
