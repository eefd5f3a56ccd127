// What a planet is made of, point by point, before any light falls on it. For planet.c only.
#pragma once

#include "art/brush.h"
#include "story/system.h"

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
    Color glow;    // its own light, which shows by night; alpha is the strength
} Ground;

// Fills in whatever the body leaves open.
Terrain terrain_of(const Body *planet);
// `at` is on the visible half of the unit sphere, north up; `depth` is its distance toward the eye.
Ground terrain_ground(const Terrain *terrain, Vec2 at, double depth);
// 0 up to `from`, and easing to 1 at `to`, which may be on either side.
static inline double terrain_ramp(double value, double from, double to) {
    const double share = clamp((value - from) * (1 / (to - from)), 0, 1);
    return share * share * (3 - 2 * share);
}
