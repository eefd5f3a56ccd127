#include "art/stations/outposts.h"

static const Color STEEL = {0x8E, 0x9A, 0xAC, 255}, SHADOW = {0x14, 0x1A, 0x26, 255},
                   PANEL = {0x2C, 0x4E, 0x8C, 255}, WINDOW = {0xFF, 0xD0, 0x80, 255};
static const double EDGE = 0.03;

static void plate(cairo_t *cr, Rect box, Color color) {
    brush_round_rect(cr, box, 0.04);
    brush_fill(cr, color);
    brush_round_rect(cr, (Rect){box.x, box.y, box.w, box.h / 3}, 0.04);
    brush_fill(cr, color_shade(color, 0.18));
    brush_round_rect(cr, box, 0.04);
    brush_stroke(cr, SHADOW, EDGE);
}

static void disc(cairo_t *cr, Vec2 at, double radius, Color color) {
    cairo_new_path(cr);
    cairo_arc(cr, at.x, at.y, radius, 0, radians(360));
    brush_color(cr, color);
    cairo_fill_preserve(cr);
    brush_stroke(cr, SHADOW, EDGE);
}

static void strut(cairo_t *cr, Vec2 from, Vec2 to, Color color, double width) {
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
    brush_stroke(cr, color, width);
}

void paint_cache(cairo_t *cr, Color color, uint64_t seed) {
    enum { CRATES = 7 };
    Random random = {seed};
    for (int i = CRATES - 1; i >= 0; i--) {
        const Vec2 at = vec_scale(vec_from_heading(60 * i), i ? 0.55 : 0);
        cairo_save(cr);
        cairo_translate(cr, at.x, at.y);
        cairo_rotate(cr, random_between(&random, -0.5, 0.5));
        plate(cr, rect_around(vec(0, 0), 0.56, 0.46),
              color_shade(i % 3 ? color : STEEL, random_between(&random, -0.25, 0.1)));
        strut(cr, vec(0, -0.23), vec(0, 0.23), color_fade(SHADOW, 0.6), 0.05);
        cairo_restore(cr);
    }
    for (int i = 0; i < 6; i++) {
        const Vec2 way = vec_scale(vec_from_heading(30 * i + 10), 0.85);
        strut(cr, way, vec_scale(way, -1), color_fade(color_hex(0xE8DCC0), 0.7), 0.02);
    }
}

void paint_buoy(cairo_t *cr, Color color) {
    for (int vane = 0; vane < 3; vane++) {
        cairo_save(cr);
        cairo_rotate(cr, radians(120 * vane));
        strut(cr, vec(0, 0), vec(0, -1.05), STEEL, 0.06);
        plate(cr, (Rect){-0.17, -1, 0.34, 0.52}, PANEL);
        cairo_restore(cr);
    }
    disc(cr, vec(0, 0), 0.38, color);
    disc(cr, vec(0, 0), 0.22, STEEL);
    disc(cr, vec(0, 0), 0.09, WINDOW);
}

void paint_hut(cairo_t *cr, Color color) {
    strut(cr, vec(0.2, 0), vec(0.75, -0.6), STEEL, 0.03);
    plate(cr, (Rect){0.5, -0.78, 0.42, 0.22}, PANEL);
    plate(cr, (Rect){-0.5, -0.12, 0.75, 0.36}, color);
    disc(cr, vec(-0.2, -0.28), 0.24, color_hex(0x7FB59A));
    for (int i = 0; i < 3; i++) plate(cr, (Rect){-0.42 + 0.22 * i, 0.03, 0.13, 0.12}, WINDOW);
}

void paint_beacon(cairo_t *cr, Color color) {
    enum { LEGS = 6 };
    for (int leg = 0; leg < LEGS; leg++) {
        const Vec2 foot = vec_from_heading(360.0 * leg / LEGS),
                   next = vec_from_heading(360.0 * (leg + 1) / LEGS);
        strut(cr, foot, next, SHADOW, 0.1);
        strut(cr, foot, next, STEEL, 0.05);
        strut(cr, vec_scale(foot, 0.3), foot, STEEL, 0.06);
        strut(cr, vec_scale(foot, 0.4), vec_scale(next, 0.95), color_shade(STEEL, -0.3), 0.025);
    }
    for (int leg = 0; leg < LEGS; leg++)
        disc(cr, vec_from_heading(360.0 * leg / LEGS), 0.11, leg % 2 ? color : STEEL);
    disc(cr, vec(0, 0), 0.46, color);
    for (int ring = 0; ring < 3; ring++)
        disc(cr, vec(0, 0), 0.35 - 0.1 * ring, color_shade(color_hex(0x3A5068), 0.12 * ring));
}
