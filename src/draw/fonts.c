#include "draw/fonts.h"

#include <math.h>

#include "base/files.h"

static const struct {
    const char *file;
    double size, line_height;
} styles[FONT_COUNT] = {
    [FONT_BODY] = {"text", 15, 22},       [FONT_STRONG] = {"strong", 15, 22},
    [FONT_SMALL] = {"text", 13, 18},      [FONT_SMALL_STRONG] = {"strong", 13, 18},
    [FONT_CAPITALS] = {"strong", 11, 16}, [FONT_HEADING] = {"strong", 18, 26},
    [FONT_TITLE] = {"title", 24, 32},     [FONT_LOGO] = {"title", 84, 96},
};

const char *fonts_open(Fonts *fonts, const char *folder) {
    if (TTF_Init() != 0) return TTF_GetError();
    Arena scratch = {0};
    bool opened = true;
    for (Font font = 0; font < FONT_COUNT && opened; font++) {
        fonts->faces[font] =
            TTF_OpenFont(path_join(&scratch, folder, styles[font].file), (int)styles[font].size);
        opened = fonts->faces[font] != NULL;
        // Subpixel placing keeps letters evenly spaced at these small sizes.
        if (opened) TTF_SetFontHinting(fonts->faces[font], TTF_HINTING_LIGHT_SUBPIXEL);
    }
    arena_free(&scratch);
    fonts->scale = 1;
    return opened ? NULL : TTF_GetError();
}

void fonts_close(Fonts *fonts) {
    for (Font font = 0; font < FONT_COUNT; font++)
        if (fonts->faces[font]) TTF_CloseFont(fonts->faces[font]);
    hash_set_free(&fonts->measures);
    TTF_Quit();
}

void fonts_set_scale(Fonts *fonts, double scale) {
    fonts->scale = scale;
    hash_set_free(&fonts->measures);
    // A size in points is whole, so the scale goes in as a resolution, which is finer.
    const unsigned dpi = (unsigned)fmax(8, round(72 * scale));
    for (Font font = 0; font < FONT_COUNT; font++)
        TTF_SetFontSizeDPI(fonts->faces[font], (int)styles[font].size, dpi, dpi);
}

int font_pixels(const Fonts *fonts, Font font, const char *text) {
    int pixels = 0;
    TTF_SizeUTF8(fonts->faces[font], text, &pixels, NULL);
    return pixels;
}

double font_line_height(Font font) {
    return styles[font].line_height;
}

int fonts_remember(Fonts *fonts, uint64_t key, int measure) {
    if (fonts->measures.count == MEASURES_KEPT) hash_set_free(&fonts->measures);
    return measure ? hash_set_add(&fonts->measures, key, measure) : 0;
}
