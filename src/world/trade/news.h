// News moves a market for a while. It is known some days before it starts, to those who hear it.
#pragma once

#include "world/state/world.h"

// Ends what is over, rolls for what is new, and puts the day's pressure on the stalls.
void news_pass_day(World *world);
void news_start(World *world, const char *id);
void news_end(World *world, const char *id);

// Each is NULL when the story has lost it.
const Marketplace *bulletin_place(const World *world, const Bulletin *bulletin);
// What it will do to prices, and when: "GOODS dear from day 14 to 25".
const char *bulletin_outlook(Arena *arena, const World *world, const Bulletin *bulletin);
// 1 if it raises that commodity's price, -1 if it lowers it, or 0.
int bulletin_effect(const World *world, const Bulletin *bulletin, const char *commodity);

// On docking: the nearest news that the pilot has not heard goes to the log.
void news_deliver(World *world);
// What someone who is asked would say: news that the pilot has not heard, or else a neighbour's
// prices. The pilot learns it. NULL when there is nothing to tell.
const char *news_gossip(World *world);
