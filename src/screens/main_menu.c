#include "draw/title.h"
#include "screens/screens.h"

typedef struct {
    Texts unread; // saves. One is read a frame, so that having many does not slow the start.
    bool has_saves, has_damaged;
    SaveSlot newest;
    Diagnostics problems;
    DialogBase dialog;
} State;

static void enter(App *app) {
    State *state = app->screen_state;
    if (app->game.story) app_set_game(app, (Game){0});
    state->unread = slots_paths(&app->screen_arena, app->paths.saves);
    state->has_saves = state->unread.count > 0;
}

static void leave(App *app) {
    diagnostics_free(&((State *)app->screen_state)->problems);
}

static void read_a_save(App *app) {
    State *state = app->screen_state;
    if (!state->unread.count) return;
    const SaveSlot slot = slot_read(&app->screen_arena, state->unread.items[--state->unread.count]);
    state->has_damaged |= slot.problem != NULL;
    if (!slot.problem && slot.label.saved_at >= state->newest.label.saved_at) state->newest = slot;
}

static void continue_game(App *app, State *state) {
    while (state->unread.count) read_a_save(app);
    if (!state->newest.path) {
        app_open(app, "load");
        return;
    }
    app_load(app, state->newest.path, &state->problems);
    if (state->has_damaged && !state->problems.errors)
        ui_notice(&app->ui, "One of your saves is damaged. This is the newest good one.");
}

static void widgets(App *app) {
    Ui *ui = &app->ui;
    Canvas *canvas = &app->canvas;
    State *state = app->screen_state;
    ui_need(ui, vec(760, 520));
    Rect area = {fmax(40, canvas->size.x / 2 - 500), canvas->size.y / 2 - 230, 500, 0};
    draw_logo(canvas, rect_cut_top(&area, 104));
    area.x += 6;
    letter_line(canvas, rect_cut_top(&area, 60), PEN(HEADING, COLOR_QUIET),
                "Buy low. Fly far. Keep your word.");

    Rect column = {area.x, area.y + 16, 300, 0};
    const char *pilot = state->unread.count ? NULL : state->newest.label.pilot;
    if (state->has_saves && menu_column_button(ui, &column, (Button){"Continue", .note = pilot}))
        continue_game(app, state);
    if (menu_column_button(ui, &column, (Button){.label = "New Game"})) app_go(app, "story_select");
    if (menu_column_button(ui, &column, (Button){.label = "Load Game"})) app_open(app, "load");
    if (menu_column_button(ui, &column, (Button){.label = "Settings"})) app_open(app, "settings");
    if (menu_column_button(ui, &column, (Button){.label = "Quit"})) app->quitting = true;

    Rect foot = {16, canvas->size.y - 36, canvas->size.x - 32, HINT_HEIGHT};
    ui_hint(ui, &foot, ACTION_HELP, "Help", NULL);
    letter_line(canvas, foot, PEN_RIGHT(SMALL, COLOR_QUIET), "Version " FARHAUL_VERSION);
    if (ui_pressed(ui, ACTION_HELP)) app_open(app, "help");
    if (state->problems.errors &&
        dialog_problems(ui, &state->dialog, "This save cannot be loaded", &state->problems))
        diagnostics_free(&state->problems);
}

const ScreenHooks main_menu = {sizeof(State), enter, read_a_save, widgets, leave};
