// Records a frame's drawing, and then does it all one band of rows at a time. A band stays in
// the processor's cache where a whole frame would not, and each core can take a band of its own.
#pragma once

#include "draw/software/raster.h"
#include "draw/software/thread_pool.h"

typedef enum { DRAW_CALL_FILL, DRAW_CALL_COPY, DRAW_CALL_STREAK } DrawCallKind;

// One call of raster.h, recorded for later.
typedef struct {
    DrawCallKind kind;
    SDL_Rect clip;
    union {
        struct {
            SDL_Rect rect;
            Color color;
        } fill;
        struct {
            cairo_surface_t *image; // a reference
            VisibleExtent extent;
            Placing placing;
        } copy;
        Streak streak;
    };
} DrawCall;

// Draws it within the target's clip, which stands in for its own.
void draw_call_run(const DrawCall *call, const RasterTarget *target);

typedef struct {
    int top, bottom; // the bottom is just outside it
} RowRange;

// Zero it to start.
typedef struct {
    RasterTarget raster; // flush before changing its surface
    Arena arena;
    LIST(DrawCall) calls;
    // One for each, kept apart so that a band reads only the calls that reach it.
    LIST(RowRange) rows;
    ThreadPool *pool;
} BandRenderer;

void bands_fill(BandRenderer *bands, SDL_Rect rect, Color color);
void bands_copy(BandRenderer *bands, cairo_surface_t *image, VisibleExtent extent, Placing placing);
void bands_streak(BandRenderer *bands, Streak streak);
void bands_flush(BandRenderer *bands);
// Drops what has not been drawn.
void bands_free(BandRenderer *bands);
