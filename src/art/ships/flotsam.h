// The small things that drift and fly in space. Each fits within a radius of FLOTSAM_REACH, where
// its own is 1.
#pragma once

#include "art/brush.h"

#define FLOTSAM_REACH 1.35

typedef struct {
    uint64_t seed;
    Color color;    // clear for one that follows from the seed
    Color ore;      // that shows in it; clear for none
    int seams;      // of that ore
    Points outline; // an author's, at any scale; may be empty
} RockLook;

// `light` is the heading of the star, in the rock's own tumbling frame.
void paint_rock(cairo_t *cr, const RockLook *look, double light);
void paint_nugget(cairo_t *cr, Color color);
void paint_canister(cairo_t *cr, Color color);
// A torn piece of hull or of rock.
void paint_debris(cairo_t *cr, Color color, uint64_t seed);
// Nose up.
void paint_missile(cairo_t *cr, Color color);
// The part of a shield that a shot from above has lit.
void paint_ripple(cairo_t *cr, Color color);
void paint_shock_wave(cairo_t *cr, Color color);
