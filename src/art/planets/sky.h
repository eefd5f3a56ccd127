// The nebula behind a system.
#pragma once

#include "art/brush.h"
#include "story/system.h"

typedef struct {
    uint64_t seed;
    Color tints[2];
} Sky;

Sky sky_of(const System *system);
// Fills `size` from the origin, opaquely and without stars. Copies of it tile without a seam.
void paint_sky(cairo_t *cr, Sky sky, Vec2 size);
