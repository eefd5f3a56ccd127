// Turns a story's add-ons on and off, and orders them, before a game or during one.
#include "base/language.h"
#include "screens/menus/story_page.h"
#include "screens/screens.h"

static const double MENU_WIDTH = 900, BODY_HEIGHT = 400, ROW_HEIGHT = 54, PAGE_WIDTH = 420;

// Those that are on come first, in their order.
typedef struct {
    StoryCards cards; // one that is missing has no folder
    int on_count;
    Listing listing;
    Scroll page;
    Diagnostics problems; // of loading those that are on
    bool is_changed, is_asked, shows_errors;
    DialogBase dialog;
} State;

static AddOns chosen(Arena *arena, const State *state, const Story *story) {
    AddOns addons = {0};
    for (const StoryCard *card = state->cards.items; card < state->cards.items + state->on_count;
         card++) {
        AddOn addon = {card->id, card->name, card->folder};
        EACH (const AddOn, old, story->addons)
            if (!card->folder && text_equal(old->id, card->id)) addon = *old;
        *LIST_PUSH(arena, addons) = addon;
    }
    return addons;
}

static StoryRequest request_for(App *app, const State *state) {
    StoryRequest request = story_request_for(app->session.story);
    request.addons = chosen(&app->screen_arena, state, app->session.story);
    return request;
}

static void try_out(App *app, State *state) {
    diagnostics_free(&state->problems);
    if (state->on_count)
        story_free(story_open(&app->paths.library, request_for(app, state), &state->problems));
}

static void enter(App *app) {
    State *state = app->screen_state;
    Arena *arena = &app->screen_arena;
    const Story *story = app->session.story;
    const StoryCards all = library_list(arena, &app->paths.library);
    Texts on = {0};
    EACH (const AddOn, addon, story->addons) {
        StoryCard card = {
            text_copy(arena, addon->id), NULL, text_copy(arena, addon->name),
            TR("It is missing or broken. This game keeps its progress, for when it returns."),
            .file = text_copy(arena, addon->id)};
        if (addon->folder) {
            card = library_card(arena, text_copy(arena, addon->folder));
            card.file = path_is_inside(app->paths.library.shipped, card.folder) ? NULL : card.id;
            texts_add(arena, &on, text_or(path_resolve(arena, card.folder), ""));
        }
        *LIST_PUSH(arena, state->cards) = card;
    }
    state->on_count = state->cards.count;
    EACH (const StoryCard, card, all)
        if (text_equal(card->extends, story->id) &&
            !texts_has(on, text_or(path_resolve(arena, card->folder), "")))
            *LIST_PUSH(arena, state->cards) = *card;
    try_out(app, state);
}

static void leave(App *app) {
    diagnostics_free(&((State *)app->screen_state)->problems);
}

static void move_card(App *app, State *state, int to) {
    const StoryCard card = state->cards.items[state->listing.selected];
    LIST_REMOVE(state->cards, &state->cards.items[state->listing.selected]);
    *LIST_INSERT(&app->screen_arena, state->cards, to) = card;
    state->listing.selected = to;
    state->is_changed = true;
    try_out(app, state);
}

static void draw_row(App *app, Rect box, const StoryCard *card, int turn) {
    Ui *ui = &app->ui;
    const Vec2 mark = rect_center(rect_cut_left(&box, 24));
    draw_mark(ui->canvas, turn ? MARK_TICK : MARK_RING, mark, 7, turn ? COLOR_GAIN : COLOR_QUIET);
    rect_cut_left(&box, GAP);
    rect_cut_right(
        &box, GAP + draw_text(ui->canvas, box, PEN_RIGHT(SMALL, turn ? COLOR_GAIN : COLOR_QUIET),
                              turn ? FILL(ui_arena(ui), TR("On ({turn})"), {"turn", .number = turn})
                                   : TR("Off")));
    rect_cut_top(&box, 4);
    draw_text(ui->canvas, rect_cut_top(&box, 24), PEN(BODY, card->folder ? COLOR_TEXT : COLOR_LOSS),
              localising_card(app, *card).name);
    draw_text(ui->canvas, rect_cut_top(&box, 18), PEN(SMALL, COLOR_QUIET), story_byline(ui, card));
}

static void page_widgets(App *app, State *state, Rect box, const StoryCard *card) {
    Ui *ui = &app->ui;
    Rect area = story_page_begin(app, box, &state->page, card);
    EACH (const Diagnostic, problem, state->problems.list)
        if (problem->severity != SEVERITY_NOTE && card->folder && problem->where.file &&
            text_after(problem->where.file, path_join(ui_arena(ui), card->folder, "")))
            draw_text_wrapped(
                ui->canvas, &area,
                PEN(SMALL, problem->severity == SEVERITY_ERROR ? COLOR_LOSS : COLOR_GOLD),
                FILL(ui_arena(ui), TR("Warning: {problem}"), {"problem", problem->message}));
    ui_scroll_end(ui, area);
}

static const char *namesake_on(const State *state, const StoryCard *card) {
    for (const StoryCard *other = state->cards.items; other < state->cards.items + state->on_count;
         other++)
        if (other != card && text_equal(other->id, card->id))
            return TR("Turn off the other of this name first");
    return NULL;
}

static void card_buttons(App *app, State *state, MenuBase *menu) {
    Ui *ui = &app->ui;
    const int at = state->listing.selected;
    const bool is_on = at < state->on_count;
    if (menu_button(ui, menu,
                    (Button){is_on ? TR("Turn off") : TR("Turn on"),
                             .reason = namesake_on(state, &state->cards.items[at]),
                             .shortcut = ACTION_CONFIRM, .tone = TONE_PRIMARY, .id = "toggle"})) {
        state->on_count += is_on ? -1 : 1;
        move_card(app, state, state->on_count - !is_on);
    }
    if (state->on_count > 1 &&
        menu_button(
            ui, menu,
            (Button){TR("Move later"),
                     .reason = at < state->on_count - 1 ? NULL : TR("It is off, or is the last"),
                     .shortcut = ACTION_SORT, .id = "later"}))
        move_card(app, state, at + 1);
}

static void go_on(App *app) {
    if (app->session.world)
        app_back(app);
    else
        app_go(app, "pilot_name");
}

static void widgets(App *app) {
    State *state = app->screen_state;
    Ui *ui = &app->ui;
    MenuBase menu = menu_begin(ui, (MenuSpec){TR("Add-ons"),
                                              TR("Where two change the same thing, the later wins. "
                                                 "Turning one off keeps its progress."),
                                              .width = MENU_WIDTH, .scrolls = true,
                                              .body_height = BODY_HEIGHT});
    ui_hold_focus(ui);
    if (state->cards.count) {
        const Rect page = rect_cut_right(&menu.body, PAGE_WIDTH);
        rect_cut_right(&menu.body, 2 * GAP);
        Rows rows =
            ui_rows_begin(ui, menu.body, &state->listing, state->cards.count, ROW_HEIGHT, true);
        EACH (const StoryCard, card, state->cards) {
            const int nth = (int)(card - state->cards.items);
            const Row row = ui_row(ui, &rows, story_widget_id(ui, "addon", state->cards, card),
                                   card->name, true);
            if (row.visible) draw_row(app, row.box, card, nth < state->on_count ? nth + 1 : 0);
        }
        ui_rows_end(ui, &rows);
        page_widgets(app, state, page, &state->cards.items[state->listing.selected]);
        card_buttons(app, state, &menu);
    } else {
        draw_text(ui->canvas, menu.body, PEN_CENTER(BODY, COLOR_QUIET),
                  TR("This story has none. To add one, drop its zip on the window."));
    }
    if (menu_leave_button(ui, &menu, TR("Done"))) {
        state->shows_errors = state->problems.errors > 0 && state->is_changed;
        state->is_asked = !state->shows_errors;
    }
    if (state->shows_errors &&
        dialog_problems(ui, &state->dialog, TR("These add-ons cannot be loaded"), &state->problems))
        state->shows_errors = false;
}

// Between passes, since the story is replaced.
static void input(App *app) {
    State *state = app->screen_state;
    if (!state->is_asked) return;
    state->is_asked = false;
    Diagnostics problems = {0};
    if (state->is_changed) autosave_now(app, NULL);
    const StoryRequest request = request_for(app, state);
    go_on(app);
    if (state->is_changed && reload_story(app, request, &problems)) {
        app->session.playthrough.has_new_addons = true;
        autosave_now(app, NULL);
        app_show_warnings(app, &problems, RELOADED_GAME);
    } else if (problems.errors) {
        ui_notice(&app->ui, diagnostics_first_error(&problems)->message);
    }
    diagnostics_free(&problems);
}

const ScreenHooks addons_menu = {sizeof(State), enter, input, widgets, leave};
