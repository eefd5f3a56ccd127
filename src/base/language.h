// Every word that the game itself shows to a player passes through here, as a whole sentence or
// label, so that it can be shown in another language. A story's own text does not.
//
// A sentence is never joined from pieces, since their order differs by language. What varies is a
// named placeholder: "Bound for {system}".
#pragma once

#include "base/text.h"

// Each takes literals only, so that a tool can collect them.
#define TR(english) language_text(english)
#define TR_PLURAL(one, many, count) language_plural(one, many, count)
// For a table. Pass the entry to language_text when it is shown.
#define TR_LATER(english) english

const char *language_text(const char *english);
const char *language_plural(const char *one, const char *many, int64_t count);

// What stands for one placeholder: its text or, with none, its number.
typedef struct {
    const char *name;
    const char *text;
    int64_t number;
} Argument;

// As in FILL(arena, TR("{pilot}, day {day}"), {"pilot", name}, {"day", .number = day}).
#define FILL(arena, pattern, ...)                                                                  \
    language_fill(arena, pattern, (const Argument[]){__VA_ARGS__, {0}})

// `arguments` end with one that has no name. Braces that name none of them stay as they are, and an
// argument's own text is never searched.
const char *language_fill(Arena *arena, const char *pattern, const Argument *arguments);
