// Fills in {pilot}, {count:NAME}, {key:ACTION} and their like in a story's text, and carries out
// its markup. What is filled in is never looked at again, so a pilot who calls themselves "{pilot}"
// stays that.
#pragma once

#include "world/state/world.h"

// The name of the key that is bound to an action, or NULL for no such action.
typedef const char *KeyNamer(const char *action);

// For each of these, a text of NULL gives "".
const char *placeholders_fill(Arena *arena, const World *world, const char *text,
                              KeyNamer *key_name);
// Fills in only what can change, for a line that should go on saying what it said.
const char *placeholders_freeze(Arena *arena, const World *world, const char *text);
// The same, for a line that has been said `turn` times before.
const char *placeholders_at_turn(Arena *arena, const World *world, const char *text, int64_t turn);
// The same, with the values that they had when the message was sent.
const char *placeholders_recall(Arena *arena, const World *world, const char *text,
                                const Message *message);
