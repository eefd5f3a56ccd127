// The plain shapes of the interface: blips, arrows, brackets.
#pragma once

#include "art/brush.h"

typedef enum {
    MARK_DOT,
    MARK_GLOW,
    MARK_RING,
    MARK_FOOT_RING,
    MARK_SQUARE,
    MARK_DIAMOND,
    MARK_ARROW,
    MARK_BRACKETS,
    MARK_TICK,
    MARK_CROSS
} MarkShape;

// It stays within `radius`, give or take a line's width. An arrow points up.
void paint_mark(cairo_t *cr, MarkShape shape, double radius, Color color);
