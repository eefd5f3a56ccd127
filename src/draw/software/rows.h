// Private to raster.c: the innermost loops, each of which draws on `count` pixels of one row.
#pragma once

#include "draw/backend/placing.h"

// Where a row's samples are taken, in 65,536ths of a pixel. All must be inside the image.
typedef struct {
    PixelBuffer in;
    int64_t u, v, step_u, step_v;
    // A sampler crosses the image at a slant, which the processor does not foresee. So it asks
    // early for the pixel that is `ahead` of a sample, if that is among the first `size`.
    ptrdiff_t ahead;
    size_t size;
} RowSampler;

// A streak in its own terms: from its middle, along it toward its head and aside, in radii.
typedef struct {
    uint32_t light;
    float reach;                  // to either end
    float strength, gain;         // from 0 to 255 in its middle, and what each radius along adds
    float step_along, step_aside; // for each pixel
} StreakFalloff;

// `paint` is already multiplied by its alpha.
void row_fill(uint32_t *to, int count, uint32_t paint);
// `below` leads from `from` to the pixels that will be wanted soon, or is 0.
void row_blend(uint32_t *to, int count, const uint32_t *from, ptrdiff_t below,
               const Placing *placing);
// Each sample is from between four pixels.
void row_sample(uint32_t *to, int count, RowSampler sampler, const Placing *placing);
// `from` is its first pixel, in the streak's terms. It may go on, adding nothing, for up to `room`
// pixels in all.
void row_streak(uint32_t *to, int count, int room, const StreakFalloff *falloff, Vec2 from);
