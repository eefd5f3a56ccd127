#include "screens/screens.h"

static void enter(App *app) {
    if (app->game.story) app_set_game(app, (Game){0});
}

static void widgets(App *app) {
    Ui *ui = &app->ui;
    Canvas *canvas = &app->canvas;
    Rect area = {canvas->size.x / 2 - 500, canvas->size.y / 2 - 200, 480, 0};
    letter_line(canvas, rect_cut_top(&area, 96), PEN(LOGO, COLOR_TEXT), "FARHAUL");
    area.x += 6;
    canvas_fill(canvas, (Rect){area.x, area.y + 2, 56, 3}, COLOR_GOLD);
    letter_line(canvas, rect_cut_top(&area, 60), PEN(HEADING, COLOR_QUIET),
                "Buy low. Fly far. Keep your word.");

    Rect column = {area.x, area.y + 24, 280, 0};
    if (menu_column_button(ui, &column, (Button){.label = "New Game"})) app_go(app, "story_select");
    if (menu_column_button(ui, &column, (Button){.label = "Load Game"})) app_open(app, "load");
    if (menu_column_button(ui, &column, (Button){.label = "Settings"})) app_open(app, "settings");
    if (menu_column_button(ui, &column, (Button){.label = "Quit"})) app->quitting = true;
    letter_line(canvas, (Rect){16, canvas->size.y - 34, 200, 18}, PEN(SMALL, COLOR_QUIET),
                "Version " FARHAUL_VERSION);
}

const ScreenHooks main_menu = {.enter = enter, .widgets = widgets};
