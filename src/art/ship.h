// Ships, seen from above with the nose up.
#pragma once

#include "art/brush.h"
#include "story/story.h"

typedef struct {
    const ShipType *type;
    const Culture *culture; // may be NULL
    Color livery;           // its stripes; clear for the type's own
} ShipLook;

// How far from its centre each picture reaches.
double ship_reach(const ShipType *type);
double plume_reach(const ShipType *type);

void paint_ship(cairo_t *cr, ShipLook look);
// Only the engines' flames, to go under the ship. `power` is from 0 to 1.
void paint_plume(cairo_t *cr, ShipLook look, double power);
