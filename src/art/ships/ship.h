// Ships, seen from above with the nose up.
#pragma once

#include "art/brush.h"
#include "story/story.h"

enum { SLOTS_SHOWN = 12 };

typedef struct {
    const ShipType *type;
    const Culture *culture;            // may be NULL
    Color livery;                      // its stripes; clear for the type's own
    bool is_dead;                      // scorched, and with its lights out
    const Outfit *fitted[SLOTS_SHOWN]; // by its type's slots; NULL for an empty one
} ShipLook;

// How far from its centre the picture reaches.
double ship_reach(const ShipType *type);
void paint_ship(cairo_t *cr, ShipLook look);

enum { NOZZLE_LIMIT = 8 };

// Where its flames come out. The caller draws them.
typedef struct {
    Vec2 mouths[NOZZLE_LIMIT];
    double radii[NOZZLE_LIMIT];
    int count;
    Color color;
} Nozzles;

Nozzles ship_nozzles(ShipLook look);
