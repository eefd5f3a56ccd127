// Compositing on the processor, for a machine with no GPU. It is several times quicker than SDL's
// software renderer, which also cannot turn a picture smoothly. Colour is multiplied by alpha.
#pragma once

#include "base/color.h"
#include "base/geometry.h"

#include <SDL.h>
#include <cairo.h>

// Where a picture goes, and how. All lengths are in pixels.
typedef struct {
    Vec2 pivot, at; // that point of the picture goes here
    Vec2 scale;
    double spin;    // degrees
    double opacity; // 0 to 1
    bool glows;     // it adds its light, and hides nothing
    bool lingers;   // it turns and grows slowly if at all, and is drawn once in a frame
} Placing;

// A soft line of added light with round ends, which may be one point.
typedef struct {
    Vec2 tail, head;
    double radius; // at which it has faded to nothing
    Color color;
    double taper; // how much dimmer the tail is, 0 to 1
} Streak;

// The part of a surface that may be drawn on.
typedef struct {
    cairo_surface_t *surface;
    SDL_Rect clip;
} Raster;

// The part of an image that is not clear, with a margin of one pixel where there is room.
SDL_Rect raster_extent(cairo_surface_t *image);

// The whole pixels that a part of an image would cover, around its pivot.
Rect raster_covered(SDL_Rect part, const Placing *placing);

void raster_fill(const Raster *raster, SDL_Rect rect, Color color);
// Copies the `part` of an image. One that is turned or scaled needs a clear margin.
void raster_copy(const Raster *raster, cairo_surface_t *image, SDL_Rect part, Placing placing);
void raster_streak(const Raster *raster, Streak streak);
