// Smooth seeded noise, from 0 to 1, with features about one unit across.
#pragma once

#include <stdint.h>

// Each octave has half the size and half the weight of the last.
double noise_fractal(uint32_t seed, double x, double y, int octaves);
// The same, repeating every `period_x` and `period_y` units.
double noise_tiling(uint32_t seed, double x, double y, int octaves, int period_x, int period_y);
