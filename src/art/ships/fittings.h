// What is fitted to a ship, as it shows on the hull.
#pragma once

#include "art/brush.h"
#include "story/story.h"

// Nose up, about the origin, on a hull of that radius.
void paint_fitting(cairo_t *cr, const Outfit *outfit, double hull_size);
