// Buying and selling commodities or personal items.
#include "screens/shop.h"

enum { TAB_BUY, TAB_SELL };

typedef struct {
    Rect name, owned, paid, price, profit;
} Columns;

static Columns columns_of(Rect box, bool with_profit) {
    Columns columns = {.profit = rect_cut_right(&box, with_profit ? 100 : 0)};
    columns.price = rect_cut_right(&box, 130);
    columns.paid = rect_cut_right(&box, with_profit ? 80 : 0);
    columns.owned = rect_cut_right(&box, 80);
    columns.name = box;
    return columns;
}

// What each unit aboard cost, to the nearest credit.
static Credits paid_each(const World *world, const char *id) {
    const Lot lot = convoy_lot(&world->holdings, id);
    return lot.count ? (lot.cost + lot.count / 2) / lot.count : 0;
}

static const char *change_text(Ui *ui, Credits change) {
    return change ? ui_format(ui, "%s%s", change > 0 ? "▲ +" : "▼ ", ui_number(ui, change)) : "0";
}

static Color change_color(Credits change) {
    return change > 0 ? COLOR_GAIN : change < 0 ? COLOR_LOSS : COLOR_QUIET;
}

static void draw_heads(Canvas *canvas, Rect box, bool is_cargo, bool with_profit) {
    const Columns columns = columns_of((Rect){box.x + 12, box.y, box.w - 24, box.h}, with_profit);
    const Pen pen = PEN_RIGHT(CAPITALS, COLOR_QUIET);
    letter_line(canvas, columns.name, PEN(CAPITALS, COLOR_QUIET), is_cargo ? "Commodity" : "Item");
    letter_line(canvas, columns.owned, pen, is_cargo ? "Aboard" : "Owned");
    letter_line(canvas, columns.price, pen, "Price here");
    if (!with_profit) return;
    letter_line(canvas, columns.paid, pen, "Paid");
    letter_line(canvas, columns.profit, pen, "Profit");
}

static void draw_row(App *app, Rect box, const char *id, bool selling, bool with_profit) {
    Ui *ui = &app->ui;
    const World *world = app->game.world;
    const Columns columns = columns_of(box, with_profit);
    const Credits price = selling ? shop_sell_price(world, id) : shop_buy_price(world, id);
    const int64_t owned = shop_owned(world, id);
    shop_row_name(app, columns.name, shop_ware(app, id));
    letter_line(&app->canvas, columns.owned, PEN_RIGHT(BODY, owned ? COLOR_TEXT : COLOR_QUIET),
                owned ? ui_number(ui, owned) : "–");
    letter_line(&app->canvas, columns.price, PEN_RIGHT(STRONG, COLOR_TEXT), ui_number(ui, price));
    if (!with_profit) return;
    const Credits paid = paid_each(world, id);
    letter_line(&app->canvas, columns.paid, PEN_RIGHT(BODY, COLOR_QUIET), ui_number(ui, paid));
    letter_line(&app->canvas, columns.profit, PEN_RIGHT(BODY, change_color(price - paid)),
                change_text(ui, price - paid));
}

static void draw_details(App *app, Rect *area, const char *id, Command all, bool with_profit) {
    Ui *ui = &app->ui;
    const World *world = app->game.world;
    const Ware *ware = shop_ware(app, id);
    const bool selling = all.kind == COMMAND_SELL;
    const Credits price = selling ? shop_sell_price(world, id) : shop_buy_price(world, id);
    const Vec2 middle = rect_center(rect_cut_top(area, 96));
    draw_mark(&app->canvas, MARK_GLOW, middle, 48, color_fade(COLOR_FOCUS, 0.25));
    draw_icon(&app->canvas, ware, middle, 34);
    shop_describe(app, area, ware);
    ui_fact(ui, area, "Usual price", ui_credits(ui, ware->price), COLOR_TEXT);
    ui_fact(ui, area, selling ? "They pay" : "They ask", ui_credits(ui, price),
            (selling ? price > ware->price : price < ware->price) ? COLOR_GAIN : COLOR_TEXT);
    if (command_check(world, all).kind) return;
    ui_fact(ui, area, ui_format(ui, "%s for", ui_number(ui, all.count)),
            ui_credits(ui, price * all.count), COLOR_GOLD);
    if (!with_profit) return;
    const Credits profit = price * all.count - convoy_lot(&world->holdings, id).cost;
    ui_fact(ui, area, "Profit on all", change_text(ui, profit), change_color(profit));
}

static void side_panel(App *app, ShopState *state, Rect area, const char *id, bool with_profit) {
    const bool selling = state->tab == TAB_SELL;
    const World *world = app->game.world;
    const Command one = {selling ? COMMAND_SELL : COMMAND_BUY, id, .count = 1};
    const Command all = {one.kind, id,
                         .count = selling ? shop_owned(world, id) : shop_most_to_buy(world, id)};
    Rect buttons = rect_cut_bottom(&area, BUTTON_HEIGHT);
    shop_explain(app, &area, one);
    Rect page = ui_scroll_begin(&app->ui, area, &state->side);
    draw_details(app, &page, id, all, with_profit);
    ui_scroll_end(&app->ui, page);
    app_button(app, rect_cut_left(&buttons, 116),
               (Button){selling ? "Sell 1" : "Buy 1", .shortcut = ACTION_CONFIRM}, one);
    rect_cut_left(&buttons, GAP);
    app_button(app, buttons,
               (Button){selling ? "Sell all" : "Buy all", .shortcut = ACTION_CONFIRM_ALL,
                        .tone = TONE_PRIMARY},
               all);
}

void market_widgets(App *app, ShopState *state) {
    static const char *const tabs[] = {"Buy", "Sell"};
    Ui *ui = &app->ui;
    const Shop *shop = &shop_keeper(app->game.world)->shop;
    MenuBase menu = shop_begin(app);
    const int before = state->tab;
    if (ui_pressed(ui, ACTION_NEXT) || ui_pressed(ui, ACTION_PREVIOUS)) state->tab = !state->tab;
    ui_tabs(ui, rect_cut_top(&menu.body, 36), tabs, COUNT_OF(tabs), &state->tab);
    if (state->tab != before) state->wares = (Listing){0};
    rect_cut_top(&menu.body, 12);

    const bool selling = state->tab == TAB_SELL, is_cargo = shop->type == SHOP_COMMODITIES,
               with_profit = selling && is_cargo;
    const Texts ids = selling ? shop_sellable(ui_arena(ui), app->game.world) : shop->stock;
    const Rect side = ui_inset(ui, rect_cut_right(&menu.body, SHOP_SIDE_WIDTH), 18);
    rect_cut_right(&menu.body, 20);
    draw_heads(&app->canvas, rect_cut_top(&menu.body, 26), is_cargo, with_profit);
    Rows rows = ui_rows_begin(ui, menu.body, &state->wares, ids.count, SHOP_ROW_HEIGHT, true);
    EACH (const Text, id, ids) {
        const Row row = ui_row(ui, &rows, shop_ware(app, *id)->name, true);
        if (row.visible) draw_row(app, row.box, *id, selling, with_profit);
    }
    ui_rows_end(ui, &rows);
    if (ids.count)
        side_panel(app, state, side, ids.items[state->wares.selected], with_profit);
    else
        letter_line(&app->canvas, menu.body, PEN_CENTER(BODY, COLOR_QUIET),
                    selling ? "You have nothing to sell here." : "Nothing is for sale.");

    ui_keycap(ui, &menu.footer, ACTION_NEXT);
    letter_line(&app->canvas, menu.footer, PEN(SMALL, COLOR_QUIET), "Buy / Sell");
    shop_end(app, &menu);
}
