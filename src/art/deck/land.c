// Open ground, and whatever lies beyond a deck's walls.
#include "art/deck/parts.h"
#include "art/noise.h"

static const double MOTTLE_STEP = 5, MOTTLE_SIZE = 90;
static const double GRIT_CELL = 24, CRATER_CELL = 150, ROCK_CELL = 58, PLATE_CELL = 96;
static const double ROOF_CELL = 78, TOWN_REACH = 150; // roofs stand this far from a street
static const double SCREE_SPACING = 13;

// Paints one cell of a scatter. It may stray from the cell by the scatter's `spill`.
typedef void Scatter(cairo_t *cr, const Deck *deck, Rect cell, uint64_t seed);

static void scatter(cairo_t *cr, const Deck *deck, Rect area, double size, double spill,
                    Scatter *paint) {
    const CellRange cells = cells_over(rect_inset(area, -spill), size, size);
    const uint64_t seed = hash_number(deck->seed, (uint64_t)size);
    for (int row = cells.top; row <= cells.bottom; row++)
        for (int column = cells.left; column <= cells.right; column++)
            paint(cr, deck, (Rect){column * size, row * size, size, size},
                  cell_seed(seed, column, row));
}

static Vec2 somewhere_in(Rect cell, uint64_t seed) {
    return vec(cell.x + seeded_between(seed, 20, 0, cell.w),
               cell.y + seeded_between(seed, 21, 0, cell.h));
}

static Color mottle_at(const void *context, Vec2 at) {
    const Deck *deck = context;
    const double height =
        noise_fractal((uint32_t)deck->seed, at.x / MOTTLE_SIZE, at.y / MOTTLE_SIZE * 1.6, 4) - 0.5;
    return height > 0 ? color_fade(LAMPLIGHT, height * 0.36) : shadow_color(-height * 0.7);
}

static void paint_grit(cairo_t *cr, const Deck *deck, Rect cell, uint64_t seed) {
    const Vec2 at = somewhere_in(cell, seed);
    if (seeded_below(seed, 0, 6)) {
        shape_rect(cr, rect_around(at, seeded_between(seed, 1, 1, 3), 0.9),
                   seeded_below(seed, 2, 2) ? shadow_color(0.22) : highlight_color(0.14));
        return;
    }
    const double size = seeded_between(seed, 1, 1.2, 2.8);
    shape_oval(cr, vec(at.x + 0.6, at.y + size / 2), size * 1.15, size * 0.6, shadow_color(0.3));
    shape_oval(cr, at, size, size * 0.7, color_shade(deck->ground, 0.15));
}

static void paint_crater(cairo_t *cr, const Deck *deck, Rect cell, uint64_t seed) {
    (void)deck;
    if (seeded_below(seed, 0, 5) < 2) return;
    const double rx = seeded_between(seed, 1, 8, 27), ry = rx * 0.6;
    const Vec2 at = somewhere_in(rect_inset(cell, rx * 1.3), seed);
    shape_oval(cr, vec(at.x, at.y + ry * 0.16), rx * 1.24, ry * 1.26, shadow_color(0.1));
    shape_oval(cr, at, rx * 1.18, ry * 1.2, highlight_color(0.13));
    shape_oval(cr, at, rx, ry, shadow_color(0.4));
    shape_oval(cr, vec(at.x + rx * 0.08, at.y + ry * 0.22), rx * 0.85, ry * 0.76,
               highlight_color(0.1));
}

static void paint_tuft(cairo_t *cr, const Deck *deck, Rect cell, uint64_t seed) {
    static const uint32_t petals[] = {0xF0E8D0, 0xF0C850, 0xE088A8};
    const Vec2 at = somewhere_in(cell, seed);
    (void)deck;
    for (int i = -1; i <= 1; i++)
        brush_polygon(cr,
                      (Vec2[]){{at.x + i - 0.6, at.y},
                               {at.x + 2.8 * i, at.y - seeded_between(seed, 2 + i, 3, 6)},
                               {at.x + i + 0.6, at.y}},
                      3);
    brush_fill(cr, seeded_below(seed, 0, 2) ? color_fade(color_hex(0xB0E080), 0.35)
                                            : color_fade(color_hex(0x10381C), 0.4));
    if (!seeded_below(seed, 5, 14))
        shape_oval(cr, vec(at.x, at.y - 5), 1.2, 1.1, SEEDED_COLOR(seed, 6, petals));
}

static void paint_crack(cairo_t *cr, const Deck *deck, Rect cell, uint64_t seed) {
    Vec2 at = somewhere_in(cell, seed);
    const double heading = seeded_between(seed, 0, 0, 360);
    (void)deck;
    for (int i = 0; i < 5; i++) {
        cairo_line_to(cr, at.x, at.y);
        at = vec_along(at, vec_from_heading(heading + seeded_between(seed, 1 + i, -50, 50)),
                       ROCK_CELL / 6);
    }
    brush_stroke(cr, highlight_color(0.2), 0.7);
}

static void paint_dune(cairo_t *cr, const Deck *deck, Rect cell, uint64_t seed) {
    const Vec2 at = somewhere_in(cell, seed);
    const double half = seeded_between(seed, 0, 10, 24);
    (void)deck;
    for (int i = 0; i < 2; i++)
        shape_curve(cr, vec(at.x - half, at.y + 1.3 * i + 2), vec(at.x, at.y + 1.3 * i - 6),
                    vec(at.x + half, at.y + 1.3 * i - 2), 1.1,
                    i ? shadow_color(0.1) : highlight_color(0.08));
}

void paint_ground(cairo_t *cr, const Deck *deck, FloorPattern pattern, Rect area) {
    if (pattern == FLOOR_GRASS) shape_rect(cr, area, color_fade(color_hex(0x3C7840), 0.5));
    paint_wash(cr, area, MOTTLE_STEP, mottle_at, deck);
    if (pattern == FLOOR_GROUND && deck->interior->setting != SETTING_STATION)
        scatter(cr, deck, area, CRATER_CELL, 0, paint_crater);
    if (pattern == FLOOR_ICE) scatter(cr, deck, area, ROCK_CELL, ROCK_CELL, paint_crack);
    if (pattern == FLOOR_SAND) scatter(cr, deck, area, 1.5 * GRIT_CELL, 26, paint_dune);
    scatter(cr, deck, area, GRIT_CELL, 7, pattern == FLOOR_GRASS ? paint_tuft : paint_grit);
}

static void paint_outcrop(cairo_t *cr, const Deck *deck, Rect cell, uint64_t seed) {
    if (seeded_below(seed, 22, 5) < 3) return;
    const Vec2 at = somewhere_in(cell, seed);
    const double size = seeded_between(seed, 23, 5, 17);
    if (at.y < deck->horizon + size) return;
    shape_oval(cr, vec(at.x + size * 0.3, at.y), size * 1.2, size * 0.4, shadow_color(0.3));
    for (int i = 0; i < 3 && deck->land == FLOOR_GRASS; i++)
        shape_oval(cr, vec(at.x - 0.14 * size * i, at.y - size * (0.6 + 0.2 * i)),
                   size * (1.1 - 0.3 * i), size * (0.85 - 0.25 * i),
                   color_shade(color_hex(0x3C7848), 0.14 * i - 0.45));
    if (deck->land != FLOOR_GRASS)
        shape_rock(cr, at, size, size * 1.2, color_shade(deck->ground, -0.3), seed);
}

static void paint_roof_gear(cairo_t *cr, Rect roof, Color color, Color glass, uint64_t seed) {
    const Rect inner = rect_inset(roof, 10);
    const Vec2 at = somewhere_in(rect_inset(inner, 8), seed);
    switch (seeded_below(seed, 3, 3)) {
    case 0: // solar panels
        for (int i = 0; i < 4; i++)
            shape_rect(cr, (Rect){inner.x + inner.w * i / 4, inner.y, inner.w / 4 - 1.5, inner.h},
                       color_mix(color, color_hex(0x1C3560), 0.7));
        break;
    case 1: // a skylight
        shape_rect(cr, rect_around(at, 25, 15), color_shade(color, -0.4));
        for (int i = -1; i <= 1; i++)
            shape_rect(cr, rect_around(vec(at.x + i * 7.5, at.y), 6, 11), color_fade(glass, 0.4));
        break;
    default: // a fan
        shape_rect(cr, rect_around(vec(at.x + 1, at.y + 3), 18, 17), shadow_color(0.35));
        shape_rect(cr, rect_around(at, 17, 15), color_shade(color, 0.12));
        shape_oval(cr, at, 5.5, 5, color_shade(color, -0.45));
    }
}

static void paint_roof(cairo_t *cr, const Deck *deck, Rect cell, uint64_t seed) {
    const Vec2 middle = rect_center(cell);
    if (cell.y < deck->horizon - ROOF_CELL / 3 ||
        region_is_clear(&deck->floor, middle, middle, TOWN_REACH * seeded_between(seed, 0, 0.6, 1)))
        return;
    if (vec_length(deck->out) > 0 &&
        vec_distance(middle, vec_along(deck->gangway, deck->out, BERTH_ROOM / 2)) < BERTH_ROOM)
        return;
    static const uint32_t paints[] = {0xB5654A, 0x3F8A8C, 0xC19A55, 0x5B6FB0, 0x8A8E98};
    const Color color =
        color_shade(color_mix(deck->colors.wall_color, SEEDED_COLOR(seed, 30, paints), 0.4),
                    seeded_between(seed, 1, -0.5, -0.3));
    Rect roof = rect_inset(cell, seeded_between(seed, 2, 2, 7));
    shape_rect(cr, (Rect){roof.x + 3, roof.y + 3, roof.w, roof.h}, shadow_color(0.35));
    const Rect front = rect_cut_bottom(&roof, 22);
    shape_rect(cr, front, color_shade(color, -0.35));
    for (int i = 0; i < 5; i++)
        shape_rect(cr, (Rect){front.x + front.w * (i + 0.3) / 5, front.y + 6, 5.5, 8},
                   color_fade(deck->colors.glass_color, seeded_below(seed, 5 + i, 3) ? 0.1 : 0.8));
    shape_rect(cr, roof, color_shade(color, 0.08));
    shape_rect(cr, rect_inset(roof, 2.5), color);
    paint_roof_gear(cr, roof, color, deck->colors.glass_color, seed);
}

static void paint_hull_plate(cairo_t *cr, const Deck *deck, Rect cell, uint64_t seed) {
    shape_rect(cr, rect_inset(cell, 1),
               color_shade(deck->colors.wall_color, seeded_between(seed, 0, -0.78, -0.73)));
    if (seeded_below(seed, 1, 3)) return;
    for (int i = 0; i < 4; i++)
        shape_rect(cr, (Rect){cell.x + 14, cell.y + 14 + i * 6, 36, 2.5}, shadow_color(0.4));
}

void paint_surroundings(cairo_t *cr, const Deck *deck, Rect area) {
    const InteriorSetting setting = deck->interior->setting;
    if (setting == SETTING_STATION && (deck_is_hewn(deck) || deck->site->kind == SITE_MOON)) {
        shape_rect(cr, area, deck_is_hewn(deck) ? deck->colors.wall_color : deck->ground);
        paint_wash(cr, area, MOTTLE_STEP, mottle_at, deck);
        scatter(cr, deck, area, ROCK_CELL, ROCK_CELL, paint_crack);
        shape_rect(cr, area, shadow_color(0.72));
        return;
    }
    if (setting == SETTING_STATION) {
        shape_rect(cr, area, color_shade(deck->colors.wall_color, -0.86));
        scatter(cr, deck, area, PLATE_CELL, 0, paint_hull_plate);
        return;
    }
    paint_horizon(cr, deck, area);
    cairo_save(cr);
    clip_to_land(cr, deck, area);
    shape_rect(cr, area, deck->ground);
    paint_ground(cr, deck, deck->land, area);
    shape_rect(cr, area, shadow_color(setting == SETTING_CITY ? 0.45 : 0.32));
    shape_panel(cr, (Rect){area.x, deck->horizon - SKYLINE, area.w, 2 * SKYLINE}, 0,
                color_fade(deck->haze, 0.5), color_fade(deck->haze, 0));
    scatter(cr, deck, area, ROCK_CELL, 30, paint_outcrop);
    cairo_restore(cr);
    if (setting == SETTING_CITY) scatter(cr, deck, area, ROOF_CELL, 2, paint_roof);
}

// Loose rocks hide the ruled edges of a wilderness.
void paint_scree(cairo_t *cr, const Deck *deck, Rect area) {
    EACH (const Edge, edge, deck->floor.edges) {
        const Range seen = stretch_within(edge->a, edge->b, rect_inset(area, -3 * SCREE_SPACING));
        if (seen.low > seen.high) continue;
        const Vec2 way = vec_unit(vec_sub(edge->b, edge->a));
        const bool is_under_cliff = edge->inward.y > 0.3;
        for (int i = (int)(seen.low / SCREE_SPACING); i * SCREE_SPACING < seen.high; i++) {
            const uint64_t seed = cell_seed(deck->seed, (int)(edge - deck->floor.edges.items), i);
            const double size = seeded_between(seed, 20, 5, 13) * (is_under_cliff ? 0.55 : 1);
            const double out = is_under_cliff ? -2 : size * seeded_between(seed, 21, 0.2, 0.8);
            const Vec2 on_edge = vec_along(edge->a, way, i * SCREE_SPACING);
            const Vec2 at = vec_along(vec(on_edge.x, on_edge.y + size / 4), edge->inward, -out);
            shape_rock(cr, at, size, size * 1.15,
                       color_shade(deck->colors.wall_color, seeded_between(seed, 22, -0.36, -0.14)),
                       seed);
        }
    }
}
