// How the ships on the player's side keep station, and the three orders that they take.
#pragma once

#include "world/state/command.h"

// Where an escort belongs, beside and behind the player. NULL asks for the next free place.
Motion escort_station(const World *world, const Vessel *escort);
Controls escort_steer(World *world, Vessel *escort);
// While the player jumps, in place of flying.
void escort_jump_along(const World *world, Vessel *escort);

// They do not go after a ship that is so far off that they would lose the player.
bool escorts_can_reach(const World *world, const Vessel *quarry);

Refusal order_check(const World *world, Command command);
void order_run(World *world, Command command);
