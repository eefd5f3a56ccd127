// Colours with straight alpha. The zero colour is clear, and in data it means "not given".
#pragma once

#include <stdint.h>

typedef struct {
    uint8_t r, g, b, a;
} Color;

static inline Color color_hex(uint32_t rgb) {
    return (Color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255};
}

static inline Color color_or(Color color, Color otherwise) {
    return color.a ? color : otherwise;
}

// Scales the alpha by `opacity`, 0 to 1.
static inline Color color_fade(Color color, double opacity) {
    color.a = (uint8_t)(color.a * opacity);
    return color;
}

// `share` of the way from a to b, 0 to 1.
static inline Color color_mix(Color a, Color b, double share) {
    return (Color){(uint8_t)(a.r + (b.r - a.r) * share), (uint8_t)(a.g + (b.g - a.g) * share),
                   (uint8_t)(a.b + (b.b - a.b) * share), (uint8_t)(a.a + (b.a - a.a) * share)};
}

// Toward white for a positive amount, toward black for a negative one, -1 to 1.
static inline Color color_shade(Color color, double amount) {
    const uint8_t end = amount > 0 ? 255 : 0;
    return color_mix(color, (Color){end, end, end, color.a}, amount > 0 ? amount : -amount);
}

static inline uint32_t color_bits(Color color) {
    return (uint32_t)color.a << 24 | (uint32_t)color.r << 16 | (uint32_t)color.g << 8 | color.b;
}
