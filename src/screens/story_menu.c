// The story picker. A story is loaded when it is chosen, so a broken one troubles no other.
#include "screens/screens.h"

enum { ROW_HEIGHT = 92, ROWS_SHOWN = 5 };

typedef struct {
    StoryCards cards;
    Listing listing;
    Diagnostics problems;
    DialogBase dialog;
} State;

static void enter(App *app) {
    State *state = app->screen_state;
    state->cards = shelf_list(&app->screen_arena, &app->paths.shelf);
}

static void leave(App *app) {
    diagnostics_free(&((State *)app->screen_state)->problems);
}

static void choose(App *app, State *state, const StoryCard *card) {
    Story *story = story_load(card->folder, app->paths.shelf.modules, &state->problems);
    diagnostics_print(&state->problems, stderr);
    if (!story) return;
    app_set_game(app, (Game){.story = story});
    app_go(app, "pilot_name");
}

static void draw_card(Canvas *canvas, Rect box, const StoryCard *card) {
    rect_cut_top(&box, 10);
    Rect head = rect_cut_top(&box, 28);
    rect_cut_right(&head,
                   letter_line(canvas, (Rect){head.x + head.w / 2, head.y, head.w / 2, head.h},
                               PEN_RIGHT(CAPITALS, COLOR_GOLD), card->difficulty) +
                       GAP);
    letter_line(canvas, head, PEN(HEADING, COLOR_TEXT), card->name);
    if (letter_height(canvas, FONT_SMALL, box.w, card->description) <= box.h)
        letter_wrapped(canvas, &box, PEN(SMALL, COLOR_QUIET), card->description);
    else
        letter_line(canvas, rect_cut_top(&box, 18), PEN(SMALL, COLOR_QUIET), card->description);
}

static void widgets(App *app) {
    State *state = app->screen_state;
    Ui *ui = &app->ui;
    const StoryCards cards = state->cards;
    MenuBase menu =
        menu_begin(ui, (MenuSpec){"Select Story", .width = 680, .scrolls = true,
                                  .body_height = ROW_HEIGHT * clamp(cards.count, 1, ROWS_SHOWN)});
    Rows rows = ui_rows_begin(ui, menu.body, &state->listing, cards.count, ROW_HEIGHT, true);
    EACH (const StoryCard, card, cards) {
        const Row row = ui_row(ui, &rows, card->name, true);
        if (row.visible) draw_card(&app->canvas, row.box, card);
    }
    ui_rows_end(ui, &rows);

    const Button play = {"Play", .reason = cards.count ? NULL : "No story is installed",
                         .shortcut = ACTION_CONFIRM, .tone = TONE_PRIMARY};
    if (menu_button(ui, &menu, play)) choose(app, state, &cards.items[state->listing.selected]);
    if (menu_leave_button(ui, &menu, "Back")) app_go(app, "menu");
    if (state->problems.errors &&
        dialog_problems(ui, &state->dialog, "This story cannot be loaded", &state->problems))
        diagnostics_free(&state->problems);
}

const ScreenHooks story_menu = {sizeof(State), enter, .widgets = widgets, .exit = leave};
