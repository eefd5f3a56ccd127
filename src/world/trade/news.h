// News moves a market for a while. It is known some days before it starts, to those who hear it.
#pragma once

#include "world/state/world.h"

// Ends what is over, rolls for what is new, and puts the day's pressure on the stalls.
void news_pass_day(World *world);
void news_start(World *world, const char *id);
void news_end(World *world, const char *id);

// 1 if the news raises the price of what is dealt in, -1 if it lowers it, or 0.
int news_effect_on(const News *news, const Dealing *dealing);

// NULL when the story has lost it.
const Marketplace *bulletin_place(const World *world, const Bulletin *bulletin);
// As it would be told today.
Gossip bulletin_as_gossip(const World *world, const Bulletin *bulletin);
// 1 if it raises that commodity's price, -1 if it lowers it, or 0.
int bulletin_effect(const World *world, const Bulletin *bulletin, const char *commodity);

// On docking: the nearest news that the pilot has not heard goes to the log.
void news_deliver(World *world);
// What someone who is asked would say: news that the pilot has not heard, or else a neighbour's
// prices. The pilot learns it. GOSSIP_NONE when there is nothing to tell.
Gossip news_gossip(World *world);
