#include "art/logo.h"

#include "art/shapes.h"

#define GOLD color_hex(0xF4B860)

static const double CAP_HEIGHT = 62, STEM = 12.5, SLANT = 0.18, TRACKING = 11;

// Lines through the middle of its strokes. They run past the top and the foot, and are cut there.
typedef struct {
    double width;
    Vec2 strokes[2][8]; // each ends at the first point that is zero
} Letter;

static const Letter F = {48, {{{6, 70}, {6, 6}, {50, 6}}, {{6, 34}, {41, 34}}}};
static const Letter A = {62, {{{2, 72}, {31, 3}, {60, 72}}}};
static const Letter R = {
    56, {{{6, 70}, {6, 6}, {40, 6}, {49, 14}, {49, 27}, {40, 35}, {6, 35}}, {{30, 35}, {56, 72}}}};
static const Letter H = {56, {{{6, -8}, {6, 70}, {6, 32}, {50, 32}}, {{50, -8}, {50, 70}}}};
static const Letter U = {56, {{{6, -8}, {6, 46}, {16, 56}, {40, 56}, {50, 46}, {50, -8}}}};
static const Letter L = {46, {{{6, -8}, {6, 56}, {48, 56}}}};

static void trace_letter(cairo_t *cr, const Letter *letter, double x) {
    for (int i = 0; i < COUNT_OF(letter->strokes); i++) {
        cairo_new_sub_path(cr);
        for (const Vec2 *point = letter->strokes[i]; point->x != 0; point++)
            cairo_line_to(cr, x + point->x, point->y);
    }
}

static void paint_dart(cairo_t *cr, const Vec2 corners[4], Color lit, Color shaded) {
    brush_polygon(cr, corners, 4);
    brush_fill(cr, lit);
    brush_polygon(cr, corners, 3);
    brush_fill(cr, shaded);
}

void paint_logo(cairo_t *cr) {
    static const Letter *const name[] = {&F, &A, &R, &H, &A, &U, &L};
    static const Vec2 ship[] = {{496, 84}, {462, 97}, {470, 84}, {462, 71}};
    static const Vec2 wake[] = {{0, 83.4}, {462, 81.5}, {462, 86.5}, {0, 84.6}};
    cairo_save(cr);
    cairo_transform(cr, &(cairo_matrix_t){1, 0, -SLANT, 1, SLANT * CAP_HEIGHT + 2, 6});
    cairo_rectangle(cr, -STEM, 0, LOGO_BOUNDS.w, CAP_HEIGHT);
    cairo_clip(cr);
    double x = 0;
    for (int i = 0; i < COUNT_OF(name); i++) {
        if (name[i] == &A && name[i - 1] == &F) x -= TRACKING; // it tucks under the arms
        trace_letter(cr, name[i], x);
        x += name[i]->width + TRACKING;
    }
    cairo_set_line_width(cr, STEM);
    brush_linear(cr, vec(0, CAP_HEIGHT / 3), color_hex(0xFFFFFF), vec(0, CAP_HEIGHT),
                 color_hex(0x9CC4E8));
    cairo_stroke(cr);
    cairo_restore(cr);

    brush_polygon(cr, wake, COUNT_OF(wake));
    brush_linear(cr, wake[0], color_fade(GOLD, 0.25), wake[1], GOLD);
    cairo_fill(cr);
    paint_dart(cr, ship, color_shade(GOLD, 0.6), GOLD);
}

void paint_emblem(cairo_t *cr) {
    static const Vec2 ship[] = {{84, 18}, {62, 66}, {54, 45}, {32, 36}};
    cairo_save(cr);
    brush_round_rect(cr, (Rect){4, 4, 92, 92}, 20);
    cairo_clip(cr);
    brush_linear(cr, vec(0, 0), color_hex(0x2A2460), vec(60, 100), color_hex(0x070B18));
    cairo_paint(cr);
    brush_ellipse(cr, vec(82, 108), 48, 48);
    brush_linear(cr, vec(56, 62), color_hex(0x5FD0E8), vec(84, 104), color_hex(0x123C78));
    cairo_fill(cr);
    shape_bend(cr, vec(10, 98), vec(16, 64), vec(46, 42));
    shape_bend(cr, vec(54, 52), vec(26, 68), vec(10, 98));
    brush_fill(cr, GOLD);
    paint_dart(cr, ship, highlight_color(1), color_hex(0xB4C6E0));
    shape_oval(cr, vec(22, 22), 2, 2, highlight_color(1));
    cairo_restore(cr);
}
