// The game's own name and badge.
#pragma once

#include "art/brush.h"

#define LOGO_BOUNDS ((Rect){0, 0, 500, 104})
void paint_logo(cairo_t *cr);
// Within a square of 100. assets/farhaul.svg is the same drawing.
void paint_emblem(cairo_t *cr);
