// Where the plot has put each person of people.json.
#pragma once

#include "world/state/world.h"

// Each takes an id, or PERSON:PLACE.
void cast_move(World *world, const char *address);
void cast_follow(World *world, const char *id);
void cast_send_away(World *world, const char *id);
bool cast_is_following(const World *world, const char *id);
bool cast_is_at(const World *world, const char *address);

// Where anyone stands in their interior, as things are.
Vec2 cast_post(const World *world, const Person *person);
