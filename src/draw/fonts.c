#include "draw/fonts.h"

#include <math.h>
#include <string.h>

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
    TTF_Quit();
}

static void forget_measures(Fonts *fonts) {
    memset(fonts->measures, 0, sizeof fonts->measures);
    fonts->measure_count = 0;
}

void fonts_set_scale(Fonts *fonts, double scale) {
    fonts->scale = scale;
    forget_measures(fonts);
    // A size in points is whole, so the scale goes in as a resolution, which is finer.
    const unsigned dpi = (unsigned)fmax(8, round(72 * scale));
    for (Font font = 0; font < FONT_COUNT; font++)
        TTF_SetFontSizeDPI(fonts->faces[font], (int)styles[font].size, dpi, dpi);
}

double font_width(const Fonts *fonts, Font font, const char *text) {
    int pixels = 0;
    TTF_SizeUTF8(fonts->faces[font], text, &pixels, NULL);
    return pixels / fonts->scale;
}

double font_line_height(Font font) {
    return styles[font].line_height;
}

// The slot that has the key, or else the free one where it belongs.
static uint64_t slot_for(const Fonts *fonts, uint64_t key) {
    uint64_t at = key % MEASURE_SLOTS;
    while (fonts->measures[at].key && fonts->measures[at].key != key) at = (at + 1) % MEASURE_SLOTS;
    return at;
}

void fonts_remember(Fonts *fonts, uint64_t key, double units) {
    if (fonts->measure_count == MEASURE_SLOTS / 2) forget_measures(fonts);
    fonts->measures[slot_for(fonts, key)] = (Measure){key, units};
    fonts->measure_count++;
}

const Measure *fonts_recall(const Fonts *fonts, uint64_t key) {
    const Measure *measure = &fonts->measures[slot_for(fonts, key)];
    return measure->key ? measure : NULL;
}
