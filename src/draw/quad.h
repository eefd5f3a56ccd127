// Private to raster.c: arithmetic on four pixels at once. These are the vector types of GCC and
// Clang, which each turns into whatever the processor has.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { QUAD = 4 };

typedef uint32_t Quad __attribute__((vector_size(16)));
// Every other channel of a quad, with room to multiply.
typedef uint16_t Plane __attribute__((vector_size(16)));
typedef uint64_t Halves __attribute__((vector_size(16)));
typedef int32_t Wholes __attribute__((vector_size(16)));
typedef float Reals __attribute__((vector_size(16)));

// Each moves only the first `count`, when that is fewer than four.
static inline Quad quad_load(const uint32_t *pixels, int count) {
    Quad quad;
    if (count < QUAD)
        return (Quad){pixels[0], count > 1 ? pixels[1] : 0, count > 2 ? pixels[2] : 0};
    memcpy(&quad, pixels, sizeof quad);
    return quad;
}

static inline void quad_store(uint32_t *pixels, int count, Quad quad) {
    if (count >= QUAD) {
        memcpy(pixels, &quad, sizeof quad);
        return;
    }
    pixels[0] = quad[0];
    if (count > 1) pixels[1] = quad[1];
    if (count > 2) pixels[2] = quad[2];
}

static inline bool quad_is_zero(Quad quad) {
    return !(((Halves)quad)[0] | ((Halves)quad)[1]);
}

// From a number of 256ths for each pixel.
static inline Plane quad_shares(Quad shares) {
    return (Plane)(shares | shares << 16);
}

static inline Quad quad_dimmed(Quad quad, Plane shares) {
    return (Quad)(((Plane)quad & 255) * shares >> 8 | (((Plane)quad >> 8) * shares & 0xFF00));
}

// `shares` of the way from a to b.
static inline Plane plane_mixed(Plane a, Plane b, Plane shares) {
    return ((a << 8) + (b - a) * shares) >> 8;
}

static inline Quad quad_over(Quad top, Quad under) {
    return top + quad_dimmed(under, quad_shares(256 - (top >> 24)));
}

// Each channel stops at 255.
static inline Quad quad_added(Quad a, Quad b) {
    typedef uint8_t Channels __attribute__((vector_size(16)));
    const Channels sum = (Channels)a + (Channels)b;
    return (Quad)(sum | (Channels)(sum < (Channels)a));
}

static inline Reals reals_positive(Reals values) {
    return (Reals)((Wholes)values & (values > 0));
}
