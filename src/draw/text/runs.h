// One line of text, cut into runs that each have one face, script, direction and slant, and so can
// be shaped whole. They are in the order that they are seen, from left to right.
#pragma once

#include <cairo.h>

#include "base/color.h"
#include "draw/text/fonts.h"

enum { LONGEST_LINE = 300 }; // characters; no line has room for more

typedef struct {
    const char *text; // with any marks of emphasis
    TypeStyle style;
    bool is_right_to_left; // its paragraph is
} TextLine;

// Of its first paragraph. It goes by most of the words, since the first may be a name in any
// script, unless it starts with a mark of direction.
bool text_is_right_to_left(const char *text);
// Its width. The arena is for scratch.
int line_pixels(Fonts *fonts, Arena *arena, TextLine line);
// NULL if it has nothing to show. `overhang` is how far the picture rises above the top of its
// style's own face.
cairo_surface_t *line_bake(Fonts *fonts, Arena *arena, TextLine line, Color color, int *overhang);
