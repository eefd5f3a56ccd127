// One line of a script, split into words.
#pragma once

#include "base/text.h"

typedef struct {
    Texts words; // without their quotes
    Texts as_written;
} ScriptLine;

// NULL when it made sense, or what was expected.
const char *line_split(Arena *arena, const char *text, ScriptLine *line);
// The words from `first` up to but not including `end`, with a space between each.
const char *line_join(Arena *arena, Texts words, int first, int end);
