#include "draw/text/runs.h"

#include <fribidi.h>
#include <hb.h>

#include "base/emphasis.h"
#include "base/line_breaks.h"

// What a character is set with.
typedef struct {
    Face *face; // NULL leaves a blank
    hb_script_t script;
    FriBidiLevel level; // odd from right to left
    bool is_stressed;
} Setting;

typedef struct {
    const char *text;
    Setting setting;
} Run;

typedef LIST(Run) Runs;

typedef struct {
    int count;
    FriBidiChar codes[LONGEST_LINE];
    const char *places[LONGEST_LINE];
    Setting settings[LONGEST_LINE];
} Characters;

bool text_is_right_to_left(const char *text) {
    int lead = 0, first = 0; // of words from the right over those from the left
    bool is_in_word = false;
    for (int i = 0; *text && *text != '\n' && i < LONGEST_LINE; i++, text = text_next(text)) {
        const FriBidiChar code = text_codepoint(text);
        const FriBidiCharType type = fribidi_get_bidi_type(code);
        if (!i && (code == FRIBIDI_CHAR_LRM || code == FRIBIDI_CHAR_RLM))
            return FRIBIDI_IS_RTL(type);
        if (FRIBIDI_IS_LETTER(type) && !is_in_word) lead += FRIBIDI_IS_RTL(type) ? 1 : -1;
        is_in_word = code != ' ' && (is_in_word || FRIBIDI_IS_LETTER(type));
        first = first ? first : lead;
    }
    return (lead ? lead : first) > 0;
}

static void decode(const char *text, Characters *all) {
    bool is_stressed = false;
    for (all->count = 0; *text && all->count < LONGEST_LINE; text = text_next(text)) {
        if (*text == EMPHASIS_ON || *text == EMPHASIS_OFF) {
            is_stressed = *text == EMPHASIS_ON;
            continue;
        }
        all->places[all->count] = (unsigned char)*text < ' ' ? " " : text;
        all->codes[all->count] = text_codepoint(all->places[all->count]);
        all->settings[all->count++] = (Setting){.is_stressed = is_stressed};
    }
}

static void find_levels(Characters *all, bool is_right_to_left) {
    FriBidiCharType types[LONGEST_LINE];
    FriBidiBracketType brackets[LONGEST_LINE];
    FriBidiLevel levels[LONGEST_LINE];
    FriBidiParType direction = is_right_to_left ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
    fribidi_get_bidi_types(all->codes, all->count, types);
    fribidi_get_bracket_types(all->codes, all->count, types, brackets);
    if (!fribidi_get_par_embedding_levels_ex(types, brackets, all->count, &direction, levels))
        return;
    for (int i = 0; i < all->count; i++) all->settings[i].level = levels[i];
}

static bool is_shared(hb_script_t script) {
    return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED;
}

// A mark or a joiner must be shaped with its letter, and a space may as well be. Dashes and
// ellipses are wider in Chinese, and so they go with it too.
static bool stays_with(Fonts *fonts, Setting before, FriBidiChar code, hb_script_t script) {
    if (!before.face || text_is_unseen(code)) return before.face != NULL;
    const bool is_wide = before.script == HB_SCRIPT_HAN && (code == 0x2014 || code == 0x2026);
    if (before.face->is_own || !(script == HB_SCRIPT_INHERITED || code == ' ' || is_wide))
        return false;
    TTF_Font *sized = fonts_sized(fonts, before.face, (TypeStyle){FONT_BODY});
    return sized && TTF_GlyphIsProvided32(sized, code);
}

static void find_faces(Fonts *fonts, Font font, Characters *all) {
    for (int i = 0; i < all->count; i++) {
        Setting *setting = &all->settings[i];
        const Setting before = i ? setting[-1] : (Setting){0};
        const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), all->codes[i]);
        setting->face = stays_with(fonts, before, all->codes[i], script)
                            ? before.face
                            : fonts_face_for(fonts, font, all->codes[i]);
        // The game's own faces have only scripts that need no shaping of their own.
        if (!setting->face || setting->face->is_own)
            setting->script = HB_SCRIPT_UNKNOWN;
        else
            setting->script =
                is_shared(script) && setting->face == before.face ? before.script : script;
    }
}

static bool is_same(Setting a, Setting b) {
    return a.face == b.face && a.script == b.script && a.level == b.level &&
           a.is_stressed == b.is_stressed;
}

static const char *spaced_capitals(Arena *arena, const char *text) {
    Texts letters = {0};
    for (const char *at = text_upper(arena, text); *at; at = cluster_end(at))
        *LIST_PUSH(arena, letters) = text_slice(arena, at, cluster_end(at));
    return text_join(arena, letters, "\u200A");
}

// Chinese has no spaces, but wants a little room round a Latin word or a number.
static const char *gap_between(const Characters *all, int latin, int other) {
    const bool is_wanted =
        other >= 0 && other < all->count && all->codes[latin] < 0x80 &&
        SDL_isalnum((int)all->codes[latin]) &&
        hb_unicode_script(hb_unicode_funcs_get_default(), all->codes[other]) == HB_SCRIPT_HAN;
    return is_wanted ? "\u2009" : "";
}

static Run run_of(Arena *arena, Font font, const Characters *all, int first, int end) {
    const Setting setting = all->settings[first];
    char *text = arena_alloc(arena, 4 * (size_t)(end - first) + 1), *at = text;
    for (int i = first; i < end; i++) {
        const char *place = setting.face ? all->places[i] : " ", *next = text_next(place);
        for (int size = 0; place < next && size < 4; size++) *at++ = *place++;
    }
    const bool is_spaced = font == FONT_CAPITALS && setting.script == HB_SCRIPT_UNKNOWN;
    return (Run){text_format(arena, "%s%s%s", gap_between(all, first, first - 1),
                             is_spaced ? spaced_capitals(arena, text) : text,
                             gap_between(all, end - 1, end)),
                 setting};
}

// From the deepest level up, each stretch of runs at that level or deeper is turned round.
static void put_in_seen_order(Runs runs) {
    int deepest = 0;
    EACH (const Run, run, runs) deepest = SDL_max(deepest, run->setting.level);
    for (int level = deepest; level > 0; level--) {
        for (int first = 0, end = 0; first < runs.count; first = ++end) {
            while (end < runs.count && runs.items[end].setting.level >= level) end++;
            for (int a = first, b = end - 1; a < b; a++, b--) {
                const Run swapped = runs.items[a];
                runs.items[a] = runs.items[b];
                runs.items[b] = swapped;
            }
        }
    }
}

static Runs runs_of(Fonts *fonts, Arena *arena, TextLine line) {
    Characters all;
    Runs runs = {0};
    decode(line.text, &all);
    if (!all.count) return runs;
    find_levels(&all, line.is_right_to_left);
    find_faces(fonts, line.style.font, &all);
    for (int first = 0, end = 0; first < all.count; first = end) {
        while (end < all.count && is_same(all.settings[first], all.settings[end])) end++;
        *LIST_PUSH(arena, runs) = run_of(arena, line.style.font, &all, first, end);
    }
    put_in_seen_order(runs);
    return runs;
}

// NULL if it cannot be opened.
static TTF_Font *ready_font(Fonts *fonts, TypeStyle style, Setting setting) {
    TTF_Font *font =
        setting.face ? fonts_sized(fonts, setting.face, style) : fonts_usual(fonts, style);
    if (!font) return NULL;
    char script[5] = "";
    hb_tag_to_string(hb_script_to_iso15924_tag(setting.script), script);
    TTF_SetFontScriptName(font, script);
    TTF_SetFontDirection(font, setting.level % 2 ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    return font;
}

// A slanted word leans into the space after it, and so takes the room of an upright one.
static int run_pixels(Fonts *fonts, TypeStyle style, const Run *run) {
    TTF_Font *font = ready_font(fonts, style, run->setting);
    int pixels = 0;
    if (font) TTF_SizeUTF8(font, run->text, &pixels, NULL);
    return pixels;
}

int line_pixels(Fonts *fonts, Arena *arena, TextLine line) {
    const Runs runs = runs_of(fonts, arena, line);
    int pixels = 0;
    EACH (const Run, run, runs) pixels += run_pixels(fonts, line.style, run);
    return pixels;
}

typedef struct {
    cairo_surface_t *image; // may be NULL
    int x, y; // of its corner, from the start of the line and the top of the usual face
} BakedRun;

// A change of slant drops a font's glyphs, which is bearable for what is baked only once.
static cairo_surface_t *bake_run(TTF_Font *font, const Run *run, Color color) {
    if (run->setting.is_stressed) TTF_SetFontStyle(font, TTF_STYLE_ITALIC);
    SDL_Surface *drawn =
        TTF_RenderUTF8_Blended(font, run->text, (SDL_Color){color.r, color.g, color.b, color.a});
    if (run->setting.is_stressed) TTF_SetFontStyle(font, TTF_STYLE_NORMAL);
    if (!drawn) return NULL;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, drawn->w, drawn->h);
    if (cairo_image_surface_get_data(image))
        SDL_PremultiplyAlpha(drawn->w, drawn->h, SDL_PIXELFORMAT_ARGB8888, drawn->pixels,
                             drawn->pitch, SDL_PIXELFORMAT_ARGB8888,
                             cairo_image_surface_get_data(image),
                             cairo_image_surface_get_stride(image));
    cairo_surface_mark_dirty(image);
    SDL_FreeSurface(drawn);
    return image;
}

cairo_surface_t *line_bake(Fonts *fonts, Arena *arena, TextLine line, Color color, int *overhang) {
    const Runs runs = runs_of(fonts, arena, line);
    BakedRun *baked = ARENA_ARRAY(arena, BakedRun, runs.count);
    const TTF_Font *usual = fonts_usual(fonts, line.style);
    int width = 0, top = 0, bottom = 0;
    for (int i = 0, x = 0; usual && i < runs.count; i++) {
        TTF_Font *font = ready_font(fonts, line.style, runs.items[i].setting);
        if (font)
            baked[i] = (BakedRun){bake_run(font, &runs.items[i], color), x,
                                  TTF_FontAscent(usual) - TTF_FontAscent(font)};
        if (i + 1 < runs.count) x += run_pixels(fonts, line.style, &runs.items[i]);
        if (!baked[i].image) continue;
        width = SDL_max(width, baked[i].x + cairo_image_surface_get_width(baked[i].image));
        top = SDL_min(top, baked[i].y);
        bottom = SDL_max(bottom, baked[i].y + cairo_image_surface_get_height(baked[i].image));
    }
    *overhang = runs.count == 1 ? -baked->y : -top;
    if (runs.count == 1 || !width) return runs.count == 1 ? baked->image : NULL;

    cairo_surface_t *whole = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, bottom - top);
    cairo_t *cr = cairo_create(whole);
    for (int i = 0; i < runs.count; i++) {
        if (!baked[i].image) continue;
        cairo_set_source_surface(cr, baked[i].image, baked[i].x, baked[i].y - top);
        cairo_paint(cr);
        cairo_surface_destroy(baked[i].image);
    }
    cairo_destroy(cr);
    return whole;
}
