// The numbers that a story's text can show, as {day} or {count:NAME}. words/placeholders.c puts
// them into the text.
#pragma once

#include "world/state/world.h"

// A pair of braces in a text. `name` is what is between them, or NULL when there is no such pair.
typedef struct {
    const char *name;
    const char *start, *end; // `end` is just past the closing brace
} Placeholder;

Placeholder placeholder_first(Arena *arena, const char *text);
// False for a name that is no number.
bool placeholder_number(const World *world, const char *name, int64_t *number);
