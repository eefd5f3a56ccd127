// The things that stand on a floor, in three-quarter view, around the centre of their footprint.
#pragma once

#include "art/brush.h"
#include "story/looks.h"

typedef struct {
    const BuildingType *type; // NULL for one that the story does not know, which is a plain block
    const Culture *culture;   // may be NULL
    Color color;              // clear for the type's own
    uint64_t seed;            // varies one from the next
} PropLook;

// Everything that the picture covers, with its shadow and glow.
Rect prop_bounds(PropLook look);
void paint_prop(cairo_t *cr, PropLook look);
// Of all that its picture depends on. That of a sprite is by the address of its path.
uint64_t prop_hash(PropLook look);
// What its solid part covers.
Rect prop_body(PropLook look);
// The light that it casts on the floor. Clear for none.
Color prop_light(PropLook look);

// Its places to sit, side by side. Most props have none.
typedef struct {
    int count;
    double spacing;
    bool face_away; // toward the far wall
} Seats;

Seats prop_seats(PropLook look);
