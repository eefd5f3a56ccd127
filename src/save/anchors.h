// Two things in a world go by the story's wording: a stage with no id is known by its text, and a
// flag such as `talked_to:NAME` holds a name. Anchors note what else those were when the game was
// saved, so that it finds its place again after the author has reworded them.
#pragma once

#include "world/state/world.h"

// The current stage of a mission.
typedef struct {
    const char *mission;
    int index, count; // among the mission's stages
    uint64_t goal;    // a hash of its conditions
} StageAnchor;

// Someone whom a flag names.
typedef struct {
    const char *key; // made of ids
    const char *name;
} NameAnchor;

typedef struct {
    LIST(StageAnchor) stages;
    LIST(NameAnchor) names;
} Anchors;

extern const Record anchors_record;

Anchors anchors_of(Arena *arena, const World *world);
// For a world that has been read and not yet bound. `anchors` is NULL for a save that has none,
// which leaves a stage's position and a face's seed to go by.
void anchors_follow(World *world, const Story *story, const Anchors *anchors);
