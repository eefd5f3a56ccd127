#include "platform/resolutions.h"
#include "screens/screens.h"

typedef struct {
    int tab;
    Scroll scroll;
} State;

static void enter(App *app) {
    if (!app->browsed_aspect) app->browsed_aspect = aspect_of(window_frame_size(&app->window));
}

static void choose_resolution(App *app, Vec2 size) {
    app->settings.resolution = size;
    window_fix_size(&app->window, size);
    app_keep_settings(app);
}

static void video_tab(App *app, Rect *column) {
    static const char *const aa_labels[] = {"Off", "Edges", "Supersampling x2"};
    Ui *ui = &app->ui;
    Settings *settings = &app->settings;
    if (menu_column_button(
            ui, column,
            (Button){.label = ui_format(ui, "Anti-aliasing · %s", aa_labels[settings->aa_mode])})) {
        settings->aa_mode = (settings->aa_mode + 1) % AA_MODE_COUNT;
        app_keep_settings(app);
    }
    if (menu_column_button(
            ui, column, (Button){.label = ui_format(ui, "Aspect ratio · %s", app->browsed_aspect)}))
        app_open(app, "settings_aspect");

    rect_cut_top(column, 12);
    ui_caption(ui, column, "Resolution", COLOR_QUIET);
    const Vec2 current = app->window.fixed_size, desktop = window_desktop_size(&app->window);
    if (menu_column_button(ui, column,
                           (Button){"Match window", .note = current.x > 0 ? "Crisp at any size"
                                                                          : "Current resolution"}))
        choose_resolution(app, vec(0, 0));
    const Points sizes = resolutions_fitting(ui_arena(ui), app->browsed_aspect, desktop);
    EACH (const Vec2, size, sizes) {
        const char *note = vec_distance(*size, current) == 0   ? "Current resolution"
                           : vec_distance(*size, desktop) == 0 ? "Native resolution"
                                                               : NULL;
        if (menu_column_button(
                ui, column, (Button){ui_format(ui, "%.0f x %.0f", size->x, size->y), .note = note}))
            choose_resolution(app, *size);
    }
}

static void toggle(App *app, Rect *column, bool *setting, const char *name, const char *on,
                   const char *off) {
    if (!menu_column_button(
            &app->ui, column,
            (Button){.label = ui_format(&app->ui, "%s · %s", name, *setting ? on : off)}))
        return;
    *setting = !*setting;
    app_keep_settings(app);
}

static void widgets(App *app) {
    static const char *const tabs[] = {"Video", "Interface"};
    State *state = app->screen_state;
    Ui *ui = &app->ui;
    MenuBase menu = menu_begin(ui, (MenuSpec){"Settings", .width = 560, .body_height = 470});
    if (ui_tabs(ui, rect_cut_top(&menu.body, 36), tabs, COUNT_OF(tabs), &state->tab))
        ui_reset_focus(ui);
    rect_cut_top(&menu.body, 2 * GAP);
    Rect column = ui_scroll_begin(ui, menu.body, &state->scroll);
    if (state->tab == 0) {
        video_tab(app, &column);
    } else {
        toggle(app, &column, &app->settings.brief_alert, "Unread alert", "Brief",
               "Until dismissed");
        toggle(app, &column, &app->settings.show_controls, "Controls pane", "Open", "Collapsed");
    }
    ui_scroll_end(ui, column);
    if (menu_leave_button(ui, &menu, "Back")) {
        app->browsed_aspect = NULL;
        app_back(app);
    }
}

const ScreenHooks settings_menu = {sizeof(State), enter, .widgets = widgets};
