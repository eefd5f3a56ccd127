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

enum { WIDTHS_KEPT = 4096 };

typedef struct {
    TTF_Font *faces[FONT_COUNT];
    double scale; // pixels to a unit
    struct {
        uint64_t key;
        double width;
    } widths[WIDTHS_KEPT]; // shaping text is dear, and every frame measures the same words
} Fonts;

// NULL when it worked, or the cause.
const char *fonts_open(Fonts *fonts, const char *folder);
void fonts_close(Fonts *fonts);
void fonts_set_scale(Fonts *fonts, double scale);

// Both in units.
double font_width(Fonts *fonts, Font font, const char *text);
double font_line_height(Font font);
