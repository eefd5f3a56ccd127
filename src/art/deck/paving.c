// The patterns of a floor. Each is a pale wash, so that it suits any floor's colour.
#include "art/deck/parts.h"

// Rows of slabs.
typedef struct {
    double width, height;
    double stagger; // of every other row, as a share of the width
    double grout;   // how dark the gaps are
    void (*paint)(cairo_t *cr, Rect slab, uint64_t seed);
} Paving;

static Color sheen(double opacity) {
    return color_fade(color_hex(0xA9BEE6), opacity);
}

static void paint_tile(cairo_t *cr, Rect slab, uint64_t seed) {
    slab = rect_inset(slab, 0.55);
    shape_rect(cr, slab, sheen(seeded_between(seed, 0, 0.1, 0.135)));
    shape_rect(cr, (Rect){slab.x, slab.y, slab.w, 0.8}, highlight_color(0.05));
}

static void paint_plate(cairo_t *cr, Rect slab, uint64_t seed) {
    enum { SLOTS = 7 };
    paint_tile(cr, slab, seed);
    const Rect inner = rect_inset(slab, 4.5);
    for (int i = 0; i < 4; i++)
        shape_rect(
            cr,
            rect_around(vec(inner.x + (i % 2) * inner.w, inner.y + (i > 1) * inner.h), 1.5, 1.5),
            shadow_color(0.35));
    if (seeded_below(seed, 2, 9)) return;
    for (int i = 1; i <= SLOTS; i++)
        shape_rect(cr,
                   (Rect){inner.x + inner.w * i / (SLOTS + 1) - 1, inner.y + 6, 2, inner.h - 12},
                   shadow_color(0.28));
}

static void paint_hexagon(cairo_t *cr, Rect slab, uint64_t seed) {
    const Vec2 at = rect_center(slab);
    const double x = slab.w / 2 - 0.6, tip = slab.h * 2 / 3 - 0.7, side = tip / 2;
    const Vec2 corners[] = {{at.x, at.y - tip}, {at.x + x, at.y - side}, {at.x + x, at.y + side},
                            {at.x, at.y + tip}, {at.x - x, at.y + side}, {at.x - x, at.y - side}};
    SHAPE_POLYGON(cr, corners, sheen(seeded_between(seed, 0, 0.09, 0.14)));
}

static void paint_flagstone(cairo_t *cr, Rect slab, uint64_t seed) {
    shape_rect(cr, rect_inset(slab, seeded_between(seed, 1, 0.5, 0.9)),
               sheen(seeded_between(seed, 0, 0.07, 0.16)));
}

static void paint_plank(cairo_t *cr, Rect slab, uint64_t seed) {
    shape_rect(cr, rect_inset(slab, 0.4),
               color_fade(LAMPLIGHT, seeded_between(seed, 0, 0.08, 0.17)));
    shape_rect(cr,
               (Rect){slab.x + seeded_between(seed, 1, 4, 30),
                      slab.y + seeded_between(seed, 2, 3, 8), seeded_between(seed, 3, 14, 40), 0.5},
               shadow_color(0.16));
}

static void paint_grate(cairo_t *cr, Rect slab, uint64_t seed) {
    enum { SLOTS = 6 };
    paint_tile(cr, slab, seed);
    const Rect inner = rect_inset(slab, 3.5);
    for (int i = 0; i < 2 * SLOTS; i++)
        cairo_rectangle(cr, inner.x + inner.w * (i % SLOTS + 0.25) / SLOTS,
                        inner.y + (i < SLOTS ? 0 : inner.h / 2 + 1), inner.w / SLOTS / 2,
                        inner.h / 2 - 1);
    brush_fill(cr, shadow_color(seeded_below(seed, 1, 4) ? 0.24 : 0.05));
}

static void paint_checks(cairo_t *cr, Rect slab, uint64_t seed) {
    for (int i = 0; i < 4; i++)
        shape_rect(cr,
                   rect_inset((Rect){slab.x + (i % 2) * slab.w / 2, slab.y + (i > 1) * slab.h / 2,
                                     slab.w / 2, slab.h / 2},
                              0.3),
                   sheen((i % 3 ? 0.06 : 0.19) + seeded_between(seed, i, 0, 0.02)));
}

static void paint_carpet(cairo_t *cr, Rect slab, uint64_t seed) {
    const Vec2 at = rect_center(slab);
    const Vec2 lozenge[] = {{at.x, slab.y + 4},
                            {slab.x + slab.w - 5, at.y},
                            {at.x, slab.y + slab.h - 4},
                            {slab.x + 5, at.y}};
    (void)seed;
    SHAPE_POLYGON(cr, lozenge, color_fade(LAMPLIGHT, 0.05));
    shape_rect(cr, rect_around(at, 2.4, 2.4), color_fade(LAMPLIGHT, 0.16));
}

static void paint_marble(cairo_t *cr, Rect slab, uint64_t seed) {
    shape_rect(cr, rect_inset(slab, 0.4), highlight_color(seeded_between(seed, 0, 0.1, 0.15)));
    for (int i = 0; i <= 3; i++)
        cairo_line_to(cr, slab.x + slab.w * (i + 0.1) / 3.2,
                      slab.y + slab.h * (0.18 * i + seeded_between(seed, 1 + i, 0.03, 0.43)));
    brush_stroke(cr, highlight_color(0.07), 0.8);
    const Vec2 at = {slab.x, slab.y},
               stud[] = {{at.x, at.y - 5}, {at.x + 5, at.y}, {at.x, at.y + 5}, {at.x - 5, at.y}};
    SHAPE_POLYGON(cr, stud, shadow_color(0.4));
}

static const Paving pavings[] = {
    [FLOOR_TILES] = {30, 30, 0, 0.36, paint_tile},
    [FLOOR_PLATES] = {64, 40, 0.5, 0.36, paint_plate},
    [FLOOR_HEX] = {38, 30, 0.5, 0.36, paint_hexagon},
    [FLOOR_PAVING] = {26, 15, 0.5, 0.36, paint_flagstone},
    [FLOOR_PLANKS] = {76, 11, 0.4, 0.36, paint_plank},
    [FLOOR_GRATING] = {40, 32, 0, 0.3, paint_grate},
    [FLOOR_CHECKER] = {52, 44, 0, 0.3, paint_checks},
    [FLOOR_CARPET] = {32, 24, 0.5, 0, paint_carpet},
    [FLOOR_MARBLE] = {56, 48, 0, 0.3, paint_marble},
};

void paint_paving(cairo_t *cr, FloorPattern pattern, uint64_t seed, Rect area) {
    const Paving *paving = &pavings[pattern];
    const double w = paving->width, h = paving->height;
    const CellRange cells = cells_over(rect_inset(area, -h / 4), w, h);
    shape_rect(cr, area, shadow_color(paving->grout));
    for (int row = cells.top; row <= cells.bottom; row++) {
        const double shift = row % 2 ? paving->stagger : 0;
        for (int column = cells.left - (shift > 0); column <= cells.right; column++)
            paving->paint(cr, (Rect){(column + shift) * w, row * h, w, h},
                          cell_seed(seed, column, row));
    }
}
