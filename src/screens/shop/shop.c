#include "screens/shop/shop.h"

#include "base/language.h"
#include "screens/screens.h"
#include "world/trade/shop.h"

MenuBase shop_begin(App *app) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Person *keeper = shop_keeper(world);
    const char *subtitle = ui_join(ui, keeper->name, " · ", world->site->body.name);
    const char *credits = ui_credits(ui, world->holdings.credits);
    const double credits_width = fmax(130, measure_width(&app->canvas, FONT_TITLE, credits) + 32);
    MenuBase menu =
        menu_begin(ui, (MenuSpec){keeper->shop.name, subtitle, .width = 1060, .body_height = 500,
                                  .aside_width = credits_width + 150});

    ui_hold_focus(ui);
    Rect credits_box = rect_cut_right(&menu.aside, credits_width);
    draw_text(&app->canvas, rect_cut_top(&credits_box, 20), PEN_RIGHT(CAPITALS, COLOR_QUIET),
              TR("Credits"));
    draw_text(&app->canvas, rect_cut_top(&credits_box, 30), PEN_RIGHT(TITLE, COLOR_GOLD), credits);
    const Ship *ship = holdings_ship(&world->holdings);
    const int64_t capacity = convoy_capacity(world->story, &world->holdings),
                  load = convoy_load(&world->holdings);
    ui_gauge(ui, menu.aside, TR_IN("cargo hold", "Hold"),
             ship ? ui_format(ui, "%s / %s", ui_number(ui, load), ui_number(ui, capacity))
                  : TR("No ship"),
             (double)load / fmax(1, (double)capacity), COLOR_FOCUS);
    return menu;
}

void shop_end(App *app, MenuBase *menu) {
    if (menu_leave_button(&app->ui, menu, TR("Close")))
        app_do(app, (Command){.kind = COMMAND_CLOSE_SHOP});
}

void shop_tabs(App *app, ShopState *state, Rect *body, const TabSpec *tabs, int count) {
    Ui *ui = &app->ui;
    const int before = state->tab;
    state->tab =
        (state->tab + count + ui_pressed(ui, ACTION_NEXT) - ui_pressed(ui, ACTION_PREVIOUS)) %
        count;
    ui_tabs(ui, rect_cut_top(body, 36), tabs, count, &state->tab);
    if (state->tab != before) {
        const Listing left = state->wares;
        state->wares = state->other_wares;
        state->other_wares = left;
    }
    rect_cut_top(body, 12);
}

const Ware *shop_ware(const App *app, const char *id) {
    return story_ware(app->session.story,
                      shop_stock_kind(shop_keeper(app->session.world)->shop.type), id);
}

void shop_row_name(App *app, Rect box, const Ware *ware) {
    draw_icon(&app->canvas, ware, rect_center(rect_cut_left(&box, 28)), 14);
    rect_cut_left(&box, 12);
    draw_text(&app->canvas, box, PEN(BODY, COLOR_TEXT), ware->name);
}

void shop_describe(App *app, Rect *area, const Ware *ware) {
    draw_text_wrapped(&app->canvas, area, PEN(HEADING, COLOR_TEXT), ware->name);
    draw_text_wrapped(&app->canvas, area, PEN(SMALL, COLOR_QUIET),
                      app_words(app, ware->description));
    rect_cut_top(area, 12);
}

void shop_explain(App *app, Rect *area, Command command) {
    const char *reason = app_reason(app, command);
    Rect line =
        rect_cut_bottom(area, measure_height(&app->canvas, FONT_SMALL, area->w, reason) + GAP);
    draw_text_wrapped(&app->canvas, &line, PEN(SMALL, COLOR_LOSS), reason);
}

static void enter(App *app) {
    ShopState *state = app->screen_state;
    state->route_map =
        route_map_from(&app->screen_arena, app->session.world, app->session.world->system);
}

static void widgets(App *app) {
    switch (shop_keeper(app->session.world)->shop.type) {
    case SHOP_COMMODITIES:
    case SHOP_ITEMS: market_widgets(app, app->screen_state); break;
    case SHOP_SHIPS: shipyard_widgets(app, app->screen_state); break;
    case SHOP_OUTFITS: outfitter_widgets(app, app->screen_state); break;
    case SHOP_MISSION_BOARD: job_board_widgets(app, app->screen_state); break;
    case SHOP_BANK: bank_widgets(app, app->screen_state); break;
    case SHOP_NONE: break;
    }
}

const ScreenHooks shop_screen = {sizeof(ShopState), enter, .widgets = widgets};
