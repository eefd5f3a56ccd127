// What a planet is made of, point by point, before any light falls on it. For planet.c only.
#pragma once

#include "art/brush.h"
#include "story/system.h"

enum { NOISE_TILE_SIDE = 128 };

// A tile of noise. Reading it is several times quicker than working the noise out for each pixel.
typedef struct {
    // The last row and column repeat the first.
    float cells[NOISE_TILE_SIDE + 1][NOISE_TILE_SIDE + 1];
} NoiseTile;

typedef struct {
    Surface surface; // never SURFACE_ANY
    uint32_t seed;
    Color color;
    Color air;   // its alpha is how thick the atmosphere is
    double tilt; // of the axis and the rings, in degrees
} Terrain;

typedef struct {
    Color color;
    double height; // in planet radii, exaggerated; only its slope shows
    double gloss;  // 0 to 1
    double veil;   // how much of its slope is hidden by cloud, 0 to 1
    Color glow;    // its own light, which shows by night; alpha is the strength
} TerrainSample;

// Fills in whatever the body leaves open.
Terrain terrain_of(const Body *planet);
void terrain_fill_noise(const Terrain *terrain, NoiseTile *noise);
// `at` is on the visible half of the unit sphere, north up; `depth` is its distance toward the eye.
TerrainSample terrain_sample(const Terrain *terrain, const NoiseTile *noise, Vec2 at, double depth);

// 0 up to `from`, and easing to 1 at `to`, which may be on either side.
static inline double terrain_ramp(double value, double from, double to) {
    const double share = clamp((value - from) * (1 / (to - from)), 0, 1);
    return share * share * (3 - 2 * share);
}
