#include "draw/text/text.h"

#include "base/emphasis.h"
#include "base/language.h"
#include "base/line_breaks.h"
#include "draw/picture.h"
#include "draw/text/runs.h"

static const double OVERRUN = 0.5; // units, that rounding may add to a width

static double width_of(Canvas *canvas, TypeStyle style, const char *text) {
    if (!*text) return 0;
    Fonts *fonts = &canvas->fonts;
    const uint64_t key = hash_text(hash_number((uint64_t)style.shrink, style.font), text);
    int pixels = hash_set_find(&fonts->measures, key);
    if (!pixels)
        pixels = fonts_remember(fonts, key,
                                line_pixels(fonts, &canvas->arena,
                                            (TextLine){text, style, text_is_right_to_left(text)}));
    return pixels / fonts->scale;
}

static double slice_width(Canvas *canvas, Font font, const char *text, const char *end) {
    return width_of(canvas, (TypeStyle){font}, text_slice(&canvas->arena, text, end));
}

double measure_width(Canvas *canvas, Font font, const char *text) {
    return text ? width_of(canvas, (TypeStyle){font}, language_passage(text)) : 0;
}

static const char *after_letters(const char *text, const char *end, int count) {
    while (text < end && count-- > 0) text = cluster_end(text);
    return text;
}

// The end of as much of text..end as fits, and at least one letter.
static const char *fitting_end(Canvas *canvas, Font font, const char *text, const char *end,
                               double width) {
    int fits = 1, too_many = LONGEST_LINE;
    while (too_many - fits > 1) {
        const int middle = (fits + too_many) / 2;
        if (slice_width(canvas, font, text, after_letters(text, end, middle)) <= width)
            fits = middle;
        else
            too_many = middle;
    }
    return after_letters(text, end, fits);
}

static void set_line(Canvas *canvas, Rect box, Pen pen, TextLine line, bool shortened) {
    if (!*line.text || !rect_overlaps(box, canvas->clip)) return;
    const double width = width_of(canvas, line.style, line.text),
                 height = font_line_height(pen.font);
    const Rect ink = {box.x + (box.w - width) * (double)pen.align / 2, box.y + (box.h - height) / 2,
                      width, height};
    *LIST_PUSH(&canvas->arena, canvas->drawn_texts) =
        (DrawnText){text_copy(&canvas->arena, emphasis_removed(&canvas->arena, line.text)), ink,
                    canvas->clip, shortened, line.style.shrink};
    const TTF_Font *usual = canvas->painting ? fonts_usual(&canvas->fonts, line.style) : NULL;
    if (!usual) return;

    const uint64_t key = hash_text(
        HASH_REALS(0, pen.font, line.style.shrink, line.is_right_to_left, color_bits(pen.color)),
        line.text);
    Sprite *sprite = sprites_find(&canvas->sprites, key);
    if (!sprite) {
        sprite = sprites_add(&canvas->sprites, key);
        cairo_surface_t *image =
            line_bake(&canvas->fonts, &canvas->arena, line, pen.color, &sprite->overhang);
        if (image) sprite->bitmap = bitmap_from(&canvas->device, image);
        sprite->lasting = true;
    }
    const Vec2 corner = {round(ink.x * canvas->scale),
                         round((box.y + box.h / 2) * canvas->scale - TTF_FontHeight(usual) / 2.0) -
                             sprite->overhang};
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
    text = language_passage(text);
    note_shown(canvas, box, text);
    TextLine line = {text, {pen.font}, text_is_right_to_left(text)};
    while (line.style.shrink <= SHRINK_STEPS &&
           width_of(canvas, line.style, text) > box.w + OVERRUN)
        line.style.shrink++;
    const bool shortened = line.style.shrink > SHRINK_STEPS;
    if (shortened) {
        const char *end = fitting_end(canvas, pen.font, text, text + strlen(text),
                                      box.w - measure_width(canvas, pen.font, "…"));
        line.text = text_format(&canvas->arena, "%s…", text_slice(&canvas->arena, text, end));
        line.style.shrink = 0;
    }
    set_line(canvas, box, pen, line, shortened);
    return width_of(canvas, line.style, line.text);
}

// Words are measured one by one, since the same ones come up again and again. One that is too long
// for any line is broken.
static const char *find_line_end(Canvas *canvas, Font font, const char *text, double width) {
    const double space =
        measure_width(canvas, font, "n n") - measure_width(canvas, font, "nn") + OVERRUN;
    const char *end = text, *word = text;
    for (double before_word = 0, used = 0; *end && *end != '\n';) {
        if (*end == ' ') {
            word = end + strspn(end, " ");
            before_word = used + space * (double)(word - end);
        }
        const char *piece = word > end ? word : end;
        const char *piece_end = unbreakable_end(piece);
        used = before_word + slice_width(canvas, font, word, piece_end);
        if (used > width || piece_end - word > LONGEST_LINE)
            return end > text || piece == piece_end
                       ? end
                       : fitting_end(canvas, font, text, piece_end, width);
        end = piece_end;
    }
    return end;
}

// Where the line that starts at `text` ends.
static const char *line_end(Canvas *canvas, Font font, const char *text, double width) {
    size_t deciding = 0; // no more bytes than these can matter
    while (deciding < (size_t)4 * LONGEST_LINE && text[deciding] && text[deciding] != '\n')
        deciding++;
    const uint64_t key = hash_bytes(HASH_REALS(1, font, width), text, deciding);
    const int known = hash_set_find(&canvas->fonts.measures, key);
    if (known && (size_t)known <= deciding) return text + known;
    const char *end = find_line_end(canvas, font, text, width);
    fonts_remember(&canvas->fonts, key, (int)(end - text));
    return end;
}

static const char *next_line(const char *end) {
    end += strspn(end, " ");
    return end + (*end == '\n');
}

double measure_height(Canvas *canvas, Font font, double width, const char *text) {
    text = language_passage(text);
    const uint64_t key = hash_text(HASH_REALS(0, font, width), text);
    int lines = hash_set_find(&canvas->fonts.measures, key);
    if (lines) return lines * font_line_height(font);
    for (; text && *text; text = next_line(line_end(canvas, font, text, width))) lines++;
    return fonts_remember(&canvas->fonts, key, lines) * font_line_height(font);
}

void draw_text_wrapped(Canvas *canvas, Rect *area, Pen pen, const char *text) {
    if (!text) return;
    text = language_passage(text);
    Rect box = rect_cut_top(area, measure_height(canvas, pen.font, area->w, text));
    if (!rect_overlaps(box, canvas->clip)) return;
    note_shown(canvas, box, text);
    TextLine line = {.style = {pen.font}};
    for (const char *start = text; *start;) {
        if (start == text || start[-1] == '\n')
            line.is_right_to_left = text_is_right_to_left(start);
        const char *end = line_end(canvas, pen.font, start, box.w);
        Pen own = pen;
        if (line.is_right_to_left && pen.align == ALIGN_LEFT) own.align = ALIGN_RIGHT;
        line.text = text_slice(&canvas->arena, start, end);
        set_line(canvas, rect_cut_top(&box, font_line_height(pen.font)), own, line, false);
        start = next_line(end);
    }
}

void draw_text_abridged(Canvas *canvas, Rect box, Pen pen, const char *text) {
    const double line_height = font_line_height(pen.font);
    text = language_passage(text);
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
