// A line of text that the player types.
#include <string.h>

#include "base/language.h"
#include "draw/text/runs.h"
#include "ui/widgets.h"

static const double KEYBOARD_BUTTON_WIDTH = 124;

void text_field_type(TextField *field, const char *typed, int limit) {
    if (text_first_invalid(typed, strlen(typed))) return;
    if (field->selected) *field = (TextField){0};
    for (; *typed && text_length(field->text) < limit; typed = text_next(typed))
        if ((unsigned char)*typed >= ' ')
            strncat(field->text, typed, (size_t)(text_next(typed) - typed));
}

void text_field_erase(TextField *field) {
    if (field->selected) *field = (TextField){0};
    const char *last = field->text;
    while (*text_next(last)) last = text_next(last);
    field->text[last - field->text] = '\0';
}

void text_field_draw(Ui *ui, Rect box, const TextField *field, const char *placeholder) {
    Canvas *canvas = ui->canvas;
    ui->field_box = box;
    draw_box(canvas, box, (BoxStyle){COLOR_NIGHT, COLOR_FOCUS, 8});
    const Rect inside = {box.x + 14, box.y + 1, box.w - 28, box.h - 2};
    // Long text loses its start, so that its end stays in view.
    const char *composing = ui->input->composing;
    const char *shown =
        ui_format(ui, "%s%s", field->selected && *composing ? "" : field->text, composing);
    for (const char *at = shown;
         measure_width(canvas, FONT_HEADING, shown) > inside.w - 4 && *at;) {
        at = text_next(at);
        shown = ui_format(ui, "…%s", at);
    }
    const Rect run = {inside.x, box.y + box.h / 2 - 13,
                      measure_width(canvas, FONT_HEADING, shown) + 1, 26};
    const bool ends_at_left = text_is_right_to_left(shown);
    const double unsettled = fmin(run.w, measure_width(canvas, FONT_HEADING, composing));
    if (*composing)
        canvas_fill(
            canvas,
            (Rect){ends_at_left ? run.x : run.x + run.w - unsettled, run.y + run.h, unsettled, 2},
            COLOR_GOLD);
    else if (field->selected)
        canvas_fill(canvas, run, color_fade(COLOR_FOCUS, 0.3));
    draw_text(canvas, run, PEN(HEADING, COLOR_TEXT), shown);
    if (!*shown)
        draw_text(canvas, (Rect){inside.x + 6, inside.y, inside.w - 6, inside.h},
                  PEN(BODY, color_fade(COLOR_QUIET, 0.7)), placeholder);
    if (fmod(canvas->time, 1) < 0.5)
        canvas_fill(canvas, (Rect){ends_at_left ? run.x - 2 : run.x + run.w, run.y + 2, 2, 22},
                    COLOR_FOCUS);
}

void ui_text_field(Ui *ui, Rect box, TextField *field, int limit, const char *placeholder) {
    ui->field = field;
    ui->field_limit = limit;
    const bool types = ui_took(ui, INPUT_TEXT), erases = ui_pressed(ui, ACTION_ERASE);
    if (types) text_field_type(field, ui->event.text, limit);
    if (erases) text_field_erase(field);
    if (types || erases) ui->focus[ui->layer] = 0;

    Rect hint = rect_cut_right(&box, KEYBOARD_BUTTON_WIDTH);
    rect_cut_left(&hint, GAP + 2);
    if (ui_clicked_in(ui, box)) {
        field->selected = false;
        if (hints_are_for_touch()) ui->sent = ACTION_KEYBOARD;
    }
    text_field_draw(ui, box, field, placeholder);
    ui_hint(ui, &hint, ACTION_KEYBOARD, TR("Keyboard"), NULL);
}
