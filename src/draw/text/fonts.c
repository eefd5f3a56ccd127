#include "draw/text/fonts.h"

#include <hb.h>
#include <math.h>

#include "base/language.h"
#include "base/random.h"
#include "platform/system.h"

typedef enum { FACE_TEXT, FACE_STRONG, FACE_TITLE } OwnFace;

// What `chosen` holds: one of these, or else so much more than a place in `others`.
enum { CHOSE_NONE = 1, CHOSE_TO_WAIT, CHOSE_OTHER };

static const double SHRINK_STEP = 0.075;
enum { LEAST_OTHER_SIZE = 13 }; // below it, the strokes of a Chinese character run together

static const struct {
    OwnFace face;
    int size;
    double line_height;
} styles[FONT_COUNT] = {
    [FONT_BODY] = {FACE_TEXT, 15, 22},       [FONT_STRONG] = {FACE_STRONG, 15, 22},
    [FONT_SMALL] = {FACE_TEXT, 13, 18},      [FONT_SMALL_STRONG] = {FACE_STRONG, 13, 18},
    [FONT_CAPITALS] = {FACE_STRONG, 11, 16}, [FONT_HEADING] = {FACE_STRONG, 18, 26},
    [FONT_TITLE] = {FACE_TITLE, 24, 32},     [FONT_LOGO] = {FACE_TITLE, 84, 96},
};

static const TypeStyle PLAIN = {FONT_BODY};

TTF_Font *fonts_sized(Fonts *fonts, Face *face, TypeStyle style) {
    TTF_Font **sized = &face->sized[style.font][style.shrink];
    if (*sized || face->is_broken) return *sized;
    Arena scratch = {0};
    const char *path = face->is_own ? path_join(&scratch, fonts->folder, face->path) : face->path;
    SDL_RWops *file = face->bytes.size
                          ? SDL_RWFromConstMem(face->bytes.bytes, (int)face->bytes.size)
                          : SDL_RWFromFile(path, "rb");
    // A size in points is whole, so the scale goes in as a resolution, which is finer.
    const unsigned dpi =
        (unsigned)fmax(8, round(72 * fonts->scale * (1 - SHRINK_STEP * style.shrink)));
    const int size = SDL_max(styles[style.font].size, face->is_own ? 0 : LEAST_OTHER_SIZE);
    *sized = file ? TTF_OpenFontIndexDPIRW(file, true, size, face->index, dpi, dpi) : NULL;
    // Subpixel placing keeps letters evenly spaced at these small sizes. Hinting starts by going
    // through every character of a font, which in one of Chinese delays the first frame.
    if (*sized)
        TTF_SetFontHinting(*sized, face->is_own ? TTF_HINTING_LIGHT_SUBPIXEL : TTF_HINTING_NONE);
    face->is_broken = !*sized;
    arena_free(&scratch);
    return *sized;
}

TTF_Font *fonts_usual(Fonts *fonts, TypeStyle style) {
    return fonts_sized(fonts, &fonts->own[styles[style.font].face], style);
}

static void close_sizes(Face *face) {
    for (Font font = 0; font < FONT_COUNT; font++)
        for (int shrink = 0; shrink <= SHRINK_STEPS; shrink++)
            if (face->sized[font][shrink]) TTF_CloseFont(face->sized[font][shrink]);
    SDL_zeroa(face->sized);
}

// A variable font has many weights in one file. The build finds the index of the right one.
const char *fonts_open(Fonts *fonts, const char *folder) {
    if (TTF_Init() != 0) return TTF_GetError();
    *fonts = (Fonts){folder, 1,
                     .own = {{"text", FONT_INDEX_text, .is_own = true},
                             {"strong", FONT_INDEX_strong, .is_own = true},
                             {"title", FONT_INDEX_title, .is_own = true}}};
    for (int i = 0; i < OWN_FACES; i++)
        if (!fonts_sized(fonts, &fonts->own[i], PLAIN)) return TTF_GetError();
    return NULL;
}

void fonts_close(Fonts *fonts) {
    fonts_use(fonts, (Texts){0});
    for (int i = 0; i < OWN_FACES; i++) close_sizes(&fonts->own[i]);
    system_fonts_release();
    TTF_Quit();
}

void fonts_set_scale(Fonts *fonts, double scale) {
    if (scale == fonts->scale) return;
    fonts->scale = scale;
    hash_set_free(&fonts->measures);
    for (int i = 0; i < OWN_FACES; i++) close_sizes(&fonts->own[i]);
    for (int i = 0; i < fonts->others.count; i++) close_sizes(fonts->others.items[i]);
}

// Returns its place in `others`.
static int add_other(Fonts *fonts, FontFile file) {
    for (int i = 0; i < fonts->others.count; i++)
        if (text_equal(fonts->others.items[i]->path, file.path) &&
            fonts->others.items[i]->index == file.index)
            return i;
    Face *face = *LIST_PUSH(&fonts->arena, fonts->others) = ARENA_NEW(&fonts->arena, Face);
    *face = (Face){text_copy(&fonts->arena, file.path), file.index};
    return fonts->others.count - 1;
}

void fonts_use(Fonts *fonts, Texts paths) {
    Arena old = fonts->arena; // which may hold `paths`
    for (int i = 0; i < fonts->others.count; i++) close_sizes(fonts->others.items[i]);
    hash_set_free(&fonts->chosen);
    hash_set_free(&fonts->measures);
    fonts->arena = (Arena){0};
    fonts->story_paths = (Texts){0};
    SDL_zero(fonts->others);
    EACH (const Text, path, paths) {
        const int place = add_other(fonts, (FontFile){*path});
        Face *face = fonts->others.items[place];
        face->is_broken = file_read(&fonts->arena, *path, &face->bytes) || !face->bytes.size;
        *LIST_PUSH(&fonts->arena, fonts->story_paths) = face->path;
    }
    arena_free(&old);
}

static bool has(Fonts *fonts, Face *face, uint32_t character) {
    TTF_Font *sized = fonts_sized(fonts, face, PLAIN);
    return sized && TTF_GlyphIsProvided32(sized, character);
}

// Which of those in spare/ may have it, or NULL.
static const char *spare_for(uint32_t character) {
    switch (hb_unicode_script(hb_unicode_funcs_get_default(), character)) {
    case HB_SCRIPT_ARABIC: return "arabic";
    case HB_SCRIPT_HEBREW: return "hebrew";
    case HB_SCRIPT_THAI: return "thai";
    case HB_SCRIPT_DEVANAGARI: return "devanagari";
    case HB_SCRIPT_HAN:
    case HB_SCRIPT_HIRAGANA:
    case HB_SCRIPT_KATAKANA:
    case HB_SCRIPT_BOPOMOFO:
    case HB_SCRIPT_HANGUL: return "cjk";
    default: break;
    }
    // The punctuation that each shares with other scripts
    if (character >= 0x600 && character <= 0x6FF) return "arabic";
    if (character >= 0x900 && character <= 0x97F) return "devanagari";
    const bool is_wide = (character >= 0x3000 && character <= 0x33FF) ||
                         (character >= 0xFF00 && character <= 0xFFEF);
    return is_wide ? "cjk" : NULL;
}

// Each of these gives a value for `chosen`, or 0.
static int try_file(Fonts *fonts, FontFile file, uint32_t character) {
    const int place = add_other(fonts, file);
    return has(fonts, fonts->others.items[place], character) ? CHOSE_OTHER + place : 0;
}

static int try_spare(Fonts *fonts, uint32_t character) {
    if (!spare_for(character)) return 0;
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/spare/%s", fonts->folder, spare_for(character));
    if (system_page() && !system_page()->fetch(path)) return CHOSE_TO_WAIT;
    return try_file(fonts, (FontFile){path}, character);
}

static int try_system(Fonts *fonts, uint32_t character) {
    Arena scratch = {0};
    const FontFiles files = system_fonts_for(&scratch, character, language_code());
    int found = 0;
    EACH (const FontFile, file, files)
        if (!found) found = try_file(fonts, *file, character);
    arena_free(&scratch);
    return found;
}

static int choose(Fonts *fonts, uint32_t character) {
    for (int i = 0; i < fonts->others.count; i++)
        if (fonts->others.items[i]->bytes.size && has(fonts, fonts->others.items[i], character))
            return CHOSE_OTHER + i;
    // The spare one draws the characters that these share with Simplified Chinese in its way.
    const char *code = language_code();
    const bool prefers_system =
        language_fit("ja", code) || language_fit("ko", code) || language_fit("zh_TW", code);
    int found = prefers_system ? try_system(fonts, character) : 0;
    if (!found) found = try_spare(fonts, character);
    if (!found && !prefers_system) found = try_system(fonts, character);
    return found ? found : CHOSE_NONE;
}

static int chosen_for(Fonts *fonts, uint32_t character) {
    const uint64_t key = hash_number(0, character);
    const int known = hash_set_find(&fonts->chosen, key);
    return known ? known : hash_set_add(&fonts->chosen, key, choose(fonts, character));
}

Face *fonts_face_for(Fonts *fonts, Font font, uint32_t character) {
    Face *usual = &fonts->own[styles[font].face];
    if (character < 0x80 || has(fonts, usual, character)) return usual;
    if (has(fonts, &fonts->own[FACE_STRONG], character)) return &fonts->own[FACE_STRONG];
    const int chosen = chosen_for(fonts, character);
    if (chosen == CHOSE_TO_WAIT) return NULL;
    return chosen == CHOSE_NONE ? usual : fonts->others.items[chosen - CHOSE_OTHER];
}

FontSource fonts_source_of(Fonts *fonts, uint32_t character) {
    if (text_is_unseen(character) || has(fonts, &fonts->own[FACE_TEXT], character))
        return FONT_CARRIED;
    const int chosen = chosen_for(fonts, character);
    if (chosen == CHOSE_NONE) return FONT_NOWHERE;
    const bool is_carried = chosen == CHOSE_TO_WAIT ||
                            fonts->others.items[chosen - CHOSE_OTHER]->bytes.size ||
                            try_spare(fonts, character);
    return is_carried ? FONT_CARRIED : FONT_OF_SYSTEM;
}

double font_line_height(Font font) {
    return styles[font].line_height;
}

int fonts_remember(Fonts *fonts, uint64_t key, int measure) {
    if (fonts->measures.count == MEASURES_KEPT) hash_set_free(&fonts->measures);
    return measure ? hash_set_add(&fonts->measures, key, measure) : 0;
}
