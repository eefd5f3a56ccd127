// Who is whose enemy, and what the player's deeds do to their standing.
#pragma once

#include "world/state/world.h"

// Works out whether a ship is on the player's side, or hostile to it.
void sides_judge(const World *world, Vessel *vessel);
void sides_set_mood(World *world, Vessel *vessel, Mood mood);
// Whether it is hostile, or soon will be; and whether, besides, it can still fight.
bool sides_is_unfriendly(const Vessel *vessel);
bool sides_is_threat(const Vessel *vessel);
// Whether their shots hit each other without being aimed at each other.
bool sides_are_foes(const Vessel *a, const Vessel *b);

// It stops fighting the player, until it is hit again. A raider leaves.
void sides_make_peace(World *world, Vessel *vessel);
// What follows from a hit: the victim fights back or runs, and its friends take note.
void sides_provoke(World *world, Vessel *victim, const Vessel *attacker);
// As the pilot leaves a system, those whom they angered there let it go.
void sides_forget_grudges(World *world);
// Any harm that has not been made good is billed.
void sides_pardon(World *world, const char *faction);
