// What anyone in space can be asked, whether or not their author gave them words: news, fuel, a
// bribe and surrender. A port that refuses the pilot can be asked for clearance.
#pragma once

#include "world/state/command.h"

// How the pilot would put it, or NULL when it is not on offer.
const char *radio_label(Arena *arena, const World *world, Topic topic);
// What a ship says in place of its own greeting, or NULL when that will do.
const char *radio_opening(World *world, const Vessel *vessel);
// Opens a call with a site that will not let the pilot land.
void radio_call_port(World *world, const Site *site);

Refusal ask_check(const World *world, Command command);
void ask_run(World *world, Command command);
