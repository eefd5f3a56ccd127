// What each section of a built wall looks like: a station's, in its culture's style, or a street's.
#include "art/deck/parts.h"

static void paint_glint(cairo_t *cr, Rect pane) {
    const double x = pane.x + pane.w * 0.45, bottom = pane.y + pane.h, unit = pane.w / 5;
    const Vec2 streak[] = {
        {x, pane.y}, {x + unit, pane.y}, {x - unit * 0.4, bottom}, {x - unit * 1.4, bottom}};
    SHAPE_POLYGON(cr, streak, highlight_color(0.07));
}

// The pane is the path. Where there is space outside, it is cut out, so that the sky shows through.
static void glaze(cairo_t *cr, const WallBay *bay, Rect pane) {
    const Color glass = bay->deck->colors.glass_color;
    brush_color(cr, color_shade(bay->deck->colors.wall_color, 0.2));
    cairo_set_line_width(cr, 3.2);
    cairo_stroke_preserve(cr);
    if (deck_is_in_space(bay->deck)) {
        cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
        brush_linear(cr, vec(0, pane.y), shadow_color(0.3), vec(0, pane.y + pane.h),
                     color_fade(color_hex(0x3A6AB0), 0.25));
    } else {
        brush_linear(cr, vec(0, pane.y), color_shade(glass, -0.7), vec(0, pane.y + pane.h),
                     color_shade(glass, -0.4));
    }
    cairo_fill(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
}

static void paint_viewport(cairo_t *cr, const WallBay *bay) {
    const Rect pane = {-bay->width / 2 + 7, -44, bay->width - 14, 26};
    brush_round_rect(cr, pane, 4);
    glaze(cr, bay, pane);
    paint_glint(cr, pane);
}

static void paint_porthole(cairo_t *cr, const WallBay *bay) {
    brush_ellipse(cr, vec(0, -30), 10, 10);
    glaze(cr, bay, (Rect){-10, -40, 20, 20});
    shape_curve(cr, vec(-6, -31), vec(-5, -35), vec(-1, -36), 1, highlight_color(0.2));
}

static void paint_vent(cairo_t *cr, const WallBay *bay) {
    shape_round_rect(cr, (Rect){-12, -41, 24, 19}, 2, shadow_color(0.25));
    for (int i = 0; i < 5; i++)
        shape_rect(cr, (Rect){-9.5, -38.6 + i * 3.2, 19, 1.4},
                   color_shade(bay->deck->colors.wall_color, 0.1));
}

static void paint_readout(cairo_t *cr, const WallBay *bay) {
    const Color trim = bay->deck->colors.wall_trim_color;
    shape_round_rect(cr, (Rect){-12, -40, 24, 17}, 2,
                     color_shade(bay->deck->colors.wall_color, -0.55));
    shape_rect(cr, (Rect){-10, -38, 20, 13}, color_shade(trim, -0.76));
    for (int i = 0; i < 4; i++)
        shape_rect(cr, (Rect){-8, -36.3 + i * 2.8, seeded_between(bay->seed, 10 + i, 5, 16), 1.1},
                   color_fade(i ? trim : LAMPLIGHT, 0.75));
}

static void paint_bulkhead(cairo_t *cr, const WallBay *bay) {
    const double left = -bay->width / 2;
    if (bay->number > 0) {
        shape_rect(cr, (Rect){left - 2, -WALL_HEIGHT, 4, WALL_HEIGHT}, highlight_color(0.07));
        shape_rect(cr, (Rect){left + 2, -WALL_HEIGHT, 1, WALL_HEIGHT}, shadow_color(0.3));
    }
    if (!bay->is_free) return;
    shape_rect(cr, (Rect){-7, -48.4, 14, 1.3}, color_fade(LAMPLIGHT, 0.75));
    if ((bay->wall_seed + (uint64_t)bay->number) % 4)
        paint_viewport(cr, bay);
    else if (seeded_below(bay->seed, 0, 2))
        paint_readout(cr, bay);
    else
        paint_vent(cr, bay);
}

static bool is_every(const WallBay *bay, uint64_t nth) {
    return bay->is_free && (bay->wall_seed + (uint64_t)bay->number) % nth == 0;
}

// A strip across the whole bay, `low` above the floor.
static Rect course(const WallBay *bay, double low, double height) {
    return (Rect){-bay->width / 2, -low - height, bay->width, height};
}

static void paint_pipework(cairo_t *cr, const WallBay *bay) {
    static const struct { double low, girth; } runs[] = {{42, 6}, {13, 4.5}};
    const Color metal = color_shade(bay->deck->colors.metal_color, -0.2);
    if (is_every(bay, 2)) {
        paint_porthole(cr, bay);
    } else if (bay->is_free) {
        shape_round_rect(cr, (Rect){-3, -44, 6, 30}, 0, color_shade(metal, -0.25));
        shape_ring(cr, vec(0, -29), 5.5, 5.5, 1.6, color_hex(0xB8483C));
        shape_line(cr, vec(-5, -29), vec(5, -29), 1, color_hex(0xB8483C));
    }
    for (int i = 0; i < COUNT_OF(runs); i++) {
        const Rect pipe = course(bay, runs[i].low, runs[i].girth);
        shape_panel(cr, pipe, 0, color_shade(metal, 0.1), color_shade(metal, -0.55));
        shape_rect(cr, (Rect){pipe.x, pipe.y - 1, 3, pipe.h + 2}, color_shade(metal, -0.3));
    }
}

static void paint_girders(cairo_t *cr, const WallBay *bay) {
    const Color steel = color_shade(bay->deck->colors.wall_color, 0.16);
    const double half = bay->width / 2;
    shape_rect(cr, course(bay, 16, 32), shadow_color(0.3));
    if (is_every(bay, 3)) paint_viewport(cr, bay);
    for (int side = -1; side <= 1 && !is_every(bay, 3); side += 2)
        shape_line(cr, vec(side * (half - 2), -17), vec(side * (2 - half), -47), 2.4,
                   color_shade(steel, -0.2 + 0.1 * side));
    shape_rect(cr, (Rect){-half, -WALL_HEIGHT, 4.5, WALL_HEIGHT}, steel);
    for (int i = 0; i < 5; i++) {
        const double x = bay->width * i / 5 - half;
        const Vec2 stripe[] = {{x + 3, -16}, {x + 8, -16}, {x + 5, -11}, {x, -11}};
        SHAPE_POLYGON(cr, stripe, color_fade(bay->deck->colors.wall_trim_color, 0.6));
    }
}

static void paint_tiling(cairo_t *cr, const WallBay *bay) {
    enum { ACROSS = 5, UP = 3 };
    shape_rect(cr, course(bay, 0, WALL_HEIGHT), highlight_color(0.1));
    for (int i = 0; i < ACROSS * UP; i++) {
        const int row = i / ACROSS;
        shape_rect(cr,
                   rect_inset((Rect){bay->width * ((double)(i % ACROSS) / ACROSS - 0.5),
                                     -7.0 * (row + 1), bay->width / ACROSS, 7},
                              0.4),
                   highlight_color(0.14));
    }
    if (is_every(bay, 2)) {
        paint_viewport(cr, bay);
    } else if (bay->is_free) {
        shape_rect(cr, (Rect){-8, -44, 16, 19}, color_hex(0xDDE2E0));
        shape_oval(cr, vec(0, -37.5), 3.6, 3.6,
                   color_shade(bay->deck->colors.wall_trim_color, -0.3));
        for (int i = 0; i < 2; i++)
            shape_rect(cr, (Rect){-5, -31.5 + 2.6 * i, 10, 1}, shadow_color(0.5));
    }
}

static void paint_panelling(cairo_t *cr, const WallBay *bay) {
    for (int i = 0; i < 2; i++)
        shape_rect(cr, (Rect){(i - 1) * bay->width / 2 + 2, -20, bay->width / 2 - 4, 9},
                   shadow_color(0.25));
    shape_rect(cr, course(bay, 22, 1.6), highlight_color(0.16));
    shape_rect(cr, (Rect){-bay->width / 2, -WALL_HEIGHT, 3, WALL_HEIGHT}, highlight_color(0.08));
    if (is_every(bay, 2)) {
        const Rect canvas = {-11, -44, 22, 16};
        shape_rect(cr, rect_inset(canvas, -1.6), color_hex(0xB8904C));
        shape_panel(cr, canvas, 0, color_hex(0x22345A), color_hex(0x8A5A58));
        shape_oval(cr, vec(seeded_between(bay->seed, 0, -5, 5), -37), 4, 4, color_hex(0xE0C090));
        shape_rect(cr, (Rect){-11, -32, 22, 4}, shadow_color(0.6));
    } else if (bay->is_free) {
        brush_glow(cr, vec(0, -37), 17, color_fade(LAMPLIGHT, 0.6));
        shape_round_rect(cr, (Rect){-2.6, -41, 5.2, 8}, 2, color_shade(LAMPLIGHT, 0.4));
        shape_rect(cr, (Rect){-1, -33, 2, 4}, color_hex(0xB8904C));
    }
}

static void paint_arch(cairo_t *cr, const WallBay *bay) {
    static const uint32_t stains[] = {0xE05868, 0xF0B850, 0x5890E8, 0x58C098, 0xA870E0};
    shape_panel(cr, (Rect){-bay->width / 2, -WALL_HEIGHT, 7, WALL_HEIGHT}, 0, highlight_color(0.2),
                highlight_color(0.06));
    if (!bay->is_free) return;
    cairo_save(cr);
    cairo_translate(cr, 3.5, 0);
    cairo_move_to(cr, -10, -15);
    shape_bend(cr, vec(-10, -33), vec(-10, -42), vec(0, -48));
    shape_bend(cr, vec(0, -48), vec(10, -42), vec(10, -33));
    cairo_line_to(cr, 10, -15);
    cairo_close_path(cr);
    brush_color(cr, shadow_color(0.7));
    cairo_set_line_width(cr, 2.4);
    cairo_stroke_preserve(cr);
    cairo_clip_preserve(cr);
    cairo_fill(cr);
    for (int i = 0; i < 15; i++) {
        const int row = i / 3;
        shape_rect(cr, (Rect){-10 + 6.8 * (i % 3), -48 + 6.7 * row, 6, 5.9},
                   color_fade(SEEDED_COLOR(bay->seed, i, stains), 0.85));
    }
    cairo_restore(cr);
}

static void paint_vines(cairo_t *cr, const WallBay *bay) {
    enum { STRANDS = 5 };
    if (bay->is_free) paint_viewport(cr, bay);
    for (int i = 0; i < STRANDS; i++) {
        const double x = bay->width * ((double)i / STRANDS - 0.46);
        const int leaves = 2 + seeded_below(bay->seed, i, i % (STRANDS - 1) ? 3 : 8);
        for (int leaf = 0; leaf < leaves; leaf++)
            shape_oval(cr, vec(x + (leaf % 2 ? 2 : -2), 3 - WALL_HEIGHT + 3.8 * leaf), 3.4, 2.5,
                       color_shade(color_hex(0x58A860),
                                   seeded_between(bay->seed, 10 * i + leaf, -0.45, 0.1)));
    }
}

static void paint_ruin(cairo_t *cr, const WallBay *bay) {
    const uint64_t seed = bay->seed;
    const double x = seeded_between(seed, 0, -8, 8);
    shape_rect(cr, (Rect){-bay->width / 2, -WALL_HEIGHT, 1.4, WALL_HEIGHT}, shadow_color(0.5));
    for (int i = 0; i < 3; i++)
        shape_panel(cr,
                    (Rect){seeded_between(seed, 1 + i, -0.45, 0.3) * bay->width, -WALL_HEIGHT, 6,
                           seeded_between(seed, 4 + i, 15, 44)},
                    0, color_fade(color_hex(0x8A4828), 0.4), color_fade(color_hex(0x8A4828), 0));
    if (is_every(bay, 3)) {
        const Vec2 breach[] = {{x - 13, -27}, {x - 6, -33},  {x - 7, -44},
                               {x + 2, -38},  {x + 12, -43}, {x + 9, -31},
                               {x + 13, -20}, {x, -23},      {x - 6, -16}};
        brush_polygon(cr, breach, COUNT_OF(breach));
        glaze(cr, bay, polygon_bounds((Points){(Vec2[]){breach[2], breach[8]}, 2, 2}));
    } else if (bay->is_free) {
        shape_rect(cr, (Rect){x - 9, -42, 18, 17}, shadow_color(0.6));
        shape_curve(cr, vec(x - 5, -40), vec(x - 3, -12), vec(x + 6, -34), 0.9,
                    color_hex(0x9A4038));
        shape_curve(cr, vec(x + 2, -40), vec(x + 5, -24), vec(x + 1, -14), 0.9,
                    color_hex(0x8A7A48));
    }
}

static void paint_lit_window(cairo_t *cr, const WallBay *bay, Rect pane, int which) {
    const Color glass = bay->deck->colors.glass_color;
    const bool is_lit = seeded_below(bay->seed, 10 + which, 4) > 0;
    if (is_lit) shape_round_rect(cr, rect_inset(pane, -3.5), 4, color_fade(glass, 0.1));
    shape_rect(cr, rect_inset(pane, -1), shadow_color(0.6));
    shape_rect(cr, pane, is_lit ? color_shade(glass, -0.12) : color_hex(0x222C44));
    shape_rect(
        cr,
        (Rect){pane.x, pane.y, pane.w, pane.h * seeded_between(bay->seed, 20 + which, 0.1, 0.6)},
        shadow_color(0.25));
    shape_rect(cr, rect_around(rect_center(pane), 0.8, pane.h), shadow_color(0.55));
    shape_rect(cr, (Rect){pane.x - 2, pane.y + pane.h + 1, pane.w + 4, 1.2}, highlight_color(0.25));
}

static void paint_shopfront(cairo_t *cr, const WallBay *bay, Color paint) {
    enum { STRIPES = 7 };
    const double width = bay->width - 14, stripe = width / STRIPES;
    paint_lit_window(cr, bay, (Rect){2 - width / 2, -31, width - 4, 19}, 0);
    shape_rect(cr, (Rect){-width / 2, -32, width, 3}, shadow_color(0.3));
    for (int i = 0; i < STRIPES; i++)
        shape_rect(cr, (Rect){i * stripe - width / 2, -41, stripe, 9},
                   i % 2 ? color_mix(paint, color_hex(0xDDD5C8), 0.7) : paint);
    shape_rect(cr, (Rect){-width / 2, -34.5, width, 2.5}, shadow_color(0.2));
}

static void paint_facade(cairo_t *cr, const WallBay *bay) {
    enum { BAYS_TO_A_HOUSE = 3 };
    static const uint32_t paints[] = {0xB5654A, 0x3F8A8C, 0xC19A55, 0x5B6FB0, 0x8E5A86, 0x668F5E};
    const int house = bay->number / BAYS_TO_A_HOUSE, part = bay->number % BAYS_TO_A_HOUSE;
    const Color paint = SEEDED_COLOR(bay->wall_seed, house, paints);
    const double left = -bay->width / 2;
    shape_rect(cr, (Rect){left, -WALL_HEIGHT, bay->width, WALL_HEIGHT}, color_fade(paint, 0.24));
    if (part == 0) {
        shape_rect(cr, (Rect){left, -WALL_HEIGHT, 1.4, WALL_HEIGHT}, shadow_color(0.55));
        shape_rect(cr, (Rect){left + 1.4, -WALL_HEIGHT, 2.4, WALL_HEIGHT}, highlight_color(0.1));
    }
    if (!bay->is_free) return;
    if (part == seeded_below(bay->wall_seed, -1 - house, BAYS_TO_A_HOUSE)) {
        paint_shopfront(cr, bay, paint);
        return;
    }
    for (int i = 0; i < 2; i++)
        paint_lit_window(cr, bay, (Rect){(i - 0.5) * bay->width * 0.44 - 5.5, -38, 11, 17}, i);
}

void paint_bay_face(cairo_t *cr, const WallBay *bay) {
    static void (*const styles[])(cairo_t *, const WallBay *) = {
        [WALLS_ANY] = paint_bulkhead,   [WALLS_PANELS] = paint_bulkhead,
        [WALLS_PIPES] = paint_pipework, [WALLS_GIRDERS] = paint_girders,
        [WALLS_TILES] = paint_tiling,   [WALLS_TIMBER] = paint_panelling,
        [WALLS_ARCHES] = paint_arch,    [WALLS_VINES] = paint_vines,
        [WALLS_ROCK] = paint_bulkhead,  [WALLS_RUINED] = paint_ruin};
    (bay->deck->interior->setting == SETTING_CITY ? paint_facade
                                                  : styles[bay->deck->colors.walls])(cr, bay);
}
