// The keys that work on every screen.
#include <time.h>

#include "app/saving.h"
#include "base/language.h"
#include "screens/screens.h"

// Unlike ui_pressed, it holds whichever layer is on top.
static bool pressed(Ui *ui, Action action) {
    if (!ui->over_menu) ui_offer(ui, action, NULL, NULL);
    return input_is(&ui->event, action);
}

void anywhere_keys(App *app, bool shows_play) {
    Ui *ui = &app->ui;
    if (pressed(ui, ACTION_QUICK_SAVE)) saving_quick_save(app);
    if (pressed(ui, ACTION_QUICK_LOAD)) saving_quick_load(app);
    if (pressed(ui, ACTION_SCREENSHOT)) app->screenshot_asked = true;
    if (input_is(&ui->event, ACTION_FRAME_TIMES)) app->show_frame_times = !app->show_frame_times;
    if (input_is(&ui->event, ACTION_FULLSCREEN)) {
        app->settings.fullscreen = !app->settings.fullscreen;
        app_keep_settings(app);
    }
    if (shows_play && ui_pressed(ui, ACTION_HELP)) app_open(app, "help");
    if (shows_play && ui_pressed(ui, ACTION_HISTORY)) app_open(app, "history");
}

void anywhere_take_screenshot(App *app) {
    Ui *ui = &app->ui;
    char stamp[32] = "";
    const time_t now = time(NULL);
    strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", localtime(&now));
    const char *folder = path_join(ui_arena(ui), app->paths.home, "screenshots");
    const char *path = ui_format(ui, "%s/%s.png", folder, stamp);
    for (int number = 2; path_exists(path); number++)
        path = ui_format(ui, "%s/%s-%d.png", folder, stamp, number);

    const char *cause = folder_make(folder);
    if (!cause) cause = canvas_screenshot(&app->canvas, path);
    if (cause)
        ui_notice(
            ui, FILL(ui_arena(ui), TR("Could not save the screenshot: {cause}"), {"cause", cause}));
    else if (app->window.page)
        app->window.page->download(path, ui_format(ui, "farhaul-%s", path_name(path)));
    else
        ui_notice(ui, FILL(ui_arena(ui), TR("Saved {path}"), {"path", path}));
    app->screenshot_asked = false;
}
