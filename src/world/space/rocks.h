// Asteroid fields. Space has no edge, so rocks exist only in the chunks around the pilot and around
// the field's middle, where the miners work. A chunk is filled as it comes near, and refills
// slowly.
#pragma once

#include "world/state/world.h"

#define CHUNK_SIZE 800.0

// Fills the field of a system that the pilot has just come to.
void rocks_open(World *world);
void rocks_step(World *world);
Drifter *rock_add(World *world, const AsteroidKind *kind, Vec2 at);
// What is left of it, from 0 to 1.
double rock_soundness(const Drifter *rock);
// A large rock that breaks splits, and a small one sets its yield loose. Either moves the drifters.
void rock_hit(World *world, Drifter *rock, double damage, Vec2 at);
