// The numbers that a story's text can show, as {day} or {count:NAME}. words/placeholders.c puts
// them into the text.
#pragma once

#include "story/markup.h"
#include "world/state/world.h"

// A pair of braces in a text. `name` is what is between them, or NULL when there is no such pair.
typedef struct {
    const char *name;
    const char *start, *end; // `end` is just past the closing brace
} Placeholder;

Placeholder placeholder_first(Arena *arena, const char *text);
// False for a name that is no number.
bool placeholder_number(const World *world, const char *name, int64_t *number);
// What an {if} or a {plural} goes by, under the name that a message keeps it by.
const char *markup_number_name(Arena *arena, const Markup *markup);
bool markup_number(const World *world, const Markup *markup, int64_t *number);
