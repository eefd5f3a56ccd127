// The story picker. A story is loaded when it is chosen, so a broken one troubles no other.
#include "base/language.h"
#include "screens/screens.h"

static const double MENU_WIDTH = 680, TALLEST_LIST = 460;
static const double SHORTEST_ROW = 92, TALLEST_ROW = 153;
// What a row leaves for a description is at least this wide, and all but ROW_TRIM of its height.
static const double TEXT_WIDTH = 590, ROW_TRIM = 52;

typedef struct {
    StoryCards cards;
    Listing listing;
    Diagnostics problems;
    DialogBase dialog;
} State;

static void enter(App *app) {
    State *state = app->screen_state;
    state->cards = library_list(&app->screen_arena, &app->paths.library);
}

static void leave(App *app) {
    diagnostics_free(&((State *)app->screen_state)->problems);
}

static void choose(App *app, State *state, const StoryCard *card) {
    Story *story = story_load(card->folder, app->paths.library.modules, &state->problems);
    diagnostics_print(&state->problems, stderr);
    if (!story) return;
    app_set_game(app, (Game){.story = story});
    app_go(app, "pilot_name");
}

static void draw_card(Canvas *canvas, Rect box, const StoryCard *card) {
    rect_cut_top(&box, 10);
    Rect head = rect_cut_top(&box, 28);
    rect_cut_right(&head, draw_text(canvas, (Rect){head.x + head.w / 2, head.y, head.w / 2, head.h},
                                    PEN_RIGHT(CAPITALS, COLOR_GOLD), card->difficulty) +
                              GAP);
    draw_text(canvas, head, PEN(HEADING, COLOR_TEXT), card->name);
    draw_text_abridged(canvas, box, PEN(SMALL, COLOR_QUIET), card->description);
}

// Rows are all one height, which grows within a limit to suit the longest description.
static double row_height(Canvas *canvas, StoryCards cards) {
    double height = SHORTEST_ROW;
    EACH (const StoryCard, card, cards)
        height = fmax(height,
                      ROW_TRIM + measure_height(canvas, FONT_SMALL, TEXT_WIDTH, card->description));
    return fmin(height, TALLEST_ROW);
}

static void widgets(App *app) {
    State *state = app->screen_state;
    Ui *ui = &app->ui;
    const StoryCards cards = state->cards;
    const double height = row_height(&app->canvas, cards);
    MenuBase menu = menu_begin(
        ui,
        (MenuSpec){TR("Select Story"), .width = MENU_WIDTH, .scrolls = true,
                   .body_height = height * clamp(cards.count, 1, floor(TALLEST_LIST / height))});
    Rows rows = ui_rows_begin(ui, menu.body, &state->listing, cards.count, height, true);
    EACH (const StoryCard, card, cards) {
        const Row row = ui_row(ui, &rows, ui_id(ui, "story", card->id), card->name, true);
        if (row.visible) draw_card(&app->canvas, row.box, card);
    }
    ui_rows_end(ui, &rows);

    const Button play = {TR("Play"), .reason = cards.count ? NULL : TR("No story is installed"),
                         .shortcut = ACTION_CONFIRM, .tone = TONE_PRIMARY, .id = "play"};
    if (menu_button(ui, &menu, play)) choose(app, state, &cards.items[state->listing.selected]);
    if (menu_leave_button(ui, &menu, TR("Back"))) app_go(app, "menu");
    if (state->problems.errors &&
        dialog_problems(ui, &state->dialog, TR("This story cannot be loaded"), &state->problems))
        diagnostics_free(&state->problems);
}

const ScreenHooks story_menu = {sizeof(State), enter, .widgets = widgets, .exit = leave};
