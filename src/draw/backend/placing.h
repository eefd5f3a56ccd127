// Where a picture goes, and which pixels it covers there. All lengths are in pixels.
#pragma once

#include "base/geometry.h"

#include <SDL.h>
#include <cairo.h>

typedef struct {
    Vec2 pivot, at; // that point of the picture goes here
    Vec2 scale;
    double spin;    // degrees
    double opacity; // 0 to 1
    bool glows;     // it adds its light, and hides nothing
    bool lingers;   // it turns and grows slowly if at all, and is drawn once in a frame
} Placing;

// All that shows of a picture is inside both the box and the circle. Rocks, planets and stations
// are round, so the circle spares a fifth of their pixels, and half once they are turned.
typedef struct {
    SDL_Rect box;
    Vec2 center;
    double radius;
} VisibleExtent;

// An image's memory.
typedef struct {
    uint32_t *first;
    ptrdiff_t stride; // in pixels
} PixelBuffer;

static inline PixelBuffer pixels_in(cairo_surface_t *image) {
    return (PixelBuffer){(void *)cairo_image_surface_get_data(image),
                         cairo_image_surface_get_stride(image) / 4};
}

// Whether it puts each pixel onto one other, with no turning, scaling or sliding between pixels.
bool placing_is_straight(const Placing *placing);

// Of what is not clear, with a margin of one pixel where there is room. With nothing, it is zero.
VisibleExtent extent_of(cairo_surface_t *image);
VisibleExtent extent_whole(int width, int height);
VisibleExtent extent_placed(VisibleExtent extent, const Placing *placing);
