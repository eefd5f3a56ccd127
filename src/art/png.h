// Pictures from files.
#pragma once

#include "art/brush.h"

typedef enum {
    PNG_WHOLE,    // all of it, in the middle of the box
    PNG_STANDING, // all of it, at the foot of the box
    PNG_CROPPED,  // as much as fills the box
} PngFit;

// It keeps its proportions. False, with nothing painted, for a NULL path or a file that will not
// decode, so that the caller can paint its own.
bool paint_png(cairo_t *cr, const char *path, Rect box, PngFit fit);
