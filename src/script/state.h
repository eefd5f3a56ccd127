// The state document: what a script can assert on.
#pragma once

#include "screens/app.h"

Json *state_document(Arena *arena, const App *app);
// The part at a dotted path. What is missing is null.
const Json *state_at(Arena *arena, const App *app, const char *path);
