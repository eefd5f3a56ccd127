// Private to the deck's painters. Every mark depends only on where it is, never on the area that
// is being painted, which only culls: that is why tiles meet.
#pragma once

#include "art/daub.h"
#include "art/deck.h"

#define DOCK_GREEN color_hex(0x6FD99A)

// A block of a grid's cells, inclusive.
typedef struct {
    int left, top, right, bottom;
} Cells;

// The colour of a wash at one point.
typedef Color Tint(const void *context, Vec2 at);

// deck_layout.c
void lay_out_walls(Arena *arena, Deck *deck);
// Needs the walls.
void lay_out_signs(Arena *arena, Deck *deck);
void lay_out_pools(Arena *arena, Deck *deck);
// Where the wall meets the floor, `distance` along it.
Vec2 wall_foot(const Wall *wall, double distance);

// deck_grid.c
Cells cells_over(Rect area, double width, double height);
uint64_t cell_seed(uint64_t seed, int column, int row);
// The distances from `a` toward `b` that may lie in `area`. With none, low is above high.
Range stretch_within(Vec2 a, Vec2 b, Rect area);
// Covers `area` with a smooth blend of samples that are `step` apart.
void paint_wash(cairo_t *cr, Rect area, double step, Tint *tint, const void *context);
// Adds the floor's outline, as far as it comes within `reach` of `area`, to the path.
void trace_edges(cairo_t *cr, const Deck *deck, Rect area, double reach);

// deck_land.c
void paint_ground(cairo_t *cr, const Deck *deck, Rect area);
void paint_surroundings(cairo_t *cr, const Deck *deck, Rect area);
void paint_scree(cairo_t *cr, const Deck *deck, Rect area);

// deck_walls.c, deck_floor.c and deck_marks.c
void paint_walls(cairo_t *cr, const Deck *deck, Rect area);
void paint_floor(cairo_t *cr, const Deck *deck, Rect area);
void paint_decorations(cairo_t *cr, const Deck *deck, Rect area);
void paint_portals(cairo_t *cr, const Deck *deck, Rect area);
