// The fixed part of an interior: floor, walls, windows, paint, light and portals.
// Props, people and all lettering are drawn over it.
#pragma once

#include "art/brush.h"
#include "story/story.h"

// How far a far wall rises above the edge of the floor.
#define WALL_HEIGHT 52.0
// How far out from the floor there must be room for a ship to lie.
#define BERTH_ROOM 130.0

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
} DeckWall;

// A pool of light on the floor. The colour's alpha is its strength.
typedef struct {
    Vec2 at;
    double radius;
    Color color;
} LightPool;

typedef struct {
    const Site *site;
    const Interior *interior;
    Region floor;   // the rooms' union, without holes for props
    Culture colors; // with nothing left open
    // The author's own, and one for each shop and named room that has a wall for it.
    LIST(Sign) signs;
    LIST(DeckWall) walls;
    LIST(LightPool) pools;
    Color ground;      // the land around an outdoor deck
    Color haze;        // its air
    FloorPattern land; // and what it is made of
    double horizon;    // the y at which it ends
    uint64_t seed;
    uint64_t look; // a hash of all that paint_deck depends on

    // Where the pilot's ship lies: off this point of the outline, in the direction `out`
    Vec2 gangway, out; // `out` is zero when there is no room
} Deck;

// The box that a sign needs.
Rect sign_bounds(Sign sign);

// Lays out what is worth working out once. All of it lives in `arena`.
Deck deck_of(Arena *arena, const Story *story, const Site *site, const Interior *interior);
// A site that is mostly unlit has no ceiling lights, and its shops are dark.
bool deck_has_power(const Deck *deck);
// Paints the part within `area`. Neighbouring areas meet without a seam.
// A station leaves what is outside its hull clear; outdoors, only the sky is.
void paint_deck(cairo_t *cr, const Deck *deck, Rect area);
// Whether the sky shows all around it, and not only over a horizon.
bool deck_is_in_space(const Deck *deck);
// Whether paint_deck would put anything in `area`.
bool deck_covers(const Deck *deck, Rect area);
// A structure that is flat scenery, with its `at` as the origin.
// The caller draws it, as it may be gated.
void paint_scenery(cairo_t *cr, const Structure *scenery);
