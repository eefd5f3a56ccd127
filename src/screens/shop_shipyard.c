// The ship browser: a preview of each ship for sale, beside the one that is flown.
#include "screens/ship_sheet.h"
#include "screens/shop.h"

static const char *slots_text(Ui *ui, const ShipType *type) {
    Texts parts = {0};
    for (SlotType kind = 0; slot_type_names[kind]; kind++) {
        int count = 0;
        EACH (const Slot, slot, type->slots) count += slot->type == kind;
        if (count)
            *LIST_PUSH(ui_arena(ui), parts) = ui_format(ui, "%d %s", count, slot_type_names[kind]);
    }
    return parts.count ? ui_format(ui, "Slots: %s", text_join(ui_arena(ui), parts, ", "))
                       : "No outfit slots";
}

static void side_panel(App *app, ShopState *state, Rect area, const ShipType *type) {
    Ui *ui = &app->ui;
    const World *world = app->game.world;
    const Ship *flown = holdings_ship(&world->holdings);
    const ShipStats now = ship_stats(world->story, flown);
    const Command buy = {COMMAND_BUY, type->id, .count = 1};
    const Rect button = rect_cut_bottom(&area, BUTTON_HEIGHT);
    shop_explain(app, &area, buy);
    Rect page = ui_scroll_begin(ui, area, &state->side);
    shop_describe(app, &page, &type->ware);
    if (flown) ui_caption(ui, &page, "Beside your ship", COLOR_QUIET);
    ship_sheet(ui, &page, flown ? &now : NULL, type->stats);
    rect_cut_top(&page, GAP);
    letter_wrapped(&app->canvas, &page, PEN(SMALL, COLOR_QUIET), slots_text(ui, type));
    ui_scroll_end(ui, page);
    const char *label =
        ui_format(ui, "Buy for %s", ui_credits(ui, shop_buy_price(world, type->id)));
    if (ui_button(ui, button,
                  (Button){label, .reason = app_reason(app, buy), .shortcut = ACTION_CONFIRM,
                           .tone = TONE_PRIMARY}))
        state->confirming = true;
}

static void confirm_purchase(App *app, ShopState *state, const ShipType *type) {
    Ui *ui = &app->ui;
    const World *world = app->game.world;
    const char *moving = holdings_ship(&world->holdings)
                             ? " Your cargo moves over, and your outfits become spares."
                             : "";
    const char *message = ui_format(ui, "Buy the %s for %s?%s", type->ware.name,
                                    ui_credits(ui, shop_buy_price(world, type->id)), moving);
    const Answer answer = dialog_confirm(ui, "Buy Ship?", message);
    if (answer) state->confirming = false;
    if (answer == ANSWER_PICKED && app_do(app, (Command){COMMAND_BUY, type->id, .count = 1}))
        ui_notice(ui, ui_format(ui, "The %s is yours", type->ware.name));
}

void shipyard_widgets(App *app, ShopState *state) {
    Ui *ui = &app->ui;
    const World *world = app->game.world;
    const Texts stock = shop_keeper(world)->shop.stock;
    const Ship *flown = holdings_ship(&world->holdings);
    MenuBase menu = shop_begin(app);
    Rows rows =
        ui_rows_begin(ui, rect_cut_left(&menu.body, 290), &state->wares, stock.count, 60, true);
    EACH (const Text, id, stock) {
        const ShipType *type = story_ship_type(world->story, *id);
        Row row = ui_row(ui, &rows, type->ware.name, true);
        if (!row.visible) continue;
        ship_preview(app, rect_inset(rect_cut_left(&row.box, 52), 3), type, 45);
        const Rect upper = {row.box.x + GAP, row.box.y + 7, row.box.w - GAP, 22},
                   lower = {upper.x, upper.y + 22, upper.w, 20};
        letter_line(&app->canvas, upper, PEN(STRONG, COLOR_TEXT), type->ware.name);
        letter_line(&app->canvas, lower, PEN(SMALL, COLOR_GOLD),
                    ui_credits(ui, shop_buy_price(world, *id)));
        if (flown && text_equal(flown->type, *id))
            letter_line(&app->canvas, lower, PEN_RIGHT(SMALL, COLOR_GAIN), "Flying");
    }
    ui_rows_end(ui, &rows);

    const ShipType *selected =
        stock.count ? story_ship_type(world->story, stock.items[state->wares.selected]) : NULL;
    if (selected) {
        side_panel(app, state, ui_inset(ui, rect_cut_right(&menu.body, SHOP_SIDE_WIDTH), 18),
                   selected);
        ship_preview(app, rect_inset(menu.body, 20), selected, 35);
    } else {
        letter_line(&app->canvas, menu.body, PEN(BODY, COLOR_QUIET), "No ships are for sale.");
    }
    shop_end(app, &menu);
    if (state->confirming && selected) confirm_purchase(app, state, selected);
}
