// Where the land around an outdoor deck ends: hills or towers, with the sky left clear above them.
#include "art/deck/parts.h"
#include "art/noise.h"

static const double RIDGE_STEP = 9, TOWER_CELL = 34;

// Its foot is the horizon. `roughness` is the width of one hill.
static void trace_ridge(cairo_t *cr, const Deck *deck, Rect area, double height, double roughness) {
    const CellRange cells = cells_over(area, RIDGE_STEP, RIDGE_STEP);
    const double foot = fmax(deck->horizon, area.y + area.h) + 2;
    cairo_move_to(cr, cells.left * RIDGE_STEP, foot);
    for (int column = cells.left; column <= cells.right + 1; column++) {
        const double x = column * RIDGE_STEP,
                     noise = noise_fractal((uint32_t)deck->seed, x / roughness, height, 4);
        cairo_line_to(cr, x, deck->horizon - height * clamp(2.2 * noise - 0.55, 0, 1));
    }
    cairo_line_to(cr, (cells.right + 1) * RIDGE_STEP, foot);
    cairo_close_path(cr);
}

static void paint_tower(cairo_t *cr, const Deck *deck, double x, uint64_t seed) {
    const double width = seeded_between(seed, 0, 16, 32),
                 height = 14 + SKYLINE * 0.8 * pow(seeded_between(seed, 1, 0, 1), 2);
    const Rect tower = {x, deck->horizon - height, width, height + 4};
    const Color color = color_mix(color_shade(deck->colors.wall_color, -0.6), deck->haze,
                                  seeded_between(seed, 2, 0.1, 0.4));
    shape_round_rect(cr, tower, seeded_below(seed, 3, 4) ? 0 : width / 2, color);
    for (int row = 0; row * 6 + 14 < height; row++)
        for (int column = 0; column * 5 + 7 < width; column++)
            if (seeded_below(seed, 10 + 8 * row + column, 2))
                cairo_rectangle(cr, x + 3.5 + column * 5, tower.y + 9 + row * 6, 2.2, 2.4);
    brush_fill(cr, color_fade(deck->colors.glass_color, 0.7));
    if (height < SKYLINE / 2) return;
    shape_line(cr, vec(x + width / 2, tower.y), vec(x + width / 2, tower.y - 9), 0.8, color);
    shape_oval(cr, vec(x + width / 2, tower.y - 9), 1, 1, color_hex(0xFF6A5F));
}

void paint_horizon(cairo_t *cr, const Deck *deck, Rect area) {
    const Color land = color_shade(deck->ground, -0.5);
    if (area.y < deck->horizon) {
        for (int i = 0; i < 2; i++) // a long faint glow, and a short bright one
            shape_panel(
                cr, (Rect){area.x, deck->horizon - SKY_GLOW / (1 + i), area.w, SKY_GLOW / (1 + i)},
                0, color_fade(deck->haze, 0), color_fade(deck->haze, 0.6));
        trace_ridge(cr, deck, area, SKYLINE, 170);
        brush_fill(cr, color_mix(land, deck->haze, 0.5));
        trace_ridge(cr, deck, area, 0.6 * SKYLINE, 110);
        brush_fill(cr, color_mix(land, deck->haze, 0.22));
        const CellRange cells = cells_over(rect_inset(area, -TOWER_CELL), TOWER_CELL, TOWER_CELL);
        for (int column = cells.left;
             column <= cells.right && deck->interior->setting == SETTING_CITY; column++)
            if (seeded_below(cell_seed(deck->seed, column, 0), 4, 4))
                paint_tower(cr, deck, column * TOWER_CELL, cell_seed(deck->seed, column, 0));
    }
}

void clip_to_land(cairo_t *cr, const Deck *deck, Rect area) {
    if (area.y >= deck->horizon) return;
    trace_ridge(cr, deck, area, 0.25 * SKYLINE, 80);
    cairo_clip(cr);
}
