// The pilot's ships: which is flown, which escort it, and what they are called.
#include "base/language.h"
#include "screens/screens.h"
#include "screens/shop/ship_sheet.h"
#include "world/trade/fleet.h"

typedef struct {
    Listing listing;
    Scroll side;
    bool naming;
    TextField name;
} State;

static void draw_details(App *app, State *state, Rect box, const Ship *ship) {
    Ui *ui = &app->ui;
    const Story *story = app->session.story;
    const NpcPilot *captain = story_pilot(story, ship->captain);
    Rect area = ui_scroll_begin(ui, box, &state->side);
    ship_preview(app, rect_cut_top(&area, 110), ship_type_of(story, ship), 60);
    if (captain)
        ui_fact(ui, &area, captain->name,
                FILL(ui_arena(ui), TR("{wage} a day"), {"wage", ui_credits(ui, captain->wage)}),
                COLOR_GOLD);
    ship_sheet(app, &area, NULL, ship_stats(story, ship));
    Texts fitted = {0};
    EACH (const Fitting, fitting, ship->fittings)
        *LIST_PUSH(ui_arena(ui), fitted) = story_ware_name(story, NAME_OUTFIT, fitting->outfit);
    rect_cut_top(&area, GAP);
    draw_text_wrapped(ui->canvas, &area, PEN(SMALL, COLOR_QUIET),
                      fitted.count ? language_list(ui_arena(ui), fitted, NULL) : TR("No outfits"));
    ui_scroll_end(ui, area);
}

static void naming_widgets(App *app, State *state, const Ship *ship) {
    Ui *ui = &app->ui;
    MenuBase menu = menu_begin(ui, (MenuSpec){TR("Ship Name"),
                                              ship_type_of(app->session.story, ship)->ware.name,
                                              .width = 520, .body_height = 48});
    ui_text_field(ui, menu.body, &state->name, SHIP_NAME_LIMIT, TR("What is she called?"));
    const Command name = {COMMAND_NAME_SHIP, ship->id,
                          .text = text_trim(ui_arena(ui), state->name.text)};
    const bool named =
        menu_button(ui, &menu,
                    (Button){TR("Name her"), .id = "name", .reason = app_reason(app, name),
                             .shortcut = ACTION_CONFIRM, .tone = TONE_PRIMARY}) &&
        app_do(app, name);
    if (menu_leave_button(ui, &menu, TR("Cancel")) || named) state->naming = false;
}

static void ship_buttons(App *app, State *state, MenuBase *menu, const Ship *ship) {
    if (ship->captain) {
        app_menu_button(
            app, menu,
            (Button){TR("Dismiss"), .shortcut = ACTION_DELETE, .tone = TONE_BAD, .id = "dismiss"},
            (Command){COMMAND_DISMISS, .id = ship->id});
        return;
    }
    app_menu_button(
        app, menu,
        (Button){TR("Fly"), .shortcut = ACTION_CONFIRM, .tone = TONE_PRIMARY, .id = "fly"},
        (Command){COMMAND_FLY_SHIP, .id = ship->id});
    app_menu_button(app, menu,
                    (Button){ship->escorts ? TR("Put in storage") : TR("Bring as escort"),
                             .shortcut = ACTION_ESCORT, .id = "escort"},
                    (Command){COMMAND_ESCORT, .id = ship->id});
    if (!menu_button(&app->ui, menu,
                     (Button){TR("Rename"), .shortcut = ACTION_RENAME, .id = "rename"}))
        return;
    SDL_utf8strlcpy(state->name.text, ui_name(&app->ui, ship->name), sizeof state->name.text);
    state->naming = state->name.selected = true;
}

static void widgets(App *app) {
    State *state = app->screen_state;
    Ui *ui = &app->ui;
    const Holdings *holdings = &app->session.world->holdings;
    if (state->naming && state->listing.selected < holdings->ships.count) {
        naming_widgets(app, state, &holdings->ships.items[state->listing.selected]);
        return;
    }
    const char *subtitle =
        FILL(ui_arena(ui), TR("{escorts} of {most} escorts · Hold {load} of {capacity}"),
             {"escorts", ui_digits(ui, fleet_escort_count(holdings))},
             {"most", ui_digits(ui, ESCORT_LIMIT)}, {"load", .number = convoy_load(holdings)},
             {"capacity", .number = convoy_capacity(app->session.story, holdings)});
    MenuBase menu =
        menu_begin(ui, (MenuSpec){TR("Fleet"), subtitle, .width = 880, .body_height = 420});
    ui_hold_focus(ui);
    const Rect side = ui_inset(ui, rect_cut_right(&menu.body, 320), 18);
    rect_cut_right(&menu.body, 20);
    Rows rows =
        ui_rows_begin(ui, menu.body, &state->listing, holdings->ships.count, SHIP_ROW_HEIGHT, true);
    EACH (const Ship, ship, holdings->ships) {
        const Row row = ui_row(ui, &rows, ui_id(ui, "ship", ship->id), ship->name, true);
        if (row.visible) ship_row(app, row.box, ship, NULL);
    }
    ui_rows_end(ui, &rows);
    if (holdings->ships.count) {
        draw_details(app, state, side, &holdings->ships.items[state->listing.selected]);
        ship_buttons(app, state, &menu, &holdings->ships.items[state->listing.selected]);
    } else {
        draw_text(ui->canvas, menu.body, PEN_CENTER(BODY, COLOR_QUIET), TR("You have no ship."));
    }
    if (menu_leave_button(ui, &menu, TR("Close")) || ui_pressed(ui, ACTION_FLEET)) app_back(app);
}

const ScreenHooks fleet_menu = {sizeof(State), .widgets = widgets};
