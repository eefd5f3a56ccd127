// The game's type styles, opened at the size that they are painted at.
#pragma once

#include <SDL_ttf.h>

#include "base/text.h"

typedef enum {
    FONT_BODY,
    FONT_STRONG,
    FONT_SMALL,
    FONT_SMALL_STRONG,
    FONT_CAPITALS,
    FONT_HEADING,
    FONT_TITLE,
    FONT_LOGO,
    FONT_COUNT
} Font;

enum { MEASURE_SLOTS = 16384 };

typedef struct {
    uint64_t key; // 0 in a free slot
    double units;
} Measure;

typedef struct {
    TTF_Font *faces[FONT_COUNT];
    double scale; // pixels to a unit
    // Shaping text is dear, and every frame measures the same words.
    Measure measures[MEASURE_SLOTS];
    int measure_count;
} Fonts;

// NULL when it worked, or the cause.
const char *fonts_open(Fonts *fonts, const char *folder);
void fonts_close(Fonts *fonts);
void fonts_set_scale(Fonts *fonts, double scale);

// Both in units.
double font_width(const Fonts *fonts, Font font, const char *text);
double font_line_height(Font font);

// Keeps a measure of text, until the scale changes or there are too many.
void fonts_remember(Fonts *fonts, uint64_t key, double units);
// NULL when it is not kept.
const Measure *fonts_recall(const Fonts *fonts, uint64_t key);
