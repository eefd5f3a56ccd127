// The story picker. A story is loaded when it is chosen, so a broken one troubles no other.
#include "base/language.h"
#include "screens/menus/story_page.h"
#include "screens/screens.h"

static const double MENU_WIDTH = 900, BODY_HEIGHT = 420, ROW_HEIGHT = 62, PAGE_WIDTH = 440;

typedef struct {
    StoryCards cards;
    Listing listing;
    Scroll page;
    Diagnostics problems;
    DialogBase dialog;
    bool has_tried;
} State;

static void choose(App *app, State *state, const char *folder, const char *next_screen) {
    Story *story = story_open(&app->paths.library, (StoryRequest){folder}, &state->problems);
    diagnostics_print(&state->problems, stderr);
    if (!story) return;
    app_set_game(app, (Game){.story = story});
    app_go(app, next_screen);
}

static void enter(App *app) {
    State *state = app->screen_state;
    if (app->options.only)
        *LIST_PUSH(&app->screen_arena, state->cards) =
            library_card(&app->screen_arena, app->options.only);
    else
        state->cards = library_list(&app->screen_arena, &app->paths.library);
}

static void leave(App *app) {
    diagnostics_free(&((State *)app->screen_state)->problems);
}

static const char *kind_of(App *app, StoryCards cards, const StoryCard *card) {
    Ui *ui = &app->ui;
    if (card->fault) return TR("Cannot be read");
    if (!card->extends) return card->file ? story_byline(ui, card) : card->difficulty;
    const char *story = card->extends;
    for (int i = cards.count - 1; i >= 0; i--)
        if (text_equal(cards.items[i].id, card->extends))
            story = localising_card(app, cards.items[i]).name;
    return FILL(ui_arena(ui), TR("An add-on for {story}"), {"story", story});
}

static void draw_card(App *app, Rect box, StoryCards cards, const StoryCard *listed) {
    Canvas *canvas = &app->canvas;
    const StoryCard shown = localising_card(app, *listed), *card = &shown;
    rect_cut_top(&box, 6);
    Rect head = rect_cut_top(&box, 26);
    const char *language = story_language(app, card);
    if (language)
        rect_cut_right(
            &head,
            GAP + draw_text(canvas, head,
                            PEN_RIGHT(SMALL, localising_has(app, card) ? COLOR_GAIN : COLOR_QUIET),
                            language));
    draw_text(canvas, head, PEN(STRONG, COLOR_TEXT), card->name);
    draw_text(canvas, rect_cut_top(&box, 20), PEN(SMALL, card->fault ? COLOR_LOSS : COLOR_QUIET),
              kind_of(app, cards, card));
}

static bool has_addons(StoryCards cards, const StoryCard *card) {
    EACH (const StoryCard, other, cards)
        if (text_equal(other->extends, text_or(card->extends, card->id))) return true;
    return false;
}

static void widgets(App *app) {
    State *state = app->screen_state;
    Ui *ui = &app->ui;
    const StoryCards cards = state->cards;
    MenuBase menu = menu_begin(ui, (MenuSpec){TR("Select Story"), .width = MENU_WIDTH,
                                              .scrolls = true, .body_height = BODY_HEIGHT});
    const Rect page = rect_cut_right(&menu.body, PAGE_WIDTH);
    rect_cut_right(&menu.body, 2 * GAP);
    const int before = state->listing.selected;
    Rows rows = ui_rows_begin(ui, menu.body, &state->listing, cards.count, ROW_HEIGHT, true);
    EACH (const StoryCard, card, cards) {
        const Row row =
            ui_row(ui, &rows, story_widget_id(ui, "story", cards, card), card->name, true);
        if (row.visible) draw_card(app, row.box, cards, card);
    }
    ui_rows_end(ui, &rows);
    if (before != state->listing.selected) state->page = (Scroll){0};
    const StoryCard *card = cards.count ? &cards.items[state->listing.selected] : NULL;
    if (card) {
        ui_scroll_end(ui, story_page_begin(app, page, &state->page, card));
        if (state->page.limit > 0) ui->main_scroll = &state->page;
    }

    const char *reason = card ? card->fault : TR("No story is installed");
    if (menu_button(ui, &menu,
                    (Button){TR("Play"), .reason = reason, .shortcut = ACTION_CONFIRM,
                             .tone = TONE_PRIMARY, .id = "play"}) &&
        card)
        choose(app, state, card->folder, "pilot_name");
    if (card && has_addons(cards, card) &&
        menu_button(
            ui, &menu,
            (Button){TR("Add-ons"), .reason = reason, .shortcut = ACTION_ADDONS, .id = "addons"}))
        choose(app, state, card->folder, "addons");
    if (app->window.page &&
        menu_button(ui, &menu,
                    (Button){TR("Add a zip"), .shortcut = ACTION_IMPORT, .id = "import"}))
        app->window.page->ask_for_files();
    if (menu_leave_button(ui, &menu, TR("Back"))) app_go(app, "menu");
    if (state->problems.errors &&
        dialog_problems(ui, &state->dialog, TR("This story cannot be loaded"), &state->problems))
        diagnostics_free(&state->problems);
}

// A game that has only the one story goes straight on.
static void input(App *app) {
    State *state = app->screen_state;
    if (app->options.only && !state->has_tried) choose(app, state, app->options.only, "pilot_name");
    state->has_tried = true;
}

const ScreenHooks story_menu = {sizeof(State), enter, input, widgets, leave};
