// The state document: what a script can assert on.
#pragma once

#include "app/app.h"

Json *state_document(Arena *arena, const App *app);
// The part of any document at a dotted path, or NULL.
const Json *state_descend(Arena *arena, const Json *json, const char *path);
// The same of the state document, where what is missing is null.
const Json *state_at(Arena *arena, const App *app, const char *path);
