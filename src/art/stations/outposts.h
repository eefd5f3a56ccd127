// Small things that people have left in space. Each has a radius of about 1.
#pragma once

#include "art/brush.h"

// Crates in a net.
void paint_cache(cairo_t *cr, Color color, uint64_t seed);
void paint_buoy(cairo_t *cr, Color color);
// To go on top of a rock.
void paint_hut(cairo_t *cr, Color color);
// With its lamp out. The caller draws the light.
void paint_beacon(cairo_t *cr, Color color);
