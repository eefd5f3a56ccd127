// The settings: video, audio, controls, access and language, a tab each.
#include "screens/menus/settings_menu.h"
#include "base/language.h"
#include "platform/resolutions.h"
#include "screens/menus/rebinding.h"
#include "screens/screens.h"

typedef enum { TAB_VIDEO, TAB_AUDIO, TAB_CONTROLS, TAB_ACCESS, TAB_LANGUAGE, TAB_COUNT } Tab;

typedef struct {
    int tab;
    Scroll scroll;
    Rebinding rebinding;
    LanguageList languages; // gathered when they are first shown
} State;

static void enter(App *app) {
    if (!settings_menu_memory(app)->aspect)
        settings_menu_memory(app)->aspect = aspect_of(window_frame_size(&app->window));
}

static bool choice(App *app, Rect *column, const char *id, const char *name, const char *value,
                   const char *note) {
    return menu_column_button(
        &app->ui, column, (Button){ui_format(&app->ui, "%s · %s", name, value), note, .id = id});
}

static void flip(App *app, bool *setting) {
    *setting = !*setting;
    app_keep_settings(app);
}

static void toggle(App *app, Rect *column, bool *setting, const char *id, const char *name,
                   const char *note) {
    if (choice(app, column, id, name, *setting ? TR("On") : TR("Off"), note)) flip(app, setting);
}

static void either(App *app, Rect *column, bool *setting, const char *id, const char *name,
                   const char *on, const char *off) {
    if (choice(app, column, id, name, *setting ? on : off, NULL)) flip(app, setting);
}

static void volume(App *app, Rect *column, int *setting, const char *id, const char *name) {
    if (ui_slider(&app->ui, menu_column_row(column), id, name, setting, (Range){0, 100}, 5))
        app_keep_settings(app);
}

static void choose_resolution(App *app, Vec2 size) {
    app->settings.resolution = size;
    window_fix_size(&app->window, size);
    app_keep_settings(app);
}

static const char *resolution_note(Vec2 size, Vec2 current, Vec2 desktop) {
    if (vec_distance(size, current) == 0) return TR("Current resolution");
    if (vec_distance(size, desktop) == 0) return TR("Native resolution");
    return NULL;
}

static void resolution_rows(App *app, Rect *column) {
    Ui *ui = &app->ui;
    rect_cut_top(column, 12);
    ui_caption(ui, column, TR("Resolution"), COLOR_QUIET);
    const Vec2 current = app->window.fixed_size, desktop = window_desktop_size(&app->window);
    if (menu_column_button(
            ui, column,
            (Button){TR("Match window"),
                     .note = current.x > 0 ? TR("Crisp at any size") : TR("Current resolution"),
                     .id = "match_window"}))
        choose_resolution(app, vec(0, 0));
    const Points sizes =
        resolutions_fitting(ui_arena(ui), settings_menu_memory(app)->aspect, desktop);
    EACH (const Vec2, size, sizes) {
        const char *note = resolution_note(*size, current, desktop);
        const char *label = ui_format(ui, "%.0f x %.0f", size->x, size->y);
        const char *id = ui_format(ui, "resolution/%.0fx%.0f", size->x, size->y);
        if (menu_column_button(ui, column, (Button){label, .note = note, .id = id}))
            choose_resolution(app, *size);
    }
}

static void video_tab(App *app, Rect *column) {
    const char *const aa_labels[] = {TR("Off"), TR("Edges"), TR("Supersampling x2")};
    Settings *settings = &app->settings;
    if (choice(app, column, "aa_mode", TR("Anti-aliasing"), aa_labels[settings->aa_mode], NULL)) {
        settings->aa_mode = (settings->aa_mode + 1) % AA_MODE_COUNT;
        app_keep_settings(app);
    }
    if (choice(app, column, "aspect", TR("Aspect ratio"),
               language_text(settings_menu_memory(app)->aspect), NULL))
        app_open(app, "settings_aspect");
    toggle(app, column, &settings->fullscreen, "fullscreen", TR("Fullscreen"), NULL);
    resolution_rows(app, column);
}

static void audio_tab(App *app, Rect *column) {
    volume(app, column, &app->settings.master_volume, "master_volume", TR("Master volume"));
    volume(app, column, &app->settings.music_volume, "music_volume", TR("Music"));
    volume(app, column, &app->settings.effects_volume, "effects_volume", TR("Effects"));
    rect_cut_top(column, 2 * GAP);
    if (!audio_has_device(&app->audio))
        draw_text_wrapped(&app->canvas, column, PEN(SMALL, COLOR_QUIET),
                          TR("There is no sound device, so the game is silent."));
}

static void controls_tab(App *app, State *state, Rect *column) {
    toggle(app, column, &app->settings.mouse_steering, "mouse_steering", TR("Mouse steering"),
           TR("Right button thrusts, left fires"));
    either(app, column, &app->settings.stick_points, "stick_points", TR("Left stick"),
           TR("Points the ship"), TR("Turns the ship"));
    rebinding_rows(app, &state->rebinding, column);
}

// The scale is no slider, which would move from under the pointer that was dragging it.
static void access_tab(App *app, Rect *column) {
    const char *const backgrounds[] = {TR("Pause"), TR("Mute"),
                                       TR_IN("in the background", "Play on")};
    enum { SCALE_STEP = 25 };
    Settings *settings = &app->settings;
    if (choice(app, column, "ui_scale", TR("UI scale"), ui_percent(&app->ui, settings->ui_scale),
               TR("As far as each screen has room"))) {
        settings->ui_scale = (settings->ui_scale / SCALE_STEP + 1) * SCALE_STEP;
        if (settings->ui_scale > LARGEST_UI_SCALE) settings->ui_scale = SMALLEST_UI_SCALE;
        app_keep_settings(app);
    }
    toggle(app, column, &settings->less_motion, "less_motion", TR("Less motion and flashing"),
           NULL);
    if (choice(app, column, "background", TR("In the background"),
               backgrounds[settings->background], NULL)) {
        settings->background = (settings->background + 1) % BACKGROUND_COUNT;
        app_keep_settings(app);
    }
    either(app, column, &settings->brief_alert, "brief_alert", TR("Unread alert"), TR("Brief"),
           TR("Until dismissed"));
    either(app, column, &settings->show_controls, "show_controls", TR("Controls pane"),
           TR_IN("pane state", "Open"), TR("Collapsed"));
}

// The tabs come last, so that a slider has the left and right keys first. They take a turn at the
// focus, and keep it once they have been used.
static void tab_strip(Ui *ui, State *state, Rect box) {
    const TabSpec tabs[TAB_COUNT] = {{"video", TR("Video")},
                                     {"audio", TR("Audio")},
                                     {"controls", TR("Controls")},
                                     {"access", TR("Access")},
                                     {"language", TR("Language")}};
    const int before = state->tab;
    if (hints_are_for_pad())
        state->tab = (state->tab + ui_pressed(ui, ACTION_NEXT) - ui_pressed(ui, ACTION_PREVIOUS) +
                      TAB_COUNT) %
                     TAB_COUNT;
    if (ui_widget(ui, (Widget){TR("Tabs"), .box = box, .focusable = true, .id = "tabs"}).focused)
        draw_box(ui->canvas, box, (BoxStyle){.fill = color_fade(COLOR_FOCUS, 0.12), .radius = 6});
    ui_tabs(ui, box, tabs, TAB_COUNT, &state->tab);
    if (state->tab == before) return;
    state->scroll.offset = 0;
    ui_focus_last(ui);
}

static void widgets(App *app) {
    State *state = app->screen_state;
    Ui *ui = &app->ui;
    MenuBase menu = menu_begin(
        ui, (MenuSpec){TR("Settings"), .width = 660, .body_height = 470, .scrolls = true});
    const Rect strip = rect_cut_top(&menu.body, 36);
    rect_cut_top(&menu.body, 2 * GAP);

    Rect column = ui_scroll_begin(ui, menu.body, &state->scroll);
    if (state->tab == TAB_VIDEO) video_tab(app, &column);
    if (state->tab == TAB_AUDIO) audio_tab(app, &column);
    if (state->tab == TAB_CONTROLS) controls_tab(app, state, &column);
    if (state->tab == TAB_ACCESS) access_tab(app, &column);
    if (state->tab == TAB_LANGUAGE) language_tab(app, &state->languages, &column);
    ui_scroll_end(ui, column);

    if (state->tab == TAB_CONTROLS &&
        menu_button(ui, &menu, (Button){TR("Reset"), .shortcut = ACTION_RESET, .id = "reset"}))
        state->rebinding.confirming_reset = true;
    if (menu_leave_button(ui, &menu, TR("Back"))) {
        settings_menu_memory(app)->aspect = NULL;
        app_back(app);
    }
    tab_strip(ui, state, strip);
    rebinding_dialogs(app, &state->rebinding);
}

const ScreenHooks settings_menu = {sizeof(State), enter, .widgets = widgets, .is_still = true};
