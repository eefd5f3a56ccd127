// What pixels are finally drawn with: the GPU through SDL's renderer, or else raster.h, straight
// onto the window. Both give the same picture. All lengths are in pixels.
#pragma once

#include "draw/software/bands.h"
#include "platform/window.h"

// A bitmap as it was last turned and scaled, which is many times quicker to copy than to work out.
typedef struct {
    cairo_surface_t *image;
    VisibleExtent extent;
    Vec2 pivot;
    Placing made_for, last;
} TransformedCopy;

// PixelBuffer where the device can reach them. It has a texture or an image or, when empty,
// neither.
typedef struct {
    SDL_Texture *texture;
    cairo_surface_t *image;
    int width, height;
    VisibleExtent extent;
    TransformedCopy transformed;
} Bitmap;

typedef struct {
    const Window *window;
    SDL_Renderer *gpu;       // NULL without one
    int largest_side;        // of a bitmap
    Bitmap spot;             // that the GPU draws streaks with
    BandRenderer bands;      // where drawing goes without one
    cairo_surface_t *screen; // the window's own pixels, or a buffer of its size
    SDL_Texture *upload;     // that buffer's way to a window that uploads its frames
} Device;

void device_open(Device *device, const Window *window);
void device_close(Device *device);

// Takes over the image.
Bitmap bitmap_from(const Device *device, cairo_surface_t *image);
// An opaque one, to be drawn on.
Bitmap bitmap_blank(const Device *device, Vec2 size);
size_t bitmap_bytes(const Bitmap *bitmap);
void bitmap_free(Bitmap *bitmap);

// Sends drawing to a blank or, for an empty bitmap, to the window. It clears the clip.
void device_set_target(Device *device, const Bitmap *target);
// NULL for none.
void device_clip(Device *device, const SDL_Rect *clip);
void device_fill(Device *device, SDL_Rect rect, Color color);
void device_copy(Device *device, Bitmap *bitmap, Placing placing);
// Covers `rect` with all of a blank.
void device_stretch(Device *device, const Bitmap *blank, SDL_Rect rect);
void device_streak(Device *device, Streak streak);
// What has been drawn, which is `size`, for the caller to destroy before drawing more.
cairo_surface_t *device_read(Device *device, Vec2 size);
// Does the drawing that was only recorded. It must come before device_present.
void device_finish(Device *device);
void device_present(Device *device);
