// Market news and trade talk, in words.
#pragma once

#include "world/state/world.h"

// What a bulletin will do to prices, and when: "GOODS dear from day 14 to 25".
const char *bulletin_outlook(Arena *arena, const World *world, const Bulletin *bulletin);
// NULL when there is none, or the story has lost what it was about.
const char *gossip_text(Arena *arena, const Story *story, const Gossip *gossip);
