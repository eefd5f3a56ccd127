// The list of saves to load, by playthrough.
#include "app/transfer.h"
#include "base/language.h"
#include "screens/menus/save_rows.h"
#include "screens/screens.h"

typedef struct {
    SaveRows rows;
    SaveSlot damaged, other; // while the second is offered in place of the first
} State;

static void enter(App *app) {
    save_rows_open(app, &((State *)app->screen_state)->rows, ROWS_BY_PLAYTHROUGH);
}

static void read_on(App *app) {
    save_rows_update(&((State *)app->screen_state)->rows);
}

static void load(App *app, State *state) {
    SaveSlot slot = *save_rows_selected(&state->rows);
    const SaveSlot *other = NULL;
    if (!slot_check(&app->screen_arena, &slot)) {
        SaveList all = save_list_whole(&app->screen_arena, &app->saves);
        other = save_list_fallback(&all, slot.path);
    }
    if (!other) {
        leaving_for_save(app, slot.path, NULL);
        return;
    }
    state->damaged = slot;
    state->other = *other;
}

static void fallback_widgets(App *app, State *state) {
    Ui *ui = &app->ui;
    const SaveSlot *damaged = &state->damaged, *other = &state->other;
    const Answer answer =
        dialog_confirm(ui, TR("This save cannot be loaded"),
                       FILL(ui_arena(ui),
                            TR("{damaged}: {problem}\n\nLoad the newest good save instead? It is "
                               "“{other}”, of {time}."),
                            {"damaged", damaged->label.name}, {"problem", damaged->problem},
                            {"other", localising_label(app, other).name},
                            {"time", language_time(ui_arena(ui), other->label.saved_at)}));
    if (answer == ANSWER_PICKED) leaving_for_save(app, other->path, NULL);
    if (answer) state->other = (SaveSlot){0};
}

static void transfer_widgets(App *app, State *state, Rect row) {
    Ui *ui = &app->ui;
    const SaveSlot *slot = save_rows_selected(&state->rows);
    const Page *page = app->window.page;
    ui_hint(ui, &row, ACTION_EXPORT, page ? TR("Export") : TR("Show the file"),
            slot ? NULL : TR("There are no saves"));
    ui_hint(ui, &row, ACTION_IMPORT, TR("Import"), NULL);
    if (ui_pressed(ui, ACTION_EXPORT) && slot)
        transfer_export(app, slot->path,
                        ui_format(ui, "%s.json", slot_stem(ui_arena(ui), slot->label.name)));
    if (!ui_pressed(ui, ACTION_IMPORT)) return;
    if (page)
        page->ask_for_files();
    else
        ui_notice(ui, TR("Drop a save's file on this window."));
}

static void widgets(App *app) {
    State *state = app->screen_state;
    Ui *ui = &app->ui;
    MenuBase menu = save_rows_begin_menu(app, &state->rows, TR("Load Game"));
    transfer_widgets(app, state, rect_cut_top(&menu.aside, HINT_HEIGHT + GAP));
    const char *reason = state->rows.rows.count ? NULL : TR("There are no saves");
    if (menu_button(ui, &menu,
                    (Button){TR("Load"), .reason = reason, .shortcut = ACTION_CONFIRM,
                             .tone = TONE_PRIMARY, .id = "load"}))
        load(app, state);
    save_rows_end_menu(app, &state->rows, &menu);
    if (state->other.path) fallback_widgets(app, state);
}

const ScreenHooks load_browser = {sizeof(State), enter, read_on, widgets, .is_still = true};
