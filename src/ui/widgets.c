#include "ui/widgets.h"

static const double CORNER = 8, PANEL_OPACITY = 0.95, SHEET_OPACITY = 1;

static Rect pane(Ui *ui, Rect box, double padding, double opacity) {
    draw_box(ui->canvas, box, (BoxStyle){color_fade(COLOR_PANEL, opacity), COLOR_LINE, CORNER});
    ui->over_panel |= rect_contains(box, ui_pointer(ui));
    return rect_inset(box, padding);
}

Rect ui_panel(Ui *ui, Rect box, double padding) {
    return pane(ui, box, padding, PANEL_OPACITY);
}

Rect ui_sheet(Ui *ui, Rect box, double padding) {
    return pane(ui, box, padding, SHEET_OPACITY);
}

Rect ui_inset(Ui *ui, Rect box, double padding) {
    draw_box(ui->canvas, box, (BoxStyle){.fill = COLOR_INSET, .radius = CORNER});
    return rect_inset(box, padding);
}

void ui_fact(Ui *ui, Rect *area, const char *label, const char *value, Color color) {
    Rect line = rect_cut_top(area, 24);
    Rect room = line; // for the value, which leaves a long label its share
    rect_cut_left(&room,
                  fmin(0.85 * measure_width(ui->canvas, FONT_BODY, label), 0.4 * line.w) + GAP);
    rect_cut_right(&line, draw_text(ui->canvas, room, PEN_RIGHT(STRONG, color), value) + GAP);
    draw_text(ui->canvas, line, PEN(BODY, COLOR_QUIET), label);
}

void ui_caption(Ui *ui, Rect *area, const char *text, Color color) {
    draw_text(ui->canvas, rect_cut_top(area, 20), PEN(CAPITALS, color), text);
}

void ui_gauge(Ui *ui, Rect box, const char *label, const char *value, double share, Color color) {
    Rect line = rect_cut_top(&box, 20);
    rect_cut_right(&line, draw_text(ui->canvas, line, PEN_RIGHT(SMALL, COLOR_TEXT), value) + 5);
    draw_text(ui->canvas, line, PEN(CAPITALS, COLOR_QUIET), label);
    const Rect bar = {box.x, box.y + 3, box.w, 6};
    draw_box(ui->canvas, bar, (BoxStyle){.fill = COLOR_LINE, .radius = 3});
    if (share > 0)
        draw_box(ui->canvas, (Rect){bar.x, bar.y, fmax(6, bar.w * fmin(1, share)), bar.h},
                 (BoxStyle){.fill = color, .radius = 3});
}

static double keycap_width(Ui *ui, Action action) {
    return fmax(HINT_HEIGHT,
                measure_width(ui->canvas, FONT_SMALL_STRONG, action_key_name(action)) + 12);
}

void ui_keycap(Ui *ui, Rect *row, Action action) {
    if (hints_are_for_touch()) return;
    const Rect cap = rect_around(rect_center(rect_cut_left(row, keycap_width(ui, action))),
                                 keycap_width(ui, action), HINT_HEIGHT - 2);
    draw_box(ui->canvas, cap, (BoxStyle){COLOR_RAISED, COLOR_LINE, 5});
    draw_text(ui->canvas, cap, PEN_CENTER(SMALL_STRONG, COLOR_TEXT), action_key_name(action));
    rect_cut_left(row, 6);
}

double ui_hint_width(Ui *ui, Action action, const char *label) {
    if (hints_are_for_touch())
        return measure_width(ui->canvas, FONT_SMALL_STRONG, label) + 3 * GAP + 4;
    return keycap_width(ui, action) + 6 + measure_width(ui->canvas, FONT_SMALL, label) + 14;
}

void ui_hint(Ui *ui, Rect *row, Action action, const char *label, const char *reason) {
    ui_hint_with_id(ui, row, ui_id(ui, "hint", action_spec(action)->name), action, label, reason);
}

static Color hint_color(bool is_disabled, bool is_hovered) {
    if (is_disabled) return COLOR_QUIET;
    return is_hovered ? COLOR_FOCUS : color_mix(COLOR_QUIET, COLOR_TEXT, 0.6);
}

void ui_hint_with_id(Ui *ui, Rect *row, const char *id, Action action, const char *label,
                     const char *reason) {
    Rect box = rect_cut_left(row, fmin(row->w, ui_hint_width(ui, action, label)));
    const WidgetResult touch =
        ui_widget(ui, (Widget){label, reason, box, .hints_at = action, .id = id});
    if (touch.activated) ui->sent = action;
    if (hints_are_for_touch()) {
        const Rect button = rect_around(vec(box.x + (box.w - GAP) / 2, rect_center(box).y),
                                        box.w - GAP, HINT_HEIGHT + 4);
        draw_box(ui->canvas, button, (BoxStyle){COLOR_RAISED, color_shade(COLOR_LINE, 0.2), 6});
        draw_text(ui->canvas, button, PEN_CENTER(SMALL_STRONG, reason ? COLOR_QUIET : COLOR_TEXT),
                  label);
        return;
    }
    ui_keycap(ui, &box, action);
    draw_text(ui->canvas, box, PEN(SMALL, hint_color(reason != NULL, touch.hovered)), label);
}

static bool shows_key(Button button) {
    return button.shortcut && !button.explains && !button.hides_key && !hints_are_for_touch();
}

static double key_note_width(Ui *ui, Button button) {
    return shows_key(button)
               ? measure_width(ui->canvas, FONT_SMALL, action_key_name(button.shortcut)) + GAP
               : 0;
}

double ui_button_width(Ui *ui, Button button) {
    return fmax(112, measure_width(ui->canvas, FONT_STRONG, button.label) +
                         key_note_width(ui, button) + 36);
}

static Color label_color(Button button, Color accent) {
    if (button.reason) return color_fade(COLOR_QUIET, 0.7);
    if (button.tone == TONE_PRIMARY) return COLOR_PANEL;
    return button.tone ? accent : COLOR_TEXT;
}

bool ui_button(Ui *ui, Rect box, Button button) {
    const Color accents[] = {COLOR_FOCUS, COLOR_FOCUS, COLOR_GAIN, COLOR_LOSS};
    const Color accent = accents[button.tone];
    const WidgetResult touch =
        ui_widget(ui, (Widget){button.label, button.reason, box, button.shortcut,
                               .focusable = !ui->holds_focus, .id = button.id});
    const bool solid = button.tone == TONE_PRIMARY && !button.reason;
    const bool lit = touch.focused || touch.hovered;
    BoxStyle look = {lit ? color_mix(COLOR_INSET, accent, 0.2) : COLOR_INSET,
                     touch.focused ? accent : COLOR_LINE, CORNER};
    if (solid)
        look = (BoxStyle){color_shade(accent, touch.hovered ? 0.2 : 0),
                          touch.focused ? COLOR_TEXT : accent, CORNER};
    draw_box(ui->canvas, box, look);

    const Color ink = label_color(button, accent);
    Rect inside = {box.x + 14, box.y, box.w - 28, box.h};
    if (button.explains) {
        const Pen pen = PEN_RIGHT(SMALL, button.reason ? COLOR_LOSS : COLOR_QUIET);
        const double room =
            fmax(inside.w / 2,
                 inside.w - measure_width(ui->canvas, FONT_STRONG, button.label) - 2 * GAP);
        rect_cut_right(&inside,
                       draw_text(ui->canvas, (Rect){inside.x + inside.w - room, box.y, room, box.h},
                                 pen, text_or(button.reason, button.note)) +
                           GAP);
    } else {
        const double width =
            measure_width(ui->canvas, FONT_STRONG, button.label) + key_note_width(ui, button);
        inside = rect_around(rect_center(inside), fmin(inside.w, width), box.h);
        if (shows_key(button))
            draw_text(ui->canvas, rect_cut_right(&inside, key_note_width(ui, button)),
                      PEN_RIGHT(SMALL, color_fade(ink, 0.6)), action_key_name(button.shortcut));
    }
    draw_text(ui->canvas, inside, PEN(STRONG, ink), button.label);
    return touch.activated;
}

bool ui_slider(Ui *ui, Rect box, const char *id, const char *label, int *percent, Range range,
               int step) {
    const int before = *percent;
    const WidgetResult touch =
        ui_widget(ui, (Widget){label, .box = box, .focusable = true, .id = id});
    draw_box(ui->canvas, box,
             (BoxStyle){touch.focused ? color_mix(COLOR_INSET, COLOR_FOCUS, 0.2) : COLOR_INSET,
                        touch.focused ? COLOR_FOCUS : COLOR_LINE, CORNER});
    Rect inside = {box.x + 14, box.y, box.w - 28, box.h};
    const Rect figure = rect_cut_right(&inside, 60), track = rect_cut_right(&inside, inside.w / 2);

    const bool drags = touch.hovered && ui->input->left_held && ui_took(ui, INPUT_MOVE);
    double wanted = before;
    if ((touch.clicked || drags) && ui_pointer(ui).x > track.x - 2 * GAP)
        wanted = lerp(range.low, range.high, (ui_pointer(ui).x - track.x) / track.w);
    if (touch.focused)
        wanted += step * (ui_pressed(ui, ACTION_RIGHT) - ui_pressed(ui, ACTION_LEFT));
    if (wanted != before) *percent = (int)clamp(round(wanted / step) * step, range.low, range.high);
    if (*percent != before) ui->cue = CUE_MOVED;

    const Rect bar = rect_around(rect_center(track), track.w, 6);
    const double filled = bar.w * (*percent - range.low) / (range.high - range.low);
    draw_box(ui->canvas, bar, (BoxStyle){.fill = COLOR_LINE, .radius = 3});
    draw_box(ui->canvas, (Rect){bar.x, bar.y, filled, bar.h},
             (BoxStyle){.fill = COLOR_FOCUS, .radius = 3});
    draw_mark(ui->canvas, MARK_DOT, vec(bar.x + filled, bar.y + 3), 7, COLOR_TEXT);
    draw_text(ui->canvas, figure, PEN_RIGHT(STRONG, COLOR_TEXT), ui_percent(ui, *percent));
    draw_text(ui->canvas, inside, PEN(STRONG, COLOR_TEXT), label);
    return *percent != before;
}

bool ui_tabs(Ui *ui, Rect box, const TabSpec *tabs, int count, int *current) {
    const int before = *current;
    *current =
        (*current + ui_pressed(ui, ACTION_RIGHT) - ui_pressed(ui, ACTION_LEFT) + count) % count;
    canvas_fill(ui->canvas, (Rect){box.x, box.y + box.h - 1, box.w, 1}, COLOR_LINE);
    double words = 0;
    for (int i = 0; i < count; i++) words += measure_width(ui->canvas, FONT_STRONG, tabs[i].label);
    const double padding = clamp((box.w - words) / count, 12, 32);
    const double squeeze = fmin(1, (box.w - count * padding) / words);
    for (int i = 0; i < count; i++) {
        Rect tab = rect_cut_left(
            &box, squeeze * measure_width(ui->canvas, FONT_STRONG, tabs[i].label) + padding);
        const WidgetResult touch =
            ui_widget(ui, (Widget){tabs[i].label, .box = tab, .hints_at = ACTION_RIGHT,
                                   .id = ui_id(ui, "tab", tabs[i].id)});
        if (touch.activated) *current = i;
        draw_text(ui->canvas, (Rect){tab.x + 4, tab.y, tab.w - 8, tab.h},
                  PEN_CENTER(STRONG, i == before || touch.hovered ? COLOR_TEXT : COLOR_QUIET),
                  tabs[i].label);
        if (i == before) canvas_fill(ui->canvas, rect_cut_bottom(&tab, 3), COLOR_FOCUS);
    }
    if (*current != before) ui->cue = CUE_MOVED;
    return *current != before;
}

Rows ui_rows_begin(Ui *ui, Rect box, Listing *listing, int count, double row_height, bool active) {
    const int move = active && count ? ui_pressed(ui, ACTION_DOWN) - ui_pressed(ui, ACTION_UP) : 0;
    listing->selected = count ? (SDL_min(listing->selected, count - 1) + move + count) % count : 0;
    if (move) {
        ui->cue = CUE_MOVED;
        const double top = listing->selected * row_height;
        listing->scroll.offset = clamp(listing->scroll.offset, top + row_height - box.h, top);
        ui->focus[ui->layer] = 0;
    }
    if (!ui->has_list) ui->stops++; // the list as a whole takes the first turn at the focus
    ui->has_list = true;
    return (Rows){listing, ui_scroll_begin(ui, box, &listing->scroll), row_height, 0};
}

Row ui_row(Ui *ui, Rows *rows, const char *id, const char *label, bool active) {
    const int index = rows->next++;
    const bool selected = index == rows->listing->selected;
    Rect box = rect_cut_top(&rows->rest, rows->row_height);
    box.h -= 4;
    const WidgetResult touch =
        ui_widget(ui, (Widget){.id = id,
                               .label = label,
                               .box = box,
                               .hints_at = ACTION_DOWN,
                               .focused = selected && active && ui->focus[ui->layer] == 0});
    if (touch.clicked) {
        rows->listing->selected = index;
        ui->focus[ui->layer] = 0;
        if (ui->clicked_again) ui->sent = ACTION_CONFIRM;
    }
    if (selected && active)
        draw_box(ui->canvas, box,
                 (BoxStyle){color_fade(COLOR_FOCUS, 0.16), touch.focused ? COLOR_FOCUS : COLOR_LINE,
                            CORNER});
    else if (touch.hovered)
        draw_box(ui->canvas, box, (BoxStyle){.fill = COLOR_INSET, .radius = CORNER});
    return (Row){{box.x + 12, box.y, box.w - 24, box.h},
                 rect_overlaps(box, ui->canvas->clip),
                 selected,
                 touch.clicked,
                 touch.hovered};
}

void ui_rows_end(Ui *ui, const Rows *rows) {
    ui_scroll_end(ui, rows->rest);
}
