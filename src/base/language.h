// The language that words are shown in. It is for display alone: the story and the world always
// hold the original, so no rule, save or hash can depend on it.
//
// The game's own words pass through TR, as a whole sentence or label. A sentence is never joined
// from pieces, since their order differs by language. What varies is a named placeholder: "Bound
// for {system}".
//
// A story's text is looked up by its address when it is drawn, filled in, or used to fill something
// in. So only code that copies or joins it needs to call language_passage first.
#pragma once

#include "base/conventions.h"
#include "base/phrasebook.h"

typedef struct {
    const char *code;
    const Conventions *conventions;
    Phrasebook interface, story;
} Language;

// It is borrowed. NULL is the original of everything. Returns the one that was in use.
const Language *language_use(const Language *language);
const char *language_code(void);

// Each takes literals only, so that xgettext can collect them.
#define TR(english) language_text(english)
#define TR_PLURAL(one, many, count) language_plural(one, many, count)
// For a word with more than one sense.
#define TR_IN(context, english) language_text(context CONTEXT_JOINT english)
// For a table. Pass the entry to language_text when it is shown.
#define TR_LATER(english) english
#define TR_LATER_IN(context, english) (context CONTEXT_JOINT english)

const char *language_text(const char *english);
const char *language_plural(const char *one, const char *many, int64_t count);

// The translation of a text that lies in the story. Any other, or NULL, is returned as it is.
const char *language_passage(const char *text);
// The rule of that translation's plurals, or NULL when it has none.
const char *language_passage_rule(const char *text);
// The same for a name that may be a copy, as those in the world are. One that is made of two, with
// a space between, is translated as those are.
const char *language_name(Arena *arena, const char *name);
// Joins texts with the language's comma, or with `separator` if that is not NULL.
const char *language_list(Arena *arena, Texts items, const char *separator);

// 1234567 as "1,234,567".
const char *language_number(Arena *arena, int64_t number);
// With just so many `places`; or, for -1, with as many as it needs, to six figures.
const char *language_decimal(Arena *arena, double number, int places);
const char *language_percent(Arena *arena, double percent, int places);
// The local date and time, from seconds since 1970.
const char *language_time(Arena *arena, double seconds);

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
