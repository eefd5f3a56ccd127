// Flags and standing, and the gates that test them.
#pragma once

#include "world/command.h"

bool flag_is_set(const World *world, const char *flag);
void flag_set(World *world, const char *flag);
void flag_clear(World *world, const char *flag);
// For the flag "WHAT:NAME".
bool flag_is_set_about(const World *world, const char *what, const char *name);
void flag_set_about(World *world, const char *what, const char *name);
void flag_clear_about(World *world, const char *what, const char *name);
void flags_set(World *world, Links flags);
void flag_bought_ship(World *world, const char *type);

typedef enum { STANDING_HOSTILE, STANDING_NEUTRAL, STANDING_ALLIED } StandingBand;

int standing_with(const World *world, const char *faction);
StandingBand standing_band(int standing);
void standing_set(World *world, const char *faction, int64_t standing);
void standings_adjust(World *world, Tallies changes);
// Whether its pilots count the player as an enemy.
bool faction_is_hostile(const World *world, const char *faction);

int64_t condition_measure(const World *world, ConditionKind kind, const char *id);
bool condition_holds(const World *world, const Condition *condition);
bool person_is_present(const World *world, const Person *person);
bool gate_is_open(const World *world, const Gate *gate);
bool system_is_open(const World *world, const System *system);

void note_run(World *world, Command command);
