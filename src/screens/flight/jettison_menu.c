// Throwing cargo overboard.
#include "base/language.h"
#include "screens/screens.h"

static void widgets(App *app) {
    Ui *ui = &app->ui;
    Listing *listing = app->screen_state;
    const Lots cargo = convoy_cargo(ui_arena(ui), &app->session.world->holdings);
    MenuBase menu =
        menu_begin(ui, (MenuSpec){TR("Jettison"),
                                  TR("It drifts for three minutes, and can be scooped up again."),
                                  .width = 620, .body_height = 220});
    ui_hold_focus(ui);
    Rows rows = ui_rows_begin(ui, menu.body, listing, cargo.count, 44, true);
    EACH (const Lot, lot, cargo) {
        const char *name = story_ware_name(app->session.story, NAME_COMMODITY, lot->id);
        Row row = ui_row(ui, &rows, ui_id(ui, "ware", lot->id), name, true);
        draw_text(ui->canvas, rect_cut_right(&row.box, 120), PEN_RIGHT(STRONG, COLOR_TEXT),
                  ui_number(ui, lot->count));
        draw_text(ui->canvas, row.box, PEN(BODY, COLOR_TEXT), name);
    }
    ui_rows_end(ui, &rows);
    if (cargo.count) {
        const Lot lot = cargo.items[listing->selected];
        app_menu_button(
            app, &menu,
            (Button){TR("Jettison 1"), .shortcut = ACTION_CONFIRM, .id = "jettison_one"},
            (Command){COMMAND_JETTISON, lot.id, .count = 1});
        app_menu_button(app, &menu,
                        (Button){TR("Jettison all"), .shortcut = ACTION_CONFIRM_ALL,
                                 .tone = TONE_BAD, .id = "jettison_all"},
                        (Command){COMMAND_JETTISON, lot.id, .count = lot.count});
    } else {
        draw_text(ui->canvas, menu.body, PEN_CENTER(BODY, COLOR_QUIET), TR("The hold is empty."));
    }
    if (menu_leave_button(ui, &menu, TR("Close")) || ui_pressed(ui, ACTION_JETTISON)) app_back(app);
}

const ScreenHooks jettison_menu = {sizeof(Listing), .widgets = widgets};
