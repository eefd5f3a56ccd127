// Smooth seeded noise, from 0 to 1, with features about one unit across.
#pragma once

#include <stdint.h>

// Noise that repeats every `period_x` and `period_y` units.
typedef struct {
    uint32_t seed;
    int octaves, period_x, period_y;
} TilingNoise;

// Each octave has half the size and half the weight of the last.
double noise_fractal(uint32_t seed, double x, double y, int octaves);
// Fills `cells` from x = 0, `step` units apart. It is several times quicker than a point at a time.
void noise_row(TilingNoise tiling, double y, double step, float *cells, int count);
