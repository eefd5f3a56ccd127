// What is being said: the answer to the last reply and then the node's own speeches, one at a time.
#pragma once

#include "world/state/world.h"

typedef struct {
    const Speech *speech; // NULL when there is nothing that can be said
    const Line *line;
    int place;     // among the answer's speeches and the node's
    bool has_more; // another follows, before any reply
} Saying;

Saying saying_now(const World *world);
// The reply that led here, if it has an answer or was a check. Otherwise NULL.
const Option *saying_reply(const World *world);
// How many times that line was said before.
int64_t saying_turn(const World *world, const Line *line);
// Counts what was being said as heard, and moves on to the next speech.
void saying_finish(World *world);
