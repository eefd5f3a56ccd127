// Private to rows.c: arithmetic on four pixels at once. These are the vector types of GCC and
// Clang, which each turns into whatever the processor has.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { QUAD = 4 };

typedef uint32_t PixelQuad __attribute__((vector_size(16)));
// Every other channel of a quad, with room to multiply.
typedef uint16_t WideChannels __attribute__((vector_size(16)));
typedef uint64_t PixelPairs __attribute__((vector_size(16)));
typedef int32_t IntQuad __attribute__((vector_size(16)));
typedef float FloatQuad __attribute__((vector_size(16)));

// Each moves only the first `count`, when that is fewer than four.
static inline PixelQuad quad_load(const uint32_t *pixels, int count) {
    PixelQuad quad;
    if (count < QUAD)
        return (PixelQuad){pixels[0], count > 1 ? pixels[1] : 0, count > 2 ? pixels[2] : 0};
    memcpy(&quad, pixels, sizeof quad);
    return quad;
}

static inline void quad_store(uint32_t *pixels, int count, PixelQuad quad) {
    if (count >= QUAD) {
        memcpy(pixels, &quad, sizeof quad);
        return;
    }
    pixels[0] = quad[0];
    if (count > 1) pixels[1] = quad[1];
    if (count > 2) pixels[2] = quad[2];
}

static inline bool quad_is_zero(PixelQuad quad) {
    return !(((PixelPairs)quad)[0] | ((PixelPairs)quad)[1]);
}

// From a number of 256ths for each pixel.
static inline WideChannels quad_shares(PixelQuad shares) {
    return (WideChannels)(shares | shares << 16);
}

static inline PixelQuad quad_dimmed(PixelQuad quad, WideChannels shares) {
    return (PixelQuad)(((WideChannels)quad & 255) * shares >> 8 |
                       (((WideChannels)quad >> 8) * shares & 0xFF00));
}

static inline PixelQuad quad_over(PixelQuad top, PixelQuad under) {
    return top + quad_dimmed(under, quad_shares(256 - (top >> 24)));
}

// Each channel stops at 255.
static inline PixelQuad quad_added(PixelQuad a, PixelQuad b) {
    typedef uint8_t Channels __attribute__((vector_size(16)));
    Channels added = (Channels)b;
    const Channels room = (Channels)~a;
#ifdef __clang__ // which would do GCC's loop a channel at a time
    const Channels fits = (Channels)(added < room);
    added = (added & fits) | (room & ~fits);
#else
    for (int i = 0; i < (int)sizeof added; i++) added[i] = added[i] < room[i] ? added[i] : room[i];
#endif
    return a + (PixelQuad)added;
}

// The four pixels around each of four places: upper left, upper right, lower left, lower right.
typedef struct {
    PixelQuad quads[4];
} BilinearTaps;

// Two pixels from each of two places.
static inline PixelQuad quad_of_pairs(const uint32_t *first, const uint32_t *second) {
    uint64_t pairs[2];
    memcpy(&pairs[0], first, sizeof *pairs);
    memcpy(&pairs[1], second, sizeof *pairs);
    return (PixelQuad)(PixelPairs){pairs[0], pairs[1]};
}

static inline BilinearTaps taps_at(const uint32_t *upper, const uint32_t *lower,
                                   const ptrdiff_t at[QUAD]) {
    const PixelQuad a = quad_of_pairs(upper + at[0], upper + at[1]),
                    b = quad_of_pairs(upper + at[2], upper + at[3]),
                    c = quad_of_pairs(lower + at[0], lower + at[1]),
                    d = quad_of_pairs(lower + at[2], lower + at[3]);
    return (BilinearTaps){
        {__builtin_shufflevector(a, b, 0, 2, 4, 6), __builtin_shufflevector(a, b, 1, 3, 5, 7),
         __builtin_shufflevector(c, d, 0, 2, 4, 6), __builtin_shufflevector(c, d, 1, 3, 5, 7)}};
}

static inline bool taps_are_clear(BilinearTaps taps) {
    return quad_is_zero(taps.quads[0] | taps.quads[1] | taps.quads[2] | taps.quads[3]);
}

// The weights add up to `share` exactly, so a flat colour stays as it is.
static inline PixelQuad taps_mixed(BilinearTaps taps, WideChannels across, WideChannels down,
                                   WideChannels share) {
    const WideChannels right = across * share >> 8, lower = down * share >> 8,
                       both = right * down >> 8;
    const WideChannels weights[] = {share - right - lower + both, right - both, lower - both, both};
    WideChannels even = {0}, odd = {0};
    for (int i = 0; i < 4; i++) {
        even += ((WideChannels)taps.quads[i] & 255) * weights[i];
        odd += ((WideChannels)taps.quads[i] >> 8) * weights[i];
    }
    return (PixelQuad)(even >> 8 | (odd & 0xFF00));
}

static inline FloatQuad floats_positive(FloatQuad values) {
    return (FloatQuad)((IntQuad)values & (values > 0));
}

static inline FloatQuad floats_absolute(FloatQuad values) {
    return (FloatQuad)((IntQuad)values & INT32_MAX);
}
