// The fixed part of an interior: floor, walls, windows, paint, light and portals.
// Props, people and all lettering are drawn over it.
#pragma once

#include "art/brush.h"
#include "story/story.h"

// How far a far wall rises above the edge of the floor.
#define WALL_HEIGHT 52.0

// A lit sign. The deck leaves room for it; the caller draws its box and its text.
typedef struct {
    Vec2 at;
    const char *text;
    Color color;
} Sign;

// A run of far wall with no sharp corner in it.
typedef struct {
    Points foot; // where it meets the floor, from left to right
    double length;
    Rect bounds; // of its face
} Wall;

// A pool of light on the floor. The colour's alpha is its strength.
typedef struct {
    Vec2 at;
    double radius;
    Color color;
} Pool;

typedef struct {
    const Site *site;
    const Interior *interior;
    Region floor;   // the rooms' union, without holes for props
    Culture colors; // with nothing left open
    // The author's own, and one for each shop and named room that has a wall for it.
    LIST(Sign) signs;
    LIST(Wall) walls;
    LIST(Pool) pools;
    Color ground; // the land around an outdoor deck
    uint64_t seed;
} Deck;

// The box that a sign needs.
Rect sign_bounds(Sign sign);

// Lays out what is worth working out once. All of it lives in `arena`.
Deck deck_of(Arena *arena, const Story *story, const Site *site, const Interior *interior);
// Paints the part within `area`. Neighbouring areas meet without a seam.
// A station leaves what is outside its hull clear; any other setting covers the area with ground.
void paint_deck(cairo_t *cr, const Deck *deck, Rect area);
// Whether paint_deck would put anything in `area`.
bool deck_covers(const Deck *deck, Rect area);
// A structure that is flat scenery, with its `at` as the origin.
// The caller draws it, as it may be gated.
void paint_scenery(cairo_t *cr, const Structure *scenery);
