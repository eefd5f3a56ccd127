// The small pictures of commodities, items and outfits.
#pragma once

#include "art/brush.h"
#include "story/looks.h"

// Fits within -1 to 1. What the icon leaves open follows from `id`.
void paint_icon(cairo_t *cr, Icon icon, const char *id);
Color icon_color(Icon icon, const char *id);
