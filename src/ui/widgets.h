// The widgets that screens are made of, and the theme that they are drawn in.
#pragma once

#include "ui/ui.h"

// The layout grid, and the usual heights.
#define GAP 8.0
#define BUTTON_HEIGHT 40.0
#define HINT_HEIGHT 22.0

// Each returns the room inside it.
Rect ui_panel(Ui *ui, Rect box, double padding);
Rect ui_sheet(Ui *ui, Rect box, double padding); // nearly opaque, for what is read at length
Rect ui_inset(Ui *ui, Rect box, double padding);
// A label with its value opposite, on a line cut from the top of `area`.
void ui_fact(Ui *ui, Rect *area, const char *label, const char *value, Color color);
// A small heading, cut from the top of `area`.
void ui_caption(Ui *ui, Rect *area, const char *text, Color color);
// A label and value over a bar that is `share` full.
void ui_gauge(Ui *ui, Rect box, const char *label, const char *value, double share, Color color);

typedef enum { TONE_PLAIN, TONE_PRIMARY, TONE_GOOD, TONE_BAD } Tone;

typedef struct {
    const char *label;
    const char *note;   // quiet text at its right
    const char *reason; // why it is dimmed; shown in place of the note, if `explains`
    Action shortcut;
    Tone tone;
    bool explains;  // it is wide, with its label at the left
    bool hides_key; // the screen says what it is elsewhere
    const char *id;
} Button;

// Each returns whether it was activated.
bool ui_button(Ui *ui, Rect box, Button button);
double ui_button_width(Ui *ui, Button button);

// A key's cap and what it does. Clicking it is pressing the key. It is cut from the left of `row`.
void ui_hint(Ui *ui, Rect *row, Action action, const char *label, const char *reason);
// That one's id is "hint/ACTION". This is for a screen that has several for one action.
void ui_hint_with_id(Ui *ui, Rect *row, const char *id, Action action, const char *label,
                     const char *reason);
double ui_hint_width(Ui *ui, Action action, const char *label);
// Only the cap, cut from the left of `row`.
void ui_keycap(Ui *ui, Rect *row, Action action);

// A wide button with a bar that the left and right keys, or the pointer, move in whole `step`s from
// `range.low` to `range.high`. Returns whether it changed.
bool ui_slider(Ui *ui, Rect box, const char *id, const char *label, int *percent, Range range,
               int step);

typedef struct {
    const char *id; // its widget's is "tab/ID"
    const char *label;
} TabSpec;

// Clicks, and the left and right keys, change `current`. Returns whether it changed.
bool ui_tabs(Ui *ui, Rect box, const TabSpec *tabs, int count, int *current);

// Zero it to start on the first row.
typedef struct {
    int selected;
    Scroll scroll;
} Listing;

typedef struct {
    Listing *listing;
    Rect rest;
    double row_height;
    int next;
} Rows;

// An `active` list follows the up and down keys. A click selects a row; a double click also
// confirms.
Rows ui_rows_begin(Ui *ui, Rect box, Listing *listing, int count, double row_height, bool active);

typedef struct {
    Rect box; // for its contents
    bool visible, selected, clicked, hovered;
} Row;

Row ui_row(Ui *ui, Rows *rows, const char *id, const char *label, bool active);
void ui_rows_end(Ui *ui, const Rows *rows);

// Takes typing, up to `limit` characters, of at most 80.
void ui_text_field(Ui *ui, Rect box, TextField *field, int limit, const char *placeholder);
// Its parts, for the keyboard on the screen.
void text_field_type(TextField *field, const char *typed, int limit);
void text_field_erase(TextField *field);
void text_field_draw(Ui *ui, Rect box, const TextField *field, const char *placeholder);
