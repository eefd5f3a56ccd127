// Which locks can stand between the start and a system. A pocket is a part of the map that has one
// way in, so a lock inside it bears only on what is inside it too.
#pragma once

#include "story/story.h"

// Each is by a system's place in the story, and a pocket goes by that of its first system.
typedef struct {
    int *innermost; // the smallest pocket that it is in
    int *mouth;     // of a pocket: the system outside it that is the one way in, or NO_POCKET
    bool *is_near;  // it can be reached with every lock and gate shut
    int *depth;     // steps from the start, in the order that they were walked
} Pockets;

enum { NO_POCKET = -1 };

Pockets pockets_find(Arena *arena, const Story *story);
