// The game's type styles, opened at the size that they are painted at.
#pragma once

#include <SDL_ttf.h>

#include "base/hash_set.h"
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

enum { MEASURES_KEPT = 8192 };

typedef struct {
    TTF_Font *faces[FONT_COUNT];
    double scale; // pixels to a unit
    // Shaping text is dear, and every frame measures the same words.
    HashSet measures;
} Fonts;

// NULL when it worked, or the cause.
const char *fonts_open(Fonts *fonts, const char *folder);
void fonts_close(Fonts *fonts);
void fonts_set_scale(Fonts *fonts, double scale);

// Makes a face italic, or upright again. A change drops its glyphs, so it is for what is kept.
void fonts_slant(Fonts *fonts, Font font, bool is_slanted);

// The width of a text, in pixels.
int font_pixels(const Fonts *fonts, Font font, const char *text);
// In units.
double font_line_height(Font font);

// Keeps a measure in `measures`, until the scale changes or there are too many, and returns it.
int fonts_remember(Fonts *fonts, uint64_t key, int measure);
