// The player on foot: the floor, walking by hand or by route, and portals.
#pragma once

#include "world/state/command.h"

#define TALK_RANGE 60.0
#define PORTAL_RANGE 35.0

// Traces the floor of the current interior, if there is one.
void walk_bind(World *world);
// Traces it again if a solid prop has come or gone.
void walk_refresh(World *world);
void walk_step(World *world);
// Moves someone to `to`, facing the way they went.
void walker_move(Walker *walker, Vec2 to);
Facing facing_toward(Vec2 way);
Vec2 facing_way(Facing facing);

// The nearest portal in range, or NULL.
const Portal *walk_portal(const World *world);

// Where that portal leads: interiors by id, and then NULL for the ship. Empty with none in range.
Texts walk_ways_out(Arena *arena, const World *world);

Refusal walk_check(const World *world, Command command);
void walk_run(World *world, Command command);
