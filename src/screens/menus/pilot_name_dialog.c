#include "screens/screens.h"

#include "base/language.h"
#include "world/new_game.h"

typedef struct {
    TextField name;
    Difficulty difficulty;
} State;

static void enter(App *app) {
    ((State *)app->screen_state)->difficulty = DIFFICULTY_NORMAL;
}

static void widgets(App *app) {
    Ui *ui = &app->ui;
    State *state = app->screen_state;
    TextField *field = &state->name;
    const Story *story = app->session.story;
    MenuBase menu = menu_begin(ui, (MenuSpec){TR("Pilot Name"), story->name, .width = 600,
                                              .body_height = 60 + DIFFICULTY_HEIGHT});
    ui_text_field(ui, rect_cut_top(&menu.body, 48), field, PILOT_NAME_LIMIT,
                  TR("What do they call you?"));
    difficulty_tabs(ui, rect_cut_bottom(&menu.body, DIFFICULTY_HEIGHT), &state->difficulty);
    const char *name = text_trim(ui_arena(ui), field->text);
    if (menu_button(ui, &menu,
                    (Button){TR("Start"), .reason = *name ? NULL : TR("Type a name first"),
                             .shortcut = ACTION_CONFIRM, .tone = TONE_PRIMARY, .id = "start"})) {
        app_start_world(app, name);
        app_do(app, (Command){COMMAND_SET_DIFFICULTY, .difficulty = state->difficulty});
        world_begin(app->session.world, story->start_at);
        app_go(app, story->intro.where.file ? "intro" : app_world_screen(app));
    }
    if (menu_leave_button(ui, &menu, TR("Cancel"))) app_go(app, "menu");
}

const ScreenHooks pilot_name_dialog = {sizeof(State), enter, .widgets = widgets};
