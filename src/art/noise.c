#include "art/noise.h"

#include "base/geometry.h"

static double lattice(uint32_t seed, int x, int y) {
    uint32_t mixed = seed + (uint32_t)x * 0x27D4EB2DU + (uint32_t)y * 0x165667B1U;
    mixed = (mixed ^ mixed >> 15) * 0x85EBCA6BU;
    mixed = (mixed ^ mixed >> 13) * 0xC2B2AE35U;
    return (mixed ^ mixed >> 16) * 0x1p-32;
}

static int wrap(int cell, int period) {
    return period ? (cell % period + period) % period : cell;
}

static double smooth(double share) {
    return share * share * (3 - 2 * share);
}

static double octave(uint32_t seed, double x, double y, int period_x, int period_y) {
    const int column = (int)x - (x < (int)x), row = (int)y - (y < (int)y);
    const int left = wrap(column, period_x), right = wrap(column + 1, period_x);
    const int top = wrap(row, period_y), bottom = wrap(row + 1, period_y);
    const double across = smooth(x - column);
    return lerp(lerp(lattice(seed, left, top), lattice(seed, right, top), across),
                lerp(lattice(seed, left, bottom), lattice(seed, right, bottom), across),
                smooth(y - row));
}

double noise_tiling(uint32_t seed, double x, double y, int octaves, int period_x, int period_y) {
    double sum = 0, total = 0, weight = 1;
    for (int i = 0; i < octaves; i++) {
        const int scale = 1 << i;
        sum += weight * octave(seed + (uint32_t)i * 0x9E3779B9U, x * scale + 0.37 * i,
                               y * scale + 0.61 * i, period_x * scale, period_y * scale);
        total += weight;
        weight /= 2;
    }
    return sum / total;
}

double noise_fractal(uint32_t seed, double x, double y, int octaves) {
    return noise_tiling(seed, x, y, octaves, 0, 0);
}
