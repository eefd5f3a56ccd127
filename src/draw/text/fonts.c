#include "draw/text/fonts.h"

#include <math.h>

#include "base/files.h"

// A variable font has many weights in one file. The build finds the index of the right one.
typedef struct {
    const char *name;
    long index;
} FontFile;

static const FontFile TEXT = {"text", FONT_INDEX_text}, STRONG = {"strong", FONT_INDEX_strong},
                      TITLE = {"title", FONT_INDEX_title};

static const struct {
    const FontFile *file;
    double size, line_height;
} styles[FONT_COUNT] = {
    [FONT_BODY] = {&TEXT, 15, 22},       [FONT_STRONG] = {&STRONG, 15, 22},
    [FONT_SMALL] = {&TEXT, 13, 18},      [FONT_SMALL_STRONG] = {&STRONG, 13, 18},
    [FONT_CAPITALS] = {&STRONG, 11, 16}, [FONT_HEADING] = {&STRONG, 18, 26},
    [FONT_TITLE] = {&TITLE, 24, 32},     [FONT_LOGO] = {&TITLE, 84, 96},
};

const char *fonts_open(Fonts *fonts, const char *folder) {
    if (TTF_Init() != 0) return TTF_GetError();
    Arena scratch = {0};
    bool opened = true;
    for (Font font = 0; font < FONT_COUNT && opened; font++) {
        const FontFile *file = styles[font].file;
        fonts->faces[font] = TTF_OpenFontIndex(path_join(&scratch, folder, file->name),
                                               (int)styles[font].size, file->index);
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

void fonts_slant(Fonts *fonts, Font font, bool is_slanted) {
    const int style = is_slanted ? TTF_STYLE_ITALIC : TTF_STYLE_NORMAL;
    if ((TTF_GetFontStyle(fonts->faces[font]) & TTF_STYLE_ITALIC) != style)
        TTF_SetFontStyle(fonts->faces[font], style);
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
