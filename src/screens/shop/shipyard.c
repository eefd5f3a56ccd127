// The shipyard: each ship for sale beside the one that is flown, and what the fleet would fetch.
#include <stdlib.h>

#include "base/language.h"
#include "screens/shop/ship_sheet.h"
#include "screens/shop/shop.h"
#include "screens/shop/trade_words.h"
#include "world/commands.h"
#include "world/state/gates.h"
#include "world/trade/captains.h"
#include "world/trade/shop.h"

static const char *slots_text(Ui *ui, const ShipType *type) {
    Texts parts = {0};
    for (SlotType kind = 0; slot_type_names[kind]; kind++) {
        int count = 0;
        EACH (const Slot, slot, type->slots) count += slot->type == kind;
        if (count)
            *LIST_PUSH(ui_arena(ui), parts) =
                FILL(ui_arena(ui), TR("{count} {slot_type}"), {"count", ui_digits(ui, count)},
                     {"slot_type", slot_type_text(kind)});
    }
    return parts.count ? FILL(ui_arena(ui), TR("Slots: {slots}"),
                              {"slots", language_list(ui_arena(ui), parts, NULL)})
                       : TR("No outfit slots");
}

// A button for a deal that is then confirmed.
static void deal_button(App *app, ShopState *state, Rect *area, Button button, Command deal) {
    button.reason = app_reason(app, deal);
    if (ui_button(&app->ui, rect_cut_bottom(area, BUTTON_HEIGHT), button)) state->deal = deal;
    rect_cut_bottom(area, GAP);
}

static Credits trade_in_cost(const World *world, const char *type) {
    return shop_buy_price(world, type) - shop_ship_value(world, holdings_ship(&world->holdings));
}

static const char *trade_in_label(Ui *ui, Credits cost) {
    const char *pattern = cost < 0 ? TR("Trade in, and get {sum}") : TR("Trade in, and pay {sum}");
    return FILL(ui_arena(ui), pattern, {"sum", ui_credits(ui, llabs(cost))});
}

static bool has_captain_to_spare(const World *world) {
    EACH (const Captain, captain, world->story->captains)
        if (gate_is_open(world, &captain->gate) && !captain_commission(world, captain->id))
            return true;
    return false;
}

static void buying_panel(App *app, ShopState *state, Rect area, const ShipType *type) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Ship *flown = holdings_ship(&world->holdings);
    const ShipStats now = ship_stats(world->story, flown);
    const Command buy = {COMMAND_BUY, type->id, .count = 1};
    if (flown && has_captain_to_spare(world))
        deal_button(
            app, state, &area,
            (Button){TR("Buy for a captain"), .shortcut = ACTION_ESCORT, .id = "buy_to_store"},
            (Command){COMMAND_BUY, type->id, .count = 1, .to_storage = true});
    if (flown)
        deal_button(app, state, &area,
                    (Button){trade_in_label(ui, trade_in_cost(world, type->id)),
                             .shortcut = ACTION_TRADE_IN, .id = "trade_in"},
                    (Command){COMMAND_TRADE_IN, .id = type->id});
    deal_button(app, state, &area,
                (Button){FILL(ui_arena(ui), TR("Buy for {price}"),
                              {"price", ui_credits(ui, shop_buy_price(world, type->id))}),
                         .shortcut = ACTION_CONFIRM, .tone = TONE_PRIMARY, .id = "buy"},
                buy);
    if (!flown) shop_explain(app, &area, buy);
    Rect page = ui_scroll_begin(ui, area, &state->side);
    if (flown) ui_caption(ui, &page, TR("Beside your ship"), COLOR_QUIET);
    if (type->active) active_system_sheet(app, &page, type->active);
    ship_sheet(app, &page, flown ? &now : NULL, type->stats);
    rect_cut_top(&page, GAP);
    draw_text_wrapped(&app->canvas, &page, PEN(SMALL, COLOR_QUIET), slots_text(ui, type));
    ui_scroll_end(ui, page);
}

static void buy_tab(App *app, ShopState *state, Rect body) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Texts stock = shop_stock(ui_arena(ui), world);
    const Ship *flown = holdings_ship(&world->holdings);
    Rows rows = ui_rows_begin(ui, rect_cut_left(&body, 290), &state->wares, stock.count,
                              SHIP_ROW_HEIGHT, true);
    EACH (const Text, id, stock) {
        const ShipType *type = story_ship_type(world->story, *id);
        Row row = ui_row(ui, &rows, ui_id(ui, "ware", *id), type->ware.name, true);
        if (!row.visible) continue;
        ship_preview(app, rect_inset(rect_cut_left(&row.box, 52), 3), type, 45);
        const Rect upper = {row.box.x + GAP, row.box.y + 7, row.box.w - GAP, 22};
        const Rect lower = {upper.x, upper.y + 22, upper.w, 20};
        draw_text(&app->canvas, upper, PEN(STRONG, COLOR_TEXT), type->ware.name);
        draw_text(&app->canvas, lower, PEN(SMALL, COLOR_GOLD),
                  ui_credits(ui, shop_buy_price(world, *id)));
        if (flown && text_equal(flown->type, *id))
            draw_text(&app->canvas, lower, PEN_RIGHT(SMALL, COLOR_GAIN), TR("Flying"));
    }
    ui_rows_end(ui, &rows);
    if (!stock.count) {
        draw_text(&app->canvas, body, PEN(BODY, COLOR_QUIET), TR("No ships are for sale."));
        return;
    }
    const ShipType *selected = story_ship_type(world->story, stock.items[state->wares.selected]);
    buying_panel(app, state, ui_inset(ui, rect_cut_right(&body, SHOP_SIDE_WIDTH), 18), selected);
    body = (Rect){body.x + 24, body.y, body.w - 48, body.h};
    ship_preview(app, rect_cut_top(&body, body.h - 120), selected, 35);
    const Rect outer = app->canvas.clip;
    canvas_clip(&app->canvas, body);
    shop_describe(app, &body, &selected->ware);
    canvas_clip(&app->canvas, outer);
}

static void sell_tab(App *app, ShopState *state, Rect body) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Holdings *holdings = &world->holdings;
    Rect side = ui_inset(ui, rect_cut_right(&body, SHOP_SIDE_WIDTH), 18);
    rect_cut_right(&body, 20);
    Rows rows =
        ui_rows_begin(ui, body, &state->spares, holdings->ships.count, SHIP_ROW_HEIGHT, true);
    EACH (const Ship, ship, holdings->ships) {
        const Row row = ui_row(ui, &rows, ui_id(ui, "ship", ship->id), ship->name, true);
        if (row.visible)
            ship_row(app, row.box, ship,
                     ship->captain ? NULL : ui_credits(ui, shop_ship_value(world, ship)));
    }
    ui_rows_end(ui, &rows);
    if (!holdings->ships.count) {
        draw_text(&app->canvas, body, PEN_CENTER(BODY, COLOR_QUIET),
                  TR("You have no ship to sell."));
        return;
    }
    const Ship *ship = &holdings->ships.items[state->spares.selected];
    const Command sell = {COMMAND_SELL, ship->id, .count = 1};
    deal_button(app, state, &side,
                (Button){FILL(ui_arena(ui), TR("Sell for {price}"),
                              {"price", ui_credits(ui, shop_ship_value(world, ship))}),
                         .shortcut = ACTION_CONFIRM, .tone = TONE_PRIMARY, .id = "sell"},
                sell);
    shop_explain(app, &side, sell);
    ship_preview(app, rect_cut_top(&side, 110), ship_type_of(world->story, ship), 60);
    ship_sheet(app, &side, NULL, ship_stats(world->story, ship));
}

static const char *trade_in_question(Ui *ui, const Ship *flown, const char *name, Credits cost) {
    const char *gets = TR("Trade {old} for the {new}, and get {sum}? Your cargo moves over, and "
                          "your outfits become spares.");
    const char *pays = TR("Trade {old} for the {new}, and pay {sum}? Your cargo moves over, and "
                          "your outfits become spares.");
    return FILL(ui_arena(ui), cost < 0 ? gets : pays, {"old", flown->name}, {"new", name},
                {"sum", ui_credits(ui, llabs(cost))});
}

static const char *question(App *app, Command deal) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Ship *flown = holdings_ship(&world->holdings);
    const Ship *sold = holdings_find(&world->holdings, deal.id);
    const char *name = story_ware_name(world->story, NAME_SHIP_TYPE, deal.id);
    if (deal.kind == COMMAND_SELL)
        return FILL(ui_arena(ui), TR("Sell {ship} for {price}? Its outfits become spares."),
                    {"ship", sold->name}, {"price", ui_credits(ui, shop_ship_value(world, sold))});
    if (deal.kind == COMMAND_TRADE_IN)
        return trade_in_question(ui, flown, name, trade_in_cost(world, deal.id));
    const char *pattern = flown && !deal.to_storage
                              ? TR("Buy the {ship} for {price}? Your cargo moves over, your "
                                   "outfits become spares, and your old ship goes into storage.")
                              : TR("Buy the {ship} for {price}?");
    return FILL(ui_arena(ui), pattern, {"ship", name},
                {"price", ui_credits(ui, shop_buy_price(world, deal.id))});
}

static void confirm_deal(App *app, ShopState *state) {
    Ui *ui = &app->ui;
    const Command deal = state->deal;
    const bool sells = deal.kind == COMMAND_SELL;
    const char *title = sells ? TR("Sell Ship?") : TR("Buy Ship?");
    const bool is_refused = command_check(app->session.world, deal).kind != REFUSAL_NONE;
    const Answer answer =
        is_refused ? ANSWER_CANCELLED : dialog_confirm(ui, title, question(app, deal));
    if (answer) state->deal = (Command){0};
    if (answer == ANSWER_PICKED && app_do(app, deal) && !sells)
        ui_notice(ui, FILL(ui_arena(ui), TR("The {ship} is yours"),
                           {"ship", story_ware_name(app->session.story, NAME_SHIP_TYPE, deal.id)}));
}

void shipyard_widgets(App *app, ShopState *state) {
    const TabSpec tabs[] = {{"buy", TR("Buy")}, {"sell", TR("Sell")}};
    MenuBase menu = shop_begin(app);
    shop_tabs(app, state, &menu.body, tabs, COUNT_OF(tabs));
    (state->tab ? sell_tab : buy_tab)(app, state, menu.body);
    shop_end(app, &menu);
    if (state->deal.id) confirm_deal(app, state);
}
