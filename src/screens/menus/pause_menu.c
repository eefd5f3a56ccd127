#include "app/saving.h"
#include "base/language.h"
#include "screens/screens.h"

static void widgets(App *app) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const char *subtitle = FILL(ui_arena(ui), TR("{pilot} · Day {day}"), {"pilot", world->pilot},
                                {"day", ui_digits(ui, world->day)});
    MenuBase menu =
        menu_begin(ui, (MenuSpec){TR("Paused"), subtitle, .width = 380,
                                  .body_height = menu_column_height(5) + 3 * GAP +
                                                 DIFFICULTY_HEIGHT + 2 * HINT_HEIGHT + GAP,
                                  .no_footer = true, .scrolls = true});
    if (app->canvas.time < app->receipts.banner_ends) {
        const Rect banner = {menu.aside.x - 96, menu.aside.y, 96, 30};
        draw_box(&app->canvas, banner, (BoxStyle){color_fade(COLOR_GAIN, 0.18), COLOR_GAIN, 8});
        draw_text(&app->canvas, banner, PEN_CENTER(STRONG, COLOR_GAIN), TR("Saved!"));
    }
    Rect column = ui_scroll_begin(ui, menu.body, app->screen_state);
    if (menu_column_button(ui, &column,
                           (Button){TR("Resume"), action_key_cap(ACTION_CANCEL),
                                    .shortcut = ACTION_CANCEL, .id = "resume"}) ||
        ui_pressed(ui, ACTION_PAUSE))
        app_back(app);
    if (menu_column_button(ui, &column, (Button){TR("Save Game"), .id = "save_game"}))
        app_open(app, "save");
    if (menu_column_button(ui, &column, (Button){TR("Load Game"), .id = "load_game"}))
        app_open(app, "load");
    if (menu_column_button(ui, &column, (Button){TR("Settings"), .id = "settings"}))
        app_open(app, "settings");
    if (menu_column_button(ui, &column, (Button){TR("Quit to Menu"), .id = "quit_to_menu"}))
        leaving_for_menu(app);

    rect_cut_top(&column, 2 * GAP);
    Difficulty difficulty = world->difficulty;
    if (difficulty_tabs(ui, rect_cut_top(&column, DIFFICULTY_HEIGHT), &difficulty))
        app_do(app, (Command){COMMAND_SET_DIFFICULTY, .difficulty = difficulty});
    rect_cut_top(&column, GAP);
    Rect hints = rect_cut_top(&column, HINT_HEIGHT);
    ui_hint(ui, &hints, ACTION_HELP, TR("Help"), NULL);
    ui_hint(ui, &hints, ACTION_HISTORY, TR("Conversation history"), NULL);
    rect_cut_top(&column, GAP);
    hints = rect_cut_top(&column, HINT_HEIGHT);
    ui_hint(ui, &hints, ACTION_ADDONS, TR("Add-ons"), NULL);
    ui_scroll_end(ui, column);
    storage_warning_draw(app);
    if (ui_pressed(ui, ACTION_ADDONS)) app_open(app, "addons");
    if (ui_pressed(ui, ACTION_HELP)) app_open(app, "help");
    if (ui_pressed(ui, ACTION_HISTORY)) app_open(app, "history");
}

static void leave(App *app) {
    app->receipts.banner_ends = 0;
}

const ScreenHooks pause_menu = {sizeof(Scroll), .widgets = widgets, .exit = leave,
                                .is_still = true};
