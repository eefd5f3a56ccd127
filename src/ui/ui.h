// An immediate-mode interface. A screen describes its widgets in a pass, and drawing, focus, the
// pointer and scripts all work from the list that the pass leaves behind.
//
// There is a pass for each input event, and one more to paint. A pass with an event finds what was
// hit in the list of the pass before it, so something must always have run one since a change.
#pragma once

#include "draw/picture.h"
#include "draw/text/text.h"
#include "platform/input.h"
#include "ui/touch.h"

#define WHEEL_STEP 48.0 // how far one turn scrolls

enum { SCROLL_BAR_ROOM = 12 };

// Only the topmost layer that has widgets takes input.
typedef enum { LAYER_SCREEN, LAYER_DIALOG, LAYER_OVERLAY, LAYER_COUNT } Layer;

typedef struct {
    const char *label;
    const char *reason; // why it is disabled, or NULL
    Rect box;
    Action shortcut;
    bool focusable;
    bool focused;    // set by ui_widget, or beforehand by a list for its selected row
    Action hints_at; // the action that does what clicking it does, which something else answers to
    bool is_held;    // a finger on it holds that action down
    // What scripts know it by, whatever its wording, price or place. No other in its layer has the
    // same. With none, it takes its shortcut's name.
    const char *id;
    // Set by ui_widget
    Rect clip;
    Layer layer;
    int stop; // its turn for the focus, or -1
} Widget;

typedef struct {
    bool hovered, focused;
    bool clicked;   // by the pointer, even if disabled
    bool activated; // by the pointer, its shortcut, or confirming while it has the focus
} WidgetResult;

// Zero it to start at the top.
typedef struct {
    double offset;
    double limit; // how far it could scroll in the last pass
    Rect box;
} Scroll;

typedef struct {
    char text[240];
    double seconds_left;
    bool is_refusal;
    Rect box;
} Toast;

enum { NOTICES_SHOWN = 3 };

typedef struct {
    char text[4 * 80 + 1];
    bool selected; // all of it, so that typing replaces it
} TextField;

// What the player last did, for whoever makes a sound of it.
typedef enum { CUE_NONE, CUE_MOVED, CUE_PRESSED, CUE_LEFT, CUE_REFUSED } UiCue;

// An action that a pass would have answered to. It has no label if it would not.
typedef struct {
    const char *label, *reason;
} ActionOffer;

typedef struct {
    ActionOffer of[ACTION_COUNT];
} ActionOffers;

typedef enum { OVERLAY_NONE, OVERLAY_ACTIONS, OVERLAY_KEYBOARD } OverlayKind;

typedef struct {
    OverlayKind kind;
    Scroll scroll;
    int page;
    bool shifted;
} Overlay;

struct Ui {
    Canvas *canvas;
    Input *input;
    LIST(Widget) widgets;
    Toast notices[NOTICES_SHOWN];
    int focus[LAYER_COUNT];
    Overlay overlay;
    Touch touch;
    bool focuses_last;

    UiCue cue;          // whoever plays it clears it
    bool reveal;        // the focus moved by key, so scroll to it
    bool swallows_text; // the last key opened a text field, and must not also type in it
    int last_clicked;   // for telling a double click

    // Known from the pass before
    Layer top;
    bool had_field, had_list;

    // This pass
    InputEvent event; // its kind is INPUT_NONE once something has used it
    Action sent;      // an action that a widget has pressed on the player's behalf
    int hit;          // the widget under the pointer, or -1
    bool event_came, clicked_again;
    bool over_panel; // the pointer is, so a click is not for the scene behind
    Layer layer;
    int stops;
    bool has_list, holds_focus;
    bool over_menu;     // the screen is one, and not a view of the world
    double notices_top; // below whatever the screen has at the middle of its top edge
    TextField *field;
    int field_limit;
    Rect field_box; // where it was last drawn
    ActionOffers offers;
    Vec2 needs; // the least canvas that it fits
    Scroll *scroll, *main_scroll;
    Rect outer_clip;
    int first_text, end_text; // of the canvas's lines, those that are in this layer
    LIST(Rect) scrolled;      // the boxes that can scroll
};

// The canvas must have begun its layout after ui_aim and before ui_begin. `event` may be NULL.
void ui_aim(Ui *ui, const InputEvent *event);
void ui_begin(Ui *ui);
void ui_end(Ui *ui);
// For a new screen, or new contents.
void ui_reset_focus(Ui *ui);
// It is the last of the next pass's, however many that has.
void ui_focus_last(Ui *ui);
// For a screen that uses the focus keys itself: the buttons that follow go by their shortcuts.
void ui_hold_focus(Ui *ui);
// What follows is in a dialog, which starts with the focus on that stop.
void ui_begin_dialog(Ui *ui, int first_focus);
void ui_begin_layer(Ui *ui, Layer layer);
// The interface is never scaled up so far that the canvas is smaller than this.
void ui_need(Ui *ui, Vec2 size);
// Sets the canvas's magnification for the next pass, as near to `wanted` as the last had room for.
void ui_fit(Ui *ui, double wanted);
// Puts an action in the list of more actions. Asking whether it was pressed does so too. The label
// and the reason may be NULL.
void ui_offer(Ui *ui, Action action, const char *label, const char *reason);

// Memory that lasts until the next pass.
Arena *ui_arena(Ui *ui);
const char *ui_format(Ui *ui, const char *format, ...) PRINTF_LIKE(2);
// The id of one widget of a kind, as "ware/ore".
const char *ui_id(Ui *ui, const char *kind, const char *name);
// 1234 as "1234", for days and the like.
const char *ui_digits(Ui *ui, int64_t number);
const char *ui_percent(Ui *ui, double percent);
const char *ui_decimal(Ui *ui, double number, int places);
// In the player's language, for a name that the world has copied from the story.
const char *ui_name(Ui *ui, const char *name);
// Either text may be the story's.
const char *ui_join(Ui *ui, const char *first, const char *separator, const char *second);
// 1234 as "1,234", and as "1,234 cr".
const char *ui_number(Ui *ui, int64_t number);
const char *ui_credits(Ui *ui, int64_t credits);

// Each is true at most once for an event, and only in the top layer.
bool ui_pressed(Ui *ui, Action action);
bool ui_took(Ui *ui, InputKind kind);
// A click on a part of the screen that is not a widget.
bool ui_clicked_in(Ui *ui, Rect box);
// Turns of the wheel, away from the player.
int ui_wheel(Ui *ui);
Vec2 ui_pointer(const Ui *ui);

// A disabled widget takes the input, and shows its reason.
WidgetResult ui_widget(Ui *ui, Widget widget);

// Returns the area to lay the contents out in, from its top.
Rect ui_scroll_begin(Ui *ui, Rect box, Scroll *scroll);
// `rest` is that area, with the contents cut off it.
void ui_scroll_end(Ui *ui, Rect rest);
// Scrolls by the up and down keys too, for text with nothing in it to focus.
void ui_scroll_by_keys(Ui *ui, Scroll *scroll);

// A line that shows for a few seconds, over whatever screen there is.
void ui_notice(Ui *ui, const char *text);
// The same, for why some input did nothing. It lasts only until the next, or a change of screen.
void ui_refuse(Ui *ui, const char *reason);
void ui_drop_refusal(Ui *ui);
// Those that have had time to be read, so that they do not lie over a menu that is opening.
void ui_drop_old_notices(Ui *ui);
void ui_age_notices(Ui *ui, double seconds);
// Before a scene is drawn, so that its labels keep out from under them.
void ui_place_notices(Ui *ui);
void ui_draw_notices(Ui *ui);
