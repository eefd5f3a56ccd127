// Fills in {pilot}, {count:NAME} and {key:ACTION} in a story's text. What is filled in is never
// looked at again, so a pilot who calls themselves "{pilot}" stays that.
#pragma once

#include "world/world.h"

// The name of the key that is bound to an action, or NULL for no such action.
typedef const char *KeyNamer(const char *action);

// NULL gives "".
const char *wording_fill(Arena *arena, const World *world, const char *text, KeyNamer *key_name);
// Fills in only the counters, for a message that should go on saying what it said.
const char *wording_freeze(Arena *arena, const World *world, const char *text);
