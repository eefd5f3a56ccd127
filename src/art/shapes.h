// Private to the deck, figure and prop painters, whose pictures are many small flat marks.
// Each is one of the brush's shapes, filled or stroked at once.
#pragma once

#include "art/brush.h"

#define LAMPLIGHT color_hex(0xFFD9A0)

static inline Color highlight_color(double opacity) {
    return color_fade(color_hex(0xFFFFFF), opacity);
}

static inline Color shadow_color(double opacity) {
    return color_fade(color_hex(0x070A14), opacity);
}

// A number in [low, high) that depends only on the seed and on `which` of its numbers is wanted.
static inline double seeded_between(uint64_t seed, int which, double low, double high) {
    return random_between(&(Random){hash_number(seed, (uint64_t)which)}, low, high);
}

// The same, for a choice in [0, count).
static inline int seeded_below(uint64_t seed, int which, int count) {
    return random_below(&(Random){hash_number(seed, (uint64_t)which)}, count);
}

// One colour from an array of 0xRRGGBB.
#define SEEDED_COLOR(seed, which, palette)                                                         \
    color_hex((palette)[seeded_below(seed, which, COUNT_OF(palette))])

static inline void shape_rect(cairo_t *cr, Rect rect, Color color) {
    cairo_rectangle(cr, rect.x, rect.y, rect.w, rect.h);
    brush_fill(cr, color);
}

static inline void shape_round_rect(cairo_t *cr, Rect rect, double radius, Color color) {
    brush_round_rect(cr, rect, radius);
    brush_fill(cr, color);
}

// Shaded from top to bottom.
static inline void shape_panel(cairo_t *cr, Rect rect, double radius, Color top, Color bottom) {
    brush_round_rect(cr, rect, radius);
    brush_linear(cr, vec(0, rect.y), top, vec(0, rect.y + rect.h), bottom);
    cairo_fill(cr);
}

static inline void shape_oval(cairo_t *cr, Vec2 center, double rx, double ry, Color color) {
    brush_ellipse(cr, center, rx, ry);
    brush_fill(cr, color);
}

static inline void shape_ring(cairo_t *cr, Vec2 center, double rx, double ry, double width,
                              Color color) {
    brush_ellipse(cr, center, rx, ry);
    brush_stroke(cr, color, width);
}

static inline void shape_line(cairo_t *cr, Vec2 from, Vec2 to, double width, Color color) {
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
    brush_stroke(cr, color, width);
}

// Continues the path from `from` to `to`, bent toward `pull`.
static inline void shape_bend(cairo_t *cr, Vec2 from, Vec2 pull, Vec2 to) {
    const Vec2 first = vec_lerp(from, pull, 2.0 / 3), second = vec_lerp(to, pull, 2.0 / 3);
    cairo_line_to(cr, from.x, from.y);
    cairo_curve_to(cr, first.x, first.y, second.x, second.y, to.x, to.y);
}

static inline void shape_curve(cairo_t *cr, Vec2 from, Vec2 pull, Vec2 to, double width,
                               Color color) {
    shape_bend(cr, from, pull, to);
    brush_stroke(cr, color, width);
}

// Adds a polygon with its corners rounded away to the path. A corner given twice stays sharp.
static inline void shape_outline(cairo_t *cr, const Vec2 *corners, int count) {
    cairo_new_sub_path(cr);
    for (int i = 0; i < count; i++)
        shape_bend(cr, vec_lerp(corners[(i + count - 1) % count], corners[i], 0.5), corners[i],
                   vec_lerp(corners[i], corners[(i + 1) % count], 0.5));
    cairo_close_path(cr);
}

// Each fills an array of corners: a blob is rounded, a facet is not.
#define SHAPE_BLOB(cr, corners, color)                                                             \
    (shape_outline(cr, corners, COUNT_OF(corners)), brush_fill(cr, color))
#define SHAPE_POLYGON(cr, corners, color)                                                          \
    (brush_polygon(cr, corners, COUNT_OF(corners)), brush_fill(cr, color))

// Saves the context, and makes strokes round. End with cairo_restore.
static inline void shape_begin(cairo_t *cr) {
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
}

// A faceted rock that stands on `foot`, lit from the upper left.
static inline void shape_rock(cairo_t *cr, Vec2 foot, double radius, double height, Color color,
                              uint64_t seed) {
    static const Vec2 corners[] = {{-0.95, -0.05}, {-0.88, -0.55}, {-0.45, -0.95},
                                   {0.35, -0.95},  {0.85, -0.6},   {0.95, -0.05},
                                   {0.2, 0.06},    {0.2, -0.58},   {-0.4, -0.55}};
    Vec2 at[COUNT_OF(corners)];
    for (int i = 0; i < COUNT_OF(corners); i++)
        at[i] = vec(foot.x + radius * (corners[i].x + seeded_between(seed, i, -0.16, 0.16)),
                    foot.y + height * corners[i].y * seeded_between(seed, -1 - i, 0.84, 1.1));
    const Vec2 top[] = {at[1], at[2], at[3], at[4], at[7], at[8]};
    const Vec2 side[] = {at[7], at[4], at[5], at[6]};
    brush_polygon(cr, at, 7);
    brush_fill(cr, color);
    SHAPE_POLYGON(cr, top, color_shade(color, 0.14));
    SHAPE_POLYGON(cr, side, color_shade(color, -0.28));
}
