// What an author can do to a game that no player or story can. The plot settles after each.
#pragma once

#include "world/state/world.h"

// Clearing a flag also brings back whoever left because of it.
void cheat_toggle_flag(World *world, const char *flag);

bool cheat_stage_is_done(const World *world, const Mission *mission, const Stage *stage);
// Starts it, or makes it as if it had never been started.
void cheat_toggle_mission(World *world, const Mission *mission);
// Completes it and those before it, with their actions; or goes back to it, and clears the flags
// that complete it and those after it.
void cheat_toggle_stage(World *world, const Mission *mission, const Stage *stage);

// The address must exist. Its enter hooks run, and no day passes.
Refusal cheat_check_go(const World *world, Address to);
void cheat_go(World *world, Address to);
// Everyone in the port goes to where the story now puts them.
void cheat_return_to_posts(World *world);
