#include "script/presentation.h"

// In canvas units. A line's box is taller than its letters, and a glyph may overhang a little.
static const double LETTER_SHARE = 0.55, SLACK = 1.5;

static void add_text(Arena *arena, Json *list, const char *text) {
    json_add(list, NULL, json_text(arena, text_copy(arena, text)));
}

static Rect letters_of(const DrawnText *line) {
    return rect_around(rect_center(line->ink), fmax(0, line->ink.w - 2 * SLACK),
                       line->ink.h * LETTER_SHARE);
}

static bool is_in_scroll(const Ui *ui, const DrawnText *line) {
    EACH (const Rect, box, ui->scrolled)
        if (rect_contains(*box, rect_center(line->clip)) && line->clip.h <= box->h + SLACK)
            return true;
    return false;
}

static void find_bad_text(Arena *arena, const Ui *ui, Json *flaws) {
    const DrawnText *lines = ui->canvas->drawn_texts.items;
    for (int i = ui->first_text; i < ui->end_text; i++) {
        const Rect whole = letters_of(&lines[i]), seen = rect_intersect(whole, lines[i].clip);
        if (seen.w <= 0 || seen.h <= 0) continue;
        if (seen.w < whole.w - SLACK || (seen.h < whole.h - SLACK && !is_in_scroll(ui, &lines[i])))
            add_text(arena, flaws, text_format(arena, "“%s” is clipped", lines[i].text));
        for (int j = i + 1; j < ui->end_text; j++) {
            const Rect shared =
                rect_intersect(seen, rect_intersect(letters_of(&lines[j]), lines[j].clip));
            if (shared.w > 0 && shared.h > 0)
                add_text(arena, flaws,
                         text_format(arena, "“%s” overlaps “%s”", lines[i].text, lines[j].text));
        }
    }
}

static bool share_a_press(Action first, Action second) {
    const Binding *a = action_binding(first), *b = action_binding(second);
    return first != second &&
           ((a->buttons[0] && a->buttons[0] == b->buttons[0]) ||
            (a->keys[0] == b->keys[0] && action_spec(first)->shift == action_spec(second)->shift));
}

static bool has_a_key(const Ui *ui, const Widget *widget) {
    const ActionOffer *offers = ui->offers.of;
    if (widget->focusable || widget->shortcut) return true;
    if (widget->hints_at)
        return offers[widget->hints_at].label || action_spec(widget->hints_at)->is_held;
    return ui->holds_focus; // and so the screen moves about it by keys of its own
}

static void find_bad_widgets(Arena *arena, const Ui *ui, Json *flaws) {
    EACH (const Widget, widget, ui->widgets) {
        if (widget->layer != ui->top) continue;
        if (!has_a_key(ui, widget))
            add_text(arena, flaws, text_format(arena, "no key reaches “%s”", widget->label));
        for (const Widget *other = ui->widgets.items; widget->shortcut && other < widget; other++)
            if (other->layer == ui->top && other->shortcut &&
                share_a_press(widget->shortcut, other->shortcut))
                add_text(arena, flaws,
                         text_format(arena, "“%s” has the key or button of “%s”", widget->label,
                                     other->label));
    }
}

static void find_bad_ids(Arena *arena, const Ui *ui, Json *flaws) {
    Texts ids = {0};
    EACH (const Widget, widget, ui->widgets) {
        if (widget->layer != ui->top) continue;
        if (!widget->id)
            add_text(arena, flaws, text_format(arena, "“%s” has no id", widget->label));
        else if (!texts_add(arena, &ids, widget->id))
            add_text(arena, flaws,
                     text_format(arena, "“%s” repeats the id %s", widget->label, widget->id));
    }
}

Json *presentation_document(Arena *arena, const App *app) {
    Json *senses = json_new(arena, JSON_OBJECT);
    Json *sounds = json_add(senses, "sounds", json_new(arena, JSON_ARRAY));
    const Audio *audio = &app->audio;
    for (int64_t n = whole_max(0, audio->played_count - SOUNDS_REMEMBERED); n < audio->played_count;
         n++)
        if (audio->time - audio->played[n % SOUNDS_REMEMBERED].at < 1)
            add_text(arena, sounds, sound_name(audio->played[n % SOUNDS_REMEMBERED].sound));
    json_add(senses, "music", json_text(arena, theme_name(audio->theme)));
    json_add(senses, "ui_scale",
             json_number(arena, round(100 * canvas_magnification(&app->canvas))));

    Json *shortened = json_add(senses, "shortened", json_new(arena, JSON_ARRAY));
    for (int i = app->ui.first_text; i < app->ui.end_text; i++)
        if (app->canvas.drawn_texts.items[i].shortened)
            add_text(arena, shortened, app->canvas.drawn_texts.items[i].text);
    Json *flaws = json_add(senses, "flaws", json_new(arena, JSON_ARRAY));
    find_bad_text(arena, &app->ui, flaws);
    find_bad_widgets(arena, &app->ui, flaws);
    find_bad_ids(arena, &app->ui, flaws);
    return senses;
}
