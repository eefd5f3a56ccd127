// Writes Graphviz DOT. Nodes are numbered and labels are HTML, which an author's words enter only
// through `dot_words`, so nothing that they write is taken for markup.
#pragma once

#include <stdio.h>

#include "base/text.h"

typedef struct {
    Arena arena;
    FILE *out;
    int ids; // how many have been given out
} Dot;

void dot_begin(Dot *dot);
// Frees it too.
void dot_end(Dot *dot);

// A framed and titled group of nodes.
void dot_begin_chart(Dot *dot, const char *title);
void dot_end_chart(Dot *dot);

// `text` as lines of a label: escaped, wrapped, and cut short past `most` characters.
const char *dot_words(Dot *dot, const char *text, int most);
// The same, in that colour and smaller.
const char *dot_aside(Dot *dot, const char *text, const char *color);
// The same, in bold.
const char *dot_heading(Dot *dot, const char *text);
