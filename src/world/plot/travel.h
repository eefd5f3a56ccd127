// Landing, boarding, going through a portal and being towed: the ends of a trip.
#pragma once

#include "world/space/arrival.h"
#include "world/state/command.h"

void land_run(World *world, Command command);
Refusal land_at_check(const World *world, Command command);
void land_at_run(World *world, Command command);
void wave_off_run(World *world, Command command);
Refusal go_check(const World *world, Command command);
void go_run(World *world, Command command);
// Goes to the ship and launches, without the walk.
Refusal depart_check(const World *world, Command command);
void depart_run(World *world, Command command);
// Takes the pilot to the nearest port here that will have them, or else to the last that did.
void travel_tow(World *world);
Credits travel_tow_price(const World *world);
// For a ship with no fuel, and nowhere to get any.
Refusal tow_check(const World *world, Command command);
void tow_run(World *world, Command command);
void board_run(World *world, Command command);

// Acts on what a step of flight has reported.
void travel_arrive(World *world, Arrival arrival);
