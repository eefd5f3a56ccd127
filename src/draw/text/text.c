#include "draw/text/text.h"

#include <string.h>

#include "base/emphasis.h"
#include "draw/picture.h"

enum { LONGEST_RUN = 300 }; // characters shaped at once; no line has room for more

static const char *after_characters(const char *text, const char *end, int count) {
    while (text < end && count-- > 0) text = text_next(text);
    return text;
}

// What is really set for a piece of text: no control characters, and capitals spaced out.
static const char *as_set(Arena *arena, Font font, const char *text) {
    char *plain = text_slice(arena, text, after_characters(text, text + strlen(text), LONGEST_RUN));
    for (char *at = plain; *at; at++)
        if ((unsigned char)*at < ' ') *at = ' ';
    if (font != FONT_CAPITALS) return plain;
    Texts letters = {0};
    for (const char *at = text_upper(arena, plain); *at; at = text_next(at))
        *LIST_PUSH(arena, letters) = text_slice(arena, at, text_next(at));
    return text_join(arena, letters, "\u200A");
}

// A stretch of text that is all upright, or all stressed.
typedef struct {
    const char *set;
    bool is_stressed;
} TextSpan;

// Takes the first from `*text`.
static TextSpan next_span(Arena *arena, Font font, const char **text) {
    const bool is_stressed = **text == EMPHASIS_ON;
    const char *start = *text + (is_stressed || **text == EMPHASIS_OFF);
    *text = start + strcspn(start, EMPHASIS_MARKS);
    return (TextSpan){as_set(arena, font, text_slice(arena, start, *text)), is_stressed};
}

// A slanted word leans into the space after it, and so takes the room of an upright one.
static int pixels_of(Canvas *canvas, Font font, const char *text) {
    int pixels = 0;
    while (*text)
        pixels += font_pixels(&canvas->fonts, font, next_span(&canvas->arena, font, &text).set);
    return pixels;
}

double measure_width(Canvas *canvas, Font font, const char *text) {
    if (!text || !*text) return 0;
    Fonts *fonts = &canvas->fonts;
    const uint64_t key = hash_text(hash_number(0, font), text);
    int pixels = hash_set_find(&fonts->measures, key);
    if (!pixels) pixels = fonts_remember(fonts, key, pixels_of(canvas, font, text));
    return pixels / fonts->scale;
}

// The end of as much of text..end as fits, and at least one character.
static const char *fitting_end(Canvas *canvas, Font font, const char *text, const char *end,
                               double width) {
    int fits = 1, too_many = LONGEST_RUN;
    while (too_many - fits > 1) {
        const int middle = (fits + too_many) / 2;
        if (measure_width(canvas, font,
                          text_slice(&canvas->arena, text, after_characters(text, end, middle))) <=
            width)
            fits = middle;
        else
            too_many = middle;
    }
    return after_characters(text, end, fits);
}

static cairo_surface_t *bake_span(Canvas *canvas, Pen pen, TextSpan span) {
    fonts_slant(&canvas->fonts, pen.font, span.is_stressed);
    SDL_Surface *run =
        TTF_RenderUTF8_Blended(canvas->fonts.faces[pen.font], span.set,
                               (SDL_Color){pen.color.r, pen.color.g, pen.color.b, pen.color.a});
    fonts_slant(&canvas->fonts, pen.font, false);
    if (!run) return NULL;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, run->w, run->h);
    SDL_PremultiplyAlpha(run->w, run->h, SDL_PIXELFORMAT_ARGB8888, run->pixels, run->pitch,
                         SDL_PIXELFORMAT_ARGB8888, cairo_image_surface_get_data(image),
                         cairo_image_surface_get_stride(image));
    cairo_surface_mark_dirty(image);
    SDL_FreeSurface(run);
    return image;
}

// It takes both over. Either may be NULL.
static cairo_surface_t *side_by_side(cairo_surface_t *left, cairo_surface_t *right, int middle) {
    if (!left || !right) return left ? left : right;

    cairo_surface_t *both = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, middle + cairo_image_surface_get_width(right),
        (int)whole_max(cairo_image_surface_get_height(left),
                       cairo_image_surface_get_height(right)));
    cairo_t *cr = cairo_create(both);
    cairo_set_source_surface(cr, left, 0, 0);
    cairo_paint(cr);
    cairo_set_source_surface(cr, right, middle, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(left);
    cairo_surface_destroy(right);
    return both;
}

static Bitmap bake_run(Canvas *canvas, Pen pen, const char *text) {
    cairo_surface_t *image = NULL;
    for (int x = 0; *text;) {
        const TextSpan span = next_span(&canvas->arena, pen.font, &text);
        image = side_by_side(image, bake_span(canvas, pen, span), x);
        if (*text) x += font_pixels(&canvas->fonts, pen.font, span.set);
    }
    return image ? bitmap_from(&canvas->device, image) : (Bitmap){0};
}

static void set_run(Canvas *canvas, Rect box, Pen pen, const char *text, bool shortened) {
    if (!*text || !rect_overlaps(box, canvas->clip)) return;
    const double width = measure_width(canvas, pen.font, text), height = font_line_height(pen.font);
    const Rect ink = {box.x + (box.w - width) * (double)pen.align / 2, box.y + (box.h - height) / 2,
                      width, height};
    *LIST_PUSH(&canvas->arena, canvas->drawn_texts) =
        (DrawnText){text_copy(&canvas->arena, emphasis_removed(&canvas->arena, text)), ink,
                    canvas->clip, shortened};
    if (!canvas->painting) return;

    const uint64_t key = hash_text(hash_number(pen.font + 1, color_bits(pen.color)), text);
    Sprite *sprite = sprites_find(&canvas->sprites, key);
    if (!sprite) {
        sprite = sprites_add(&canvas->sprites, key);
        sprite->lasting = true;
        sprite->bitmap = bake_run(canvas, pen, text);
    }
    const Vec2 corner = {round(ink.x * canvas->scale),
                         round((box.y + box.h / 2) * canvas->scale -
                               TTF_FontHeight(canvas->fonts.faces[pen.font]) / 2.0)};
    device_copy(&canvas->device, &sprite->bitmap,
                (Placing){.at = corner, .scale = {1, 1}, .opacity = 1 - pen.faded});
}

static void note_shown(Canvas *canvas, Rect box, const char *text) {
    if (*text && rect_overlaps(box, canvas->clip))
        *LIST_PUSH(&canvas->arena, canvas->shown) =
            text_copy(&canvas->arena, emphasis_removed(&canvas->arena, text));
}

double draw_text(Canvas *canvas, Rect box, Pen pen, const char *text) {
    if (!text || !rect_overlaps(box, canvas->clip)) return 0;
    note_shown(canvas, box, text);
    const bool shortened = measure_width(canvas, pen.font, text) > box.w + 0.5;
    if (shortened) {
        const char *end = fitting_end(canvas, pen.font, text, text + strlen(text),
                                      box.w - measure_width(canvas, pen.font, "…"));
        text = text_format(&canvas->arena, "%s…", text_slice(&canvas->arena, text, end));
    }
    set_run(canvas, box, pen, text, shortened);
    return measure_width(canvas, pen.font, text);
}

// Where the line that starts at `text` ends. A word that is too long for any line is broken.
static const char *line_end(Canvas *canvas, Font font, const char *text, double width) {
    const double space =
        measure_width(canvas, font, "n n") - measure_width(canvas, font, "nn") + 0.5;
    const char *end = text;
    for (double used = -space; *end && *end != '\n';) {
        const char *word = end + strspn(end, " "), *word_end = word;
        for (int i = 0; i < LONGEST_RUN && *word_end && *word_end != ' ' && *word_end != '\n'; i++)
            word_end = text_next(word_end);
        used += space * fmax(1, (double)(word - end)) +
                measure_width(canvas, font, text_slice(&canvas->arena, word, word_end));
        if (used > width)
            return end > text || word == word_end
                       ? end
                       : fitting_end(canvas, font, text, word_end, width);
        end = word_end;
    }
    return end;
}

static const char *next_line(const char *end) {
    end += strspn(end, " ");
    return end + (*end == '\n');
}

double measure_height(Canvas *canvas, Font font, double width, const char *text) {
    const uint64_t key = hash_text(hash_bytes(hash_number(0, font), &width, sizeof width), text);
    int lines = hash_set_find(&canvas->fonts.measures, key);
    if (lines) return lines * font_line_height(font);
    for (; text && *text; text = next_line(line_end(canvas, font, text, width))) lines++;
    return fonts_remember(&canvas->fonts, key, lines) * font_line_height(font);
}

void draw_text_wrapped(Canvas *canvas, Rect *area, Pen pen, const char *text) {
    if (!text) return;
    Rect box = rect_cut_top(area, measure_height(canvas, pen.font, area->w, text));
    if (!rect_overlaps(box, canvas->clip)) return;
    note_shown(canvas, box, text);
    for (const char *line = text; *line;) {
        const char *end = line_end(canvas, pen.font, line, box.w);
        set_run(canvas, rect_cut_top(&box, font_line_height(pen.font)), pen,
                text_slice(&canvas->arena, line, end), false);
        line = next_line(end);
    }
}

void draw_text_abridged(Canvas *canvas, Rect box, Pen pen, const char *text) {
    const double line_height = font_line_height(pen.font);
    if (measure_height(canvas, pen.font, box.w, text) <= box.h) {
        draw_text_wrapped(canvas, &box, pen, text);
        return;
    }
    const char *rest = text;
    for (int lines = (int)(box.h / line_height); lines > 1; lines--)
        rest = next_line(line_end(canvas, pen.font, rest, box.w));
    draw_text_wrapped(canvas, &box, pen, text_slice(&canvas->arena, text, rest));
    draw_text(canvas, rect_cut_top(&box, line_height), pen, rest);
}

double measure_tag_width(Canvas *canvas, const char *text) {
    return fmin(280, measure_width(canvas, FONT_SMALL, text)) + 16;
}

void draw_tag(Canvas *canvas, Vec2 center, Color color, const char *text) {
    const Rect pill = rect_around(center, measure_tag_width(canvas, text), 20);
    draw_box(canvas, pill, (BoxStyle){.fill = color_fade(COLOR_PANEL, 0.8), .radius = 10});
    draw_text(canvas, rect_inset(pill, 6), PEN_CENTER(SMALL, color), text);
}

bool draw_tag_if_free(Canvas *canvas, Vec2 center, Color color, const char *text) {
    if (!canvas_claim(canvas, rect_around(center, measure_tag_width(canvas, text), 20)))
        return false;
    draw_tag(canvas, center, color, text);
    return true;
}
