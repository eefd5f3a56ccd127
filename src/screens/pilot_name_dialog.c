#include "screens/screens.h"

static void widgets(App *app) {
    Ui *ui = &app->ui;
    TextField *field = app->screen_state;
    const Story *story = app->game.story;
    MenuBase menu =
        menu_begin(ui, (MenuSpec){"Pilot Name", story->name, .width = 520, .body_height = 48});
    ui_text_field(ui, menu.body, field, PILOT_NAME_LIMIT, "What do they call you?");
    const char *name = text_trim(ui_arena(ui), field->text);
    if (menu_button(ui, &menu,
                    (Button){"Start", .reason = *name ? NULL : "Type a name first",
                             .shortcut = ACTION_CONFIRM, .tone = TONE_PRIMARY})) {
        app_start_world(app, name);
        world_begin(app->game.world, story->start_at);
        app_go(app, story->intro.where.file ? "intro" : app_world_screen(app));
    }
    if (menu_leave_button(ui, &menu, "Cancel")) app_go(app, "menu");
}

const ScreenHooks pilot_name_dialog = {sizeof(TextField), .widgets = widgets};
