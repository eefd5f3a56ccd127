// Holds back a frame's drawing, and then does it all one band of rows at a time. A band stays in
// the processor's cache where a whole frame would not, and each core can take a band of its own.
#pragma once

#include "draw/software/raster.h"
#include "draw/software/thread_pool.h"

typedef enum { HELD_FILL, HELD_COPY, HELD_STREAK } HeldKind;

// One call of raster.h, put off.
typedef struct {
    HeldKind kind;
    SDL_Rect clip;
    union {
        struct {
            SDL_Rect rect;
            Color color;
        } fill;
        struct {
            cairo_surface_t *image; // a reference
            Extent extent;
            Placing placing;
        } copy;
        Streak streak;
    };
} Held;

typedef struct {
    int top, bottom;
} HeldRows;

// Zero it to start.
struct Bands {
    Raster raster; // flush before changing its surface
    Arena arena;
    LIST(Held) held;
    // One for each, kept apart so that a band reads only the calls that reach it.
    LIST(HeldRows) rows;
    ThreadPool *pool;
};

void bands_fill(Bands *bands, SDL_Rect rect, Color color);
void bands_copy(Bands *bands, cairo_surface_t *image, Extent extent, Placing placing);
void bands_streak(Bands *bands, Streak streak);
void bands_flush(Bands *bands);
// Drops what has not been drawn.
void bands_free(Bands *bands);
