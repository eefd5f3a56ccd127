// The list of saves, for loading and for saving.
#include <time.h>

#include "screens/saving.h"
#include "screens/screens.h"

enum { ROW_HEIGHT = 76, ROWS_SHOWN = 5, PICTURE_WIDTH = 106 };

typedef enum { ASKING_NOTHING, ASKING_OVERWRITE, ASKING_DELETE, ASKING_FALLBACK } Question;

typedef struct {
    SaveSlots slots;
    Listing listing;
    bool naming, would_lose;
    TextField name;
    Question question;
    const SaveSlot *subject; // of the question
    Diagnostics problems;
    DialogBase dialog;
} State;

static const char *time_text(Arena *arena, double seconds) {
    char text[32] = "";
    const time_t when = (time_t)seconds;
    const struct tm *local = localtime(&when);
    if (local) strftime(text, sizeof text, "%Y-%m-%d %H:%M", local);
    return text_copy(arena, text);
}

// The name on offer is never one that is taken, so that confirming it always just saves.
static void start_naming(App *app, State *state) {
    Arena *arena = &app->screen_arena;
    const char *usual =
        text_format(arena, "%s - %s", app->game.world->pilot, time_text(arena, stopwatch_now()));
    const char *name = usual;
    for (int number = 2; slots_find(state->slots, name); number++)
        name = text_format(arena, "%s (%d)", usual, number);
    SDL_utf8strlcpy(state->name.text, name, sizeof state->name.text);
    state->name.selected = state->naming = true;
    ui_reset_focus(&app->ui);
}

static void list_saves(App *app) {
    State *state = app->screen_state;
    state->slots = slots_list(&app->screen_arena, app->paths.saves);
    state->would_lose = save_is_due(app);
    if (!text_equal(app->current_screen, "save")) return;
    for (int i = state->slots.count - 1; i >= 0; i--)
        if (state->slots.items[i].kind != SLOT_NAMED)
            LIST_REMOVE(state->slots, &state->slots.items[i]);
    if (!state->slots.count) start_naming(app, state);
}

static void leave(App *app) {
    diagnostics_free(&((State *)app->screen_state)->problems);
}

static void save(App *app, const char *path, const char *name) {
    if (!save_game(app, path, name)) return;
    app->ui.cue = CUE_NONE;
    audio_play(&app->audio, SOUND_SAVED);
    app->saved_at = app->canvas.time;
    app_back(app);
}

static void ask(State *state, Question question, const SaveSlot *subject) {
    state->question = question;
    state->subject = subject;
}

// In place of the damaged save that is the subject.
static void fallback_widgets(App *app, State *state) {
    Ui *ui = &app->ui;
    const SaveSlot *damaged = state->subject, *other = slots_fallback(state->slots, damaged->path);
    const Answer answer = dialog_confirm(
        ui, "This save cannot be loaded",
        ui_format(ui, "%s: %s\n\nLoad the newest good save instead? It is “%s”, of %s.",
                  damaged->label.name, damaged->problem, other->label.name,
                  time_text(ui_arena(ui), other->label.saved_at)));
    if (answer) state->question = ASKING_NOTHING;
    if (answer == ANSWER_PICKED) app_load(app, other->path, &state->problems);
}

static void load(App *app, State *state, const SaveSlot *slot) {
    if (slot->problem && slots_fallback(state->slots, slot->path))
        ask(state, ASKING_FALLBACK, slot);
    else
        app_load(app, slot->path, &state->problems);
}

static void question_widgets(App *app, State *state) {
    Ui *ui = &app->ui;
    if (state->question == ASKING_FALLBACK) {
        fallback_widgets(app, state);
        return;
    }
    if (!state->question) return;
    const bool deletes = state->question == ASKING_DELETE;
    const SaveSlot *slot = state->subject;
    const char *message = ui_format(ui, "“%s” will be %s. This cannot be undone.", slot->label.name,
                                    deletes ? "deleted" : "replaced by this game");
    const Answer answer = dialog_confirm(ui, deletes ? "Delete Save?" : "Overwrite Save?", message);
    if (answer) state->question = ASKING_NOTHING;
    if (answer != ANSWER_PICKED) return;
    if (deletes) {
        const char *cause = file_remove(slot->path);
        if (cause)
            ui_notice(ui, ui_format(ui, "Could not delete it: %s", cause));
        else
            file_remove(slots_thumbnail_path(ui_arena(ui), slot->path));
        list_saves(app);
    } else {
        save(app, slot->path, slot->label.name);
    }
}

static void draw_slot(Ui *ui, Rect box, const SaveSlot *slot) {
    Canvas *canvas = ui->canvas;
    const SaveLabel *label = &slot->label;
    const Rect picture = {box.x - 6, box.y + 6, PICTURE_WIDTH, box.h - 12};
    rect_cut_left(&box, PICTURE_WIDTH + GAP);
    draw_box(canvas, picture, (Box){COLOR_NIGHT, COLOR_LINE, 4});
    draw_png(canvas, slots_thumbnail_path(ui_arena(ui), slot->path), rect_inset(picture, 1),
             (uint64_t)(1000 * fmax(0, label->saved_at)));
    Rect upper = {box.x, box.y + 13, box.w, 24}, lower = {box.x, box.y + 38, box.w, 20};
    if (slot->problem) {
        letter_line(canvas, upper, PEN(STRONG, COLOR_QUIET), label->name);
        letter_line(canvas, lower, PEN(SMALL, COLOR_LOSS), slot->problem);
        return;
    }
    rect_cut_right(&upper, letter_line(canvas, upper, PEN_RIGHT(STRONG, COLOR_GOLD),
                                       ui_credits(ui, label->credits)) +
                               2 * GAP);
    rect_cut_right(&lower, letter_line(canvas, lower, PEN_RIGHT(SMALL, COLOR_QUIET),
                                       time_text(ui_arena(ui), label->saved_at)) +
                               2 * GAP);
    letter_line(canvas, upper, PEN(STRONG, COLOR_TEXT), label->name);
    letter_line(canvas, lower, PEN(SMALL, COLOR_QUIET),
                ui_format(ui, "%s · %s · Day %d · %s", label->pilot, label->story_name, label->day,
                          label->place));
}

// Returns the selected save, or NULL when there are none.
static const SaveSlot *list_widgets(Ui *ui, State *state, Rect box) {
    Rows rows = ui_rows_begin(ui, box, &state->listing, state->slots.count, ROW_HEIGHT, true);
    EACH (const SaveSlot, slot, state->slots) {
        const Row row = ui_row(ui, &rows, slot->label.name, true);
        if (row.visible) draw_slot(ui, row.box, slot);
    }
    ui_rows_end(ui, &rows);
    if (!state->slots.count)
        letter_line(ui->canvas, box, PEN_CENTER(BODY, COLOR_QUIET),
                    "No saves yet. Save from the pause menu, at any time.");
    return state->slots.count ? &state->slots.items[state->listing.selected] : NULL;
}

static MenuBase begin_list(Ui *ui, const char *title, const char *subtitle) {
    return menu_begin(ui, (MenuSpec){title, subtitle, .width = 820, .scrolls = true,
                                     .body_height = ROW_HEIGHT * ROWS_SHOWN});
}

static void end_list(App *app, State *state, MenuBase *menu, const SaveSlot *selected) {
    if (menu_button(&app->ui, menu,
                    (Button){"Delete", .reason = selected ? NULL : "There are no saves",
                             .shortcut = ACTION_DELETE}))
        ask(state, ASKING_DELETE, selected);
    if (menu_leave_button(&app->ui, menu, "Cancel")) app_back(app);
}

static void load_widgets(App *app) {
    State *state = app->screen_state;
    Ui *ui = &app->ui;
    MenuBase menu = begin_list(
        ui, "Load Game",
        state->would_lose ? "Loading loses what you have done since your last save." : NULL);
    const SaveSlot *selected = list_widgets(ui, state, menu.body);
    if (menu_button(ui, &menu,
                    (Button){"Load", .reason = selected ? NULL : "There are no saves",
                             .shortcut = ACTION_CONFIRM, .tone = TONE_PRIMARY}) &&
        selected)
        load(app, state, selected);
    end_list(app, state, &menu, selected);
    question_widgets(app, state);
    if (state->problems.errors &&
        dialog_problems(ui, &state->dialog, "This save cannot be loaded", &state->problems))
        diagnostics_free(&state->problems);
}

static void naming_widgets(App *app, State *state) {
    Ui *ui = &app->ui;
    MenuBase menu = menu_begin(ui, (MenuSpec){"Save Game", "Type a name, or keep this one.",
                                              .width = 680, .body_height = 48});
    ui_text_field(ui, menu.body, &state->name, SAVE_NAME_LIMIT, "Name this save");
    const char *name = text_trim(ui_arena(ui), state->name.text);
    if (menu_button(ui, &menu,
                    (Button){"Save", .reason = *name ? NULL : "Type a name first",
                             .shortcut = ACTION_CONFIRM, .tone = TONE_PRIMARY})) {
        const SaveSlot *namesake = slots_find(state->slots, name);
        if (namesake)
            ask(state, ASKING_OVERWRITE, namesake);
        else
            save(app, slots_new_path(ui_arena(ui), app->paths.saves, name), name);
    }
    if (menu_leave_button(ui, &menu, "Cancel")) app_back(app);
}

static void save_widgets(App *app) {
    State *state = app->screen_state;
    Ui *ui = &app->ui;
    if (state->naming) {
        naming_widgets(app, state);
    } else {
        MenuBase menu = begin_list(ui, "Save Game", NULL);
        const SaveSlot *selected = list_widgets(ui, state, menu.body);
        if (menu_button(ui, &menu,
                        (Button){"New Save", .shortcut = ACTION_NEW_SAVE, .tone = TONE_PRIMARY}))
            start_naming(app, state);
        if (menu_button(ui, &menu, (Button){"Overwrite", .shortcut = ACTION_CONFIRM}))
            ask(state, ASKING_OVERWRITE, selected);
        end_list(app, state, &menu, selected);
    }
    question_widgets(app, state);
}

const ScreenHooks load_browser = {sizeof(State), list_saves, .widgets = load_widgets, .exit = leave,
                                  .is_still = true};
const ScreenHooks save_browser = {sizeof(State), list_saves, .widgets = save_widgets, .exit = leave,
                                  .is_still = true};
