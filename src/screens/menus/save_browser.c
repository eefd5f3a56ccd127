// The list of saves that the player has named, and naming another.
#include "app/saving.h"
#include "base/language.h"
#include "base/machine.h"
#include "screens/menus/save_rows.h"
#include "screens/screens.h"

typedef struct {
    SaveRows rows;
    bool is_naming;
    TextField name;
    SaveSlot to_overwrite; // while that is asked
} State;

// The name on offer is never one that is taken, so that confirming it always just saves.
static void start_naming(App *app, State *state) {
    Arena *arena = &app->screen_arena;
    const Language *language = language_use(NULL); // a save is the same in each
    const char *usual = text_format(arena, "%s - %s", app->session.world->pilot,
                                    language_time(arena, machine_seconds()));
    language_use(language);
    const char *name = usual;
    for (int number = 2; save_list_find(&state->rows.list, name); number++)
        name = text_format(arena, "%s (%d)", usual, number);
    SDL_utf8strlcpy(state->name.text, name, sizeof state->name.text);
    state->name.selected = state->is_naming = true;
    ui_reset_focus(&app->ui);
}

static bool has_none_to_overwrite(const State *state) {
    const SaveList *list = &state->rows.list;
    return !state->rows.rows.count && list->slots.count == list->files.count;
}

static void enter(App *app) {
    save_rows_open(app, &((State *)app->screen_state)->rows, ROWS_NAMED_ONLY);
}

static void read_on(App *app) {
    save_rows_update(&((State *)app->screen_state)->rows);
}

static void save(App *app, const char *path, const char *name) {
    if (!saving_write(app, (SaveRequest){SLOT_NAMED, name, path})) return;
    app->ui.cue = CUE_NONE;
    saving_await(app, RECEIPT_BANNER);
    app_back(app);
}

static void overwrite_widgets(App *app, State *state) {
    Ui *ui = &app->ui;
    const SaveSlot slot = state->to_overwrite;
    const SaveLabel *label = &slot.label;
    const bool is_anothers =
        !slot.problem && label->lineage.playthrough != app->session.playthrough.last.playthrough;
    const char *message =
        is_anothers ? FILL(ui_arena(ui),
                           TR("“{save}” is of another playthrough: {pilot}, on day {day} of "
                              "{story}. It will be replaced by this game. This cannot be undone."),
                           {"save", label->name}, {"pilot", label->pilot},
                           {"day", ui_digits(ui, label->day)},
                           {"story", localising_label(app, &slot).story_name})
                    : FILL(ui_arena(ui),
                           TR("“{save}” will be replaced by this game. This cannot be undone."),
                           {"save", label->name});
    const Answer answer = dialog_confirm(ui, TR("Overwrite Save?"), message);
    if (answer) state->to_overwrite = (SaveSlot){0};
    if (answer == ANSWER_PICKED) save(app, slot.path, label->name);
}

// An autosave may have the same name, and is no namesake.
static const SaveSlot *find_namesake(SaveRows *rows, const char *name) {
    save_rows_finish(rows);
    EACH (const SaveRow, row, rows->rows)
        if (!row->slot->problem && text_equal(row->slot->label.name, name)) return row->slot;
    return NULL;
}

static void naming_widgets(App *app, State *state) {
    Ui *ui = &app->ui;
    MenuBase menu = menu_begin(ui, (MenuSpec){TR("Save Game"), TR("Type a name, or keep this one."),
                                              .width = 680, .body_height = 48});
    ui_text_field(ui, menu.body, &state->name, SAVE_NAME_LIMIT, TR("Name this save"));
    const char *name = text_trim(ui_arena(ui), state->name.text);
    if (menu_button(ui, &menu,
                    (Button){TR("Save"), .reason = *name ? NULL : TR("Type a name first"),
                             .shortcut = ACTION_CONFIRM, .tone = TONE_PRIMARY, .id = "save"})) {
        const SaveSlot *namesake = find_namesake(&state->rows, name);
        if (namesake)
            state->to_overwrite = *namesake;
        else
            save(app, slot_new_path(ui_arena(ui), app->paths.saves, name), name);
    }
    if (menu_leave_button(ui, &menu, TR("Cancel"))) app_back(app);
}

static void list_widgets(App *app, State *state) {
    Ui *ui = &app->ui;
    MenuBase menu = save_rows_begin_menu(app, &state->rows, TR("Save Game"));
    const SaveSlot *selected = save_rows_selected(&state->rows);
    if (menu_button(ui, &menu,
                    (Button){TR("New Save"), .shortcut = ACTION_NEW_SAVE, .tone = TONE_PRIMARY,
                             .id = "new_save"}))
        start_naming(app, state);
    const Button overwrite = {TR("Overwrite"), .reason = selected ? NULL : TR("There are no saves"),
                              .shortcut = ACTION_CONFIRM, .id = "overwrite"};
    if (menu_button(ui, &menu, overwrite) && selected) state->to_overwrite = *selected;
    save_rows_end_menu(app, &state->rows, &menu);
}

static void widgets(App *app) {
    State *state = app->screen_state;
    if (!state->is_naming && has_none_to_overwrite(state)) start_naming(app, state);
    if (state->is_naming)
        naming_widgets(app, state);
    else
        list_widgets(app, state);
    if (state->to_overwrite.path) overwrite_widgets(app, state);
}

const ScreenHooks save_browser = {sizeof(State), enter, read_on, widgets, .is_still = true};
