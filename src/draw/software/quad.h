// Private to rows.c: arithmetic on four pixels at once. These are the vector types of GCC and
// Clang, which each turns into whatever the processor has.
#pragma once

#include <stdbool.h>
#include <stddef.h>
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

static inline Quad quad_over(Quad top, Quad under) {
    return top + quad_dimmed(under, quad_shares(256 - (top >> 24)));
}

// Each channel stops at 255.
static inline Quad quad_added(Quad a, Quad b) {
    typedef uint8_t Channels __attribute__((vector_size(16)));
    Channels added = (Channels)b;
    const Channels room = (Channels)~a;
    for (int i = 0; i < (int)sizeof added; i++) added[i] = added[i] < room[i] ? added[i] : room[i];
    return a + (Quad)added;
}

// The four pixels around each of four places: upper left, upper right, lower left, lower right.
typedef struct {
    Quad quads[4];
} Corners;

// Two pixels from each of two places.
static inline Quad quad_of_pairs(const uint32_t *first, const uint32_t *second) {
    uint64_t pairs[2];
    memcpy(&pairs[0], first, sizeof *pairs);
    memcpy(&pairs[1], second, sizeof *pairs);
    return (Quad)(Halves){pairs[0], pairs[1]};
}

static inline Corners corners_at(const uint32_t *upper, const uint32_t *lower,
                                 const ptrdiff_t at[QUAD]) {
    const Quad a = quad_of_pairs(upper + at[0], upper + at[1]),
               b = quad_of_pairs(upper + at[2], upper + at[3]),
               c = quad_of_pairs(lower + at[0], lower + at[1]),
               d = quad_of_pairs(lower + at[2], lower + at[3]);
    return (Corners){
        {__builtin_shufflevector(a, b, 0, 2, 4, 6), __builtin_shufflevector(a, b, 1, 3, 5, 7),
         __builtin_shufflevector(c, d, 0, 2, 4, 6), __builtin_shufflevector(c, d, 1, 3, 5, 7)}};
}

static inline bool corners_are_clear(Corners corners) {
    return quad_is_zero(corners.quads[0] | corners.quads[1] | corners.quads[2] | corners.quads[3]);
}

// The weights add up to `share` exactly, so a flat colour stays as it is.
static inline Quad corners_mixed(Corners corners, Plane across, Plane down, Plane share) {
    const Plane right = across * share >> 8, lower = down * share >> 8, both = right * down >> 8;
    const Plane weights[] = {share - right - lower + both, right - both, lower - both, both};
    Plane even = {0}, odd = {0};
    for (int i = 0; i < 4; i++) {
        even += ((Plane)corners.quads[i] & 255) * weights[i];
        odd += ((Plane)corners.quads[i] >> 8) * weights[i];
    }
    return (Quad)(even >> 8 | (odd & 0xFF00));
}

static inline Reals reals_positive(Reals values) {
    return (Reals)((Wholes)values & (values > 0));
}

static inline Reals reals_absolute(Reals values) {
    return (Reals)((Wholes)values & INT32_MAX);
}
