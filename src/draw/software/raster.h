// Compositing on the processor, for a machine with no GPU. It is several times quicker than SDL's
// software renderer, which also cannot turn a picture smoothly. Colour is multiplied by alpha.
#pragma once

#include "base/color.h"
#include "draw/backend/placing.h"

// A soft line of added light with round ends, which may be one point.
typedef struct {
    Vec2 tail, head;
    double radius; // at which it has faded to nothing
    Color color;
    double taper; // how much dimmer the tail is, 0 to 1
} Streak;

// The part of a surface that may be drawn on. Threads may draw on separate rows at once.
typedef struct {
    cairo_surface_t *surface;
    SDL_Rect clip;
} RasterTarget;

static inline Range streak_rows(const Streak *streak) {
    return (Range){SDL_min(streak->tail.y, streak->head.y) - streak->radius,
                   SDL_max(streak->tail.y, streak->head.y) + streak->radius};
}

void raster_fill(const RasterTarget *raster, SDL_Rect rect, Color color);
// Copies an image, as far as its `extent`. One that is turned or scaled needs a clear margin.
void raster_copy(const RasterTarget *raster, cairo_surface_t *image, VisibleExtent extent,
                 Placing placing);
void raster_streak(const RasterTarget *raster, Streak streak);
