#include "ui/text_area.h"

#include <string.h>

enum { INBOX_LIMIT = 80 };
static const double LINE_HEIGHT = 24, PADDING = 12;

typedef struct {
    const char *start, *end;
} TextLine;

typedef LIST(TextLine) TextLines;

void text_area_start(TextArea *area, const char *text) {
    memset(area, 0, sizeof *area);
    SDL_utf8strlcpy(area->text, text, sizeof area->text);
    area->caret = strlen(area->text);
    area->selected = true;
}

static void replace(TextArea *area, size_t from, size_t to, const char *typed) {
    const size_t size = strlen(area->text), added = strlen(typed);
    if (area->selected) {
        from = 0;
        to = size;
    }
    if (size - (to - from) + added >= sizeof area->text) return;
    memmove(area->text + from + added, area->text + to, size - to + 1);
    for (size_t i = 0; i < added; i++) area->text[from + i] = typed[i];
    area->caret = from + added;
    area->selected = false;
}

static size_t before_caret(const TextArea *area) {
    size_t at = area->caret;
    while (at && ((unsigned char)area->text[--at] & 0xC0) == 0x80) continue;
    return at;
}

static size_t after_caret(const TextArea *area) {
    return area->text[area->caret] ? (size_t)(text_next(area->text + area->caret) - area->text)
                                   : area->caret;
}

static double width_of(Ui *ui, const char *start, const char *end) {
    return measure_width(ui->canvas, FONT_BODY, text_slice(ui_arena(ui), start, end));
}

// Each but the last ends with the blank that it was broken at.
static TextLines wrap(Ui *ui, const char *text, double width) {
    TextLines lines = {0};
    TextLine line = {text, text};
    while (*line.end) {
        const char *word_end = line.end + strcspn(line.end, " \n");
        const bool is_full = line.end > line.start &&
                             (line.end[-1] == '\n' || width_of(ui, line.start, word_end) > width);
        if (is_full) {
            *LIST_PUSH(ui_arena(ui), lines) = line;
            line.start = line.end;
        }
        line.end = word_end + (*word_end != '\0');
    }
    *LIST_PUSH(ui_arena(ui), lines) = line;
    return lines;
}

static void put_caret(Ui *ui, TextArea *area, TextLines lines, double row, double x) {
    const TextLine line = lines.items[(int)clamp(row, 0, lines.count - 1)];
    const char *at = line.start,
               *last = *line.end && line.end > line.start ? line.end - 1 : line.end;
    while (at < last &&
           (width_of(ui, line.start, at) + width_of(ui, line.start, text_next(at))) / 2 < x)
        at = text_next(at);
    area->caret = (size_t)(at - area->text);
    area->selected = false;
}

static void take_typing(Ui *ui, TextArea *area) {
    ui->field = &area->inbox;
    ui->field_limit = INBOX_LIMIT;
    if (ui_took(ui, INPUT_TEXT)) text_field_type(&area->inbox, ui->event.text, INBOX_LIMIT);
    if (area->inbox.text[0]) replace(area, area->caret, area->caret, area->inbox.text);
    area->inbox = (TextField){0};
    if (ui_pressed(ui, ACTION_ERASE)) replace(area, before_caret(area), area->caret, "");
    if (ui_pressed(ui, ACTION_DELETE)) replace(area, area->caret, after_caret(area), "");
    const bool left = ui_pressed(ui, ACTION_LEFT), right = ui_pressed(ui, ACTION_RIGHT);
    if (left) area->caret = area->selected ? 0 : before_caret(area);
    if (right) area->caret = after_caret(area);
    area->selected &= !left && !right;
}

void ui_text_area(Ui *ui, Rect box, TextArea *area) {
    Canvas *canvas = ui->canvas;
    take_typing(ui, area);
    ui->field_box = box;
    draw_box(canvas, box, (BoxStyle){COLOR_NIGHT, COLOR_FOCUS, 8});
    Rect page = ui_scroll_begin(ui, rect_inset(box, PADDING), &area->scroll);
    const TextLines lines = wrap(ui, area->text, page.w - GAP);
    const Vec2 pointer = ui_pointer(ui);
    if (ui_clicked_in(ui, box))
        put_caret(ui, area, lines, (pointer.y - page.y) / LINE_HEIGHT, pointer.x - page.x);
    const int rise = ui_pressed(ui, ACTION_DOWN) - ui_pressed(ui, ACTION_UP);
    const char *caret = area->text + area->caret;
    EACH (const TextLine, line, lines) {
        const Rect row = rect_cut_top(&page, LINE_HEIGHT);
        const char *end = line->end - (line->end > line->start && line->end[-1] == '\n');
        if (area->selected)
            canvas_fill(canvas, (Rect){row.x, row.y, width_of(ui, line->start, end), row.h},
                        color_fade(COLOR_FOCUS, 0.3));
        draw_text(canvas, row, PEN(BODY, COLOR_TEXT), text_slice(ui_arena(ui), line->start, end));
        if (caret < line->start || (caret >= line->end && *line->end)) continue;
        const double x = width_of(ui, line->start, caret);
        canvas_fill(canvas, (Rect){row.x + x, row.y + 2, 2, row.h - 4}, COLOR_FOCUS);
        if (rise) put_caret(ui, area, lines, (double)(line - lines.items + rise), x);
    }
    ui_scroll_end(ui, page);
}
