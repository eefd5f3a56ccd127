// Private to the deck's painters. Every mark depends only on where it is, never on the area that
// is being painted, which only culls: that is why tiles meet.
#pragma once

#include "art/deck/deck.h"
#include "art/shapes.h"

#define DOCK_GREEN color_hex(0x6FD99A)
// How far above the horizon the hills reach, and the glow of the air.
#define SKYLINE 64.0
#define SKY_GLOW 190.0

// A block of a grid's cells, inclusive.
typedef struct {
    int left, top, right, bottom;
} CellRange;

// The colour of a wash at one point.
typedef Color WashColorAt(const void *context, Vec2 at);

// One section of a wall. It is painted as if flat, with the middle of its foot at the origin.
typedef struct {
    const Deck *deck;
    double width;
    int number;
    uint64_t seed, wall_seed;
    bool is_free; // of signs, and of floors that would hide it
} WallBay;

// layout.c
void lay_out_walls(Arena *arena, Deck *deck);
// Needs the walls.
void lay_out_signs(Arena *arena, Deck *deck);
void lay_out_pools(Arena *arena, const Story *story, Deck *deck);
void lay_out_gangway(Deck *deck);
// Where the wall meets the floor, `distance` along it.
Vec2 wall_foot(const DeckWall *wall, double distance);

// grid.c
CellRange cells_over(Rect area, double width, double height);
uint64_t cell_seed(uint64_t seed, int column, int row);
// The distances from `a` toward `b` that may lie in `area`. With none, low is above high.
Range stretch_within(Vec2 a, Vec2 b, Rect area);
// Covers `area` with a smooth blend of samples that are `step` apart.
void paint_wash(cairo_t *cr, Rect area, double step, WashColorAt *tint, const void *context);
// Adds the floor's outline, as far as it comes within `reach` of `area`, to the path.
void trace_edges(cairo_t *cr, const Deck *deck, Rect area, double reach);

// land.c
void paint_ground(cairo_t *cr, const Deck *deck, FloorPattern pattern, Rect area);
void paint_surroundings(cairo_t *cr, const Deck *deck, Rect area);
void paint_scree(cairo_t *cr, const Deck *deck, Rect area);

// horizon.c
void paint_horizon(cairo_t *cr, const Deck *deck, Rect area);
void clip_to_land(cairo_t *cr, const Deck *deck, Rect area);

// bays.c and paving.c
void paint_bay_face(cairo_t *cr, const WallBay *bay);
void paint_paving(cairo_t *cr, FloorPattern pattern, uint64_t seed, Rect area);

// Whether its walls are bare rock.
static inline bool deck_is_hewn(const Deck *deck) {
    const InteriorSetting setting = deck->interior->setting;
    return setting == SETTING_WILDERNESS ||
           (setting == SETTING_STATION && deck->colors.walls == WALLS_ROCK);
}

// walls.c, floor.c and floor_marks.c
void paint_walls(cairo_t *cr, const Deck *deck, Rect area);
void paint_floor(cairo_t *cr, const Deck *deck, Rect area);
void paint_decorations(cairo_t *cr, const Deck *deck, Rect area);
void paint_portals(cairo_t *cr, const Deck *deck, Rect area);
