// Why something in a story is not on offer, in words for its author.
#pragma once

#include "story/mentions.h"
#include "world/state/world.h"

typedef struct {
    const char *text;
    Where where;
} Obstacle;

typedef LIST(Obstacle) Obstacles;

// Each adds to `found`. One that adds nothing has found nothing in the way.
void obstacles_in_gate(Arena *arena, Obstacles *found, const World *world, const Gate *gate);
void obstacles_in_effects(Arena *arena, Obstacles *found, const World *world, Effects effects);
// To its person being there, its conversation coming to its node, and its option or dispatch.
void obstacles_in_context(Arena *arena, Obstacles *found, const World *world,
                          MentionContext context);
