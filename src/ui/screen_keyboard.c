// A keyboard on the screen, which types into the text field beneath it.
#include <string.h>

#include "base/language.h"
#include "ui/menu_base.h"
#include "ui/overlays.h"

enum { COLUMNS = 11, LETTER_ROWS = 4, KEY_COUNT = COLUMNS * LETTER_ROWS };
static const double KEY_SIZE = 44, KEY_PITCH = 48, FIELD_HEIGHT = 48;

static const struct {
    const char *name, *keys;
} pages[] = {
    {TR_LATER("Latin"), "abcdefghijklmnopqrstuvwxyz-'._:/&0123456789!"},
    {TR_LATER("Accents"), "àáâãäåæçèéêëìíîïñòóôõöøùúûüýßčćďęěłńřśšťźżžő"},
    {TR_LATER("Кириллица"), "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґў-'._:/"},
    {TR_LATER("Ελληνικά"), "αβγδεζηθικλμνξοπρστυφχψωςάέήίόύώϊϋ0123456789"},
};

typedef enum { KEY_SHIFT, KEY_SPACE, KEY_ERASE, KEY_PAGE, KEY_DONE, WIDE_KEY_COUNT } WideKey;

// The column at which each starts, and then the end.
static const int wide_columns[] = {0, 2, 4, 6, 9, COLUMNS};

static WideKey wide_key_at(int column) {
    WideKey key = 0;
    while (wide_columns[key + 1] <= column) key++;
    return key;
}

// The focus goes by rows and columns here, and wraps at the edges.
static void move_focus(Ui *ui) {
    int *focus = &ui->focus[LAYER_OVERLAY];
    const int across = ui_pressed(ui, ACTION_RIGHT) - ui_pressed(ui, ACTION_LEFT),
              down = ui_pressed(ui, ACTION_DOWN) - ui_pressed(ui, ACTION_UP);
    if (!across && !down) return;
    ui->cue = CUE_MOVED;
    if (*focus >= KEY_COUNT && across) {
        *focus = KEY_COUNT + (*focus - KEY_COUNT + across + WIDE_KEY_COUNT) % WIDE_KEY_COUNT;
        return;
    }
    const int from = *focus < KEY_COUNT ? *focus : KEY_COUNT + wide_columns[*focus - KEY_COUNT];
    const int column = (from + across + COLUMNS) % COLUMNS,
              row = (from / COLUMNS + down + LETTER_ROWS + 1) % (LETTER_ROWS + 1);
    *focus = row < LETTER_ROWS ? row * COLUMNS + column : KEY_COUNT + (int)wide_key_at(column);
}

static bool key_widget(Ui *ui, Rect box, const char *name, const char *label, Action shortcut) {
    const WidgetResult touch =
        ui_widget(ui, (Widget){label, .box = box, .shortcut = shortcut, .focusable = true,
                               .id = ui_id(ui, "key", name)});
    draw_box(ui->canvas, box,
             (BoxStyle){touch.focused ? color_mix(COLOR_INSET, COLOR_FOCUS, 0.25) : COLOR_INSET,
                        touch.focused ? COLOR_FOCUS : COLOR_LINE, 6});
    if (shortcut && action_key_cap(shortcut))
        draw_text(ui->canvas, rect_cut_bottom(&box, 22), PEN_CENTER(SMALL, COLOR_QUIET),
                  action_key_name(shortcut));
    draw_text(ui->canvas, box, PEN_CENTER(STRONG, COLOR_TEXT), label);
    return touch.activated;
}

static void letter_keys(Ui *ui, Rect area) {
    const char *typed = ui->field->selected ? "" : ui->field->text;
    const bool starts_word = !*typed || text_ends_with(typed, " ");
    const bool is_capital = starts_word != ui->overlay.shifted;
    const char *at = pages[ui->overlay.page].keys;
    for (int i = 0; i < KEY_COUNT; i++, at = text_next(at)) {
        const char *small = text_slice(ui_arena(ui), at, text_next(at));
        const char *letter = is_capital ? text_upper(ui_arena(ui), small) : small;
        const int row = i / COLUMNS;
        const Rect box = {area.x + i % COLUMNS * KEY_PITCH, area.y + row * KEY_PITCH, KEY_SIZE,
                          KEY_SIZE};
        if (!key_widget(ui, box, small, letter, ACTION_NONE)) continue;
        text_field_type(ui->field, letter, ui->field_limit);
        ui->overlay.shifted = false;
    }
}

static void wide_keys(Ui *ui, Rect row) {
    static const Action shortcuts[] = {ACTION_PREVIOUS, ACTION_KEYBOARD, ACTION_ERASE, ACTION_NEXT,
                                       ACTION_CANCEL};
    static const char *const names[] = {"shift", "space", "erase", "page", "done"};
    Overlay *overlay = &ui->overlay;
    const int next_page = (overlay->page + 1) % COUNT_OF(pages);
    const char *const labels[] = {TR("Shift"), TR_IN("key", "Space"), TR("Erase"),
                                  language_text(pages[next_page].name), TR("Done")};
    for (WideKey key = 0; key < WIDE_KEY_COUNT; key++) {
        const Rect box = {row.x + wide_columns[key] * KEY_PITCH, row.y,
                          (wide_columns[key + 1] - wide_columns[key] - 1) * KEY_PITCH + KEY_SIZE,
                          row.h};
        if (!key_widget(ui, box, names[key], labels[key], shortcuts[key])) continue;
        if (key == KEY_SHIFT) overlay->shifted = !overlay->shifted;
        if (key == KEY_SPACE) text_field_type(ui->field, " ", ui->field_limit);
        if (key == KEY_ERASE) text_field_erase(ui->field);
        if (key == KEY_PAGE) overlay->page = next_page;
        if (key == KEY_DONE) overlay->kind = OVERLAY_NONE;
    }
}

void screen_keyboard_widgets(Ui *ui) {
    const double padding = 20, width = (COLUMNS - 1) * KEY_PITCH + KEY_SIZE + 2 * padding,
                 height = FIELD_HEIGHT + 2 * GAP + (LETTER_ROWS + 1) * KEY_PITCH + 2 * padding;
    canvas_fill(ui->canvas, canvas_area(ui->canvas), color_fade(COLOR_NIGHT, 0.78));
    Rect area =
        ui_sheet(ui, rect_around(rect_center(canvas_area(ui->canvas)), width, height), padding);
    move_focus(ui);
    if (ui_took(ui, INPUT_TEXT)) text_field_type(ui->field, ui->event.text, ui->field_limit);
    text_field_draw(ui, rect_cut_top(&area, FIELD_HEIGHT), ui->field, NULL);
    rect_cut_top(&area, 2 * GAP);
    letter_keys(ui, area);
    wide_keys(ui, rect_cut_bottom(&area, KEY_PITCH));
    if (ui_pressed(ui, ACTION_PAUSE)) ui->overlay.kind = OVERLAY_NONE;
}
