// What each faction thinks of the pilot, and what the pilot's deeds do to that.
#pragma once

#include "world/state/world.h"

enum { ENEMY_FROM = -40 }; // at this standing or below, a faction attacks and closes its ports

typedef enum { STANDING_HOSTILE, STANDING_NEUTRAL, STANDING_ALLIED } StandingBand;
int standing_with(const World *world, const char *faction);
StandingBand standing_band(int standing);
void standing_set(World *world, const char *faction, int64_t standing);
void standings_adjust(World *world, Tallies changes);
// Whether its pilots count the player as an enemy.
bool faction_is_hostile(const World *world, const char *faction);
typedef enum { DEED_HIT, DEED_DEFEAT, DEED_PLUNDER, DEED_KILL, DEED_RESCUE } StandingCause;
// Moves standing with the faction, and by half as much with its friends and its enemies.
void standing_record_deed(World *world, const Faction *faction, StandingCause deed);
