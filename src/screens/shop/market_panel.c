// The market's side panel: what is known of one ware, and the three sizes of deal with their
// totals.
#include "base/language.h"
#include "screens/shop/line_chart.h"
#include "screens/shop/shop.h"
#include "screens/shop/trade_words.h"
#include "world/commands.h"
#include "world/state/market.h"
#include "world/state/notoriety.h"
#include "world/trade/price_memory.h"
#include "world/trade/shop.h"

enum { PRICES_SHOWN = 3, SOME = 10 };
static const double DEAL_HEIGHT = 32, DEAL_GAP = 5, CHART_HEIGHT = 110;

Credits paid_each(const World *world, const char *id) {
    const Lot lot = convoy_lot(&world->holdings, id);
    return lot.count ? (lot.cost + lot.count / 2) / lot.count : 0;
}

Prices price_history(Ui *ui, const World *world, const char *id) {
    const MarketGood traded = market_good_find(world, shop_marketplace(world), id);
    Prices prices = traded.stall ? traded.stall->history : (Prices){0};
    if (!traded.stall) return prices;
    LIST_UNSHARE(ui_arena(ui), prices);
    *LIST_PUSH(ui_arena(ui), prices) = llround(fmin(market_good_price(traded), CREDITS_LIMIT));
    return prices;
}

static void draw_history(App *app, Rect *area, const char *id) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Ware *ware = shop_ware(app, id);
    const Prices prices = price_history(ui, world, id);
    if (prices.count < 2) {
        ui_fact(ui, area, TR("Usual price"), ui_credits(ui, ware->price), COLOR_TEXT);
        return;
    }
    const bool holds = shop_owned(world, id) > 0;
    const Credits mark = holds ? paid_each(world, id) : ware->price;
    const int days = prices.count - 1;
    const char *caption = TR_PLURAL("Price, last {days} day", "Price, last {days} days", days);
    const char *legend = holds ? TR("you paid {price}") : TR("usually {price}");
    ui_caption(ui, area, FILL(ui_arena(ui), caption, {"days", .number = days}), COLOR_QUIET);
    line_chart(ui, rect_cut_top(area, CHART_HEIGHT),
               (LineChart){prices, COLOR_FOCUS, mark,
                           FILL(ui_arena(ui), legend, {"price", .number = mark})});
}

static void draw_best_prices(App *app, const MarketView *deals, Rect *area, const char *id) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Sightings known = prices_sightings(ui_arena(ui), world, &deals->route_map, id);
    rect_cut_top(area, 6);
    ui_caption(ui, area, TR("Who pays best, that you know of"), COLOR_QUIET);
    for (int i = 0; i < known.count && i < PRICES_SHOWN; i++) {
        const Sighting *seen = &known.items[i];
        const bool is_here = seen->site == world->site;
        Rect line = rect_cut_top(area, 21);
        const char *price = ui_number(ui, seen->quote.sell);
        draw_text(ui->canvas,
                  rect_cut_right(
                      &line, fmax(40, measure_width(ui->canvas, FONT_SMALL_STRONG, price) + GAP)),
                  PEN_RIGHT(SMALL_STRONG, COLOR_TEXT), price);
        const char *when = is_here ? TR("now")
                                   : ui_format(ui, "%s · %s", distance_text(ui, seen->jumps),
                                               age_text(ui, world->day - seen->quote.day));
        rect_cut_right(&line,
                       draw_text(ui->canvas, line, PEN_RIGHT(SMALL, COLOR_QUIET), when) + GAP);
        const char *name = is_here ? TR("Here") : seen->site->body.name;
        if (site_bans(world->story, seen->site, id))
            draw_text(ui->canvas, line, PEN(SMALL, COLOR_LOSS),
                      FILL(ui_arena(ui), TR("{port}: banned"), {"port", name}));
        else
            draw_text(ui->canvas, line, PEN(SMALL, COLOR_TEXT), name);
    }
}

// What the largest deal comes to, or why not even the smallest can be made.
static void draw_outcome(App *app, const MarketView *deals, Rect *area, Command all) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const int64_t way = deals->selling ? -1 : 1;
    if (command_check(world, all).kind) {
        shop_explain(app, area, all);
        return;
    }
    const Credits total = shop_quote(world, all.id, way * all.count),
                  first = shop_quote(world, all.id, way);
    const Credits last = total - shop_quote(world, all.id, way * (all.count - 1));
    const Credits profit = total - convoy_lot(&world->holdings, all.id).cost;
    Rect line = rect_cut_bottom(area, 24);
    if (deals->selling && deals->is_cargo)
        rect_cut_right(
            &line, draw_text(ui->canvas, line, PEN_RIGHT(SMALL_STRONG, change_color(profit)),
                             FILL(ui_arena(ui), profit < 0 ? TR("Loss {sum}") : TR("Profit {sum}"),
                                  {"sum", .number = llabs(profit)})) +
                       GAP);
    if (first != last)
        draw_text(ui->canvas, line, PEN(SMALL, COLOR_QUIET),
                  FILL(ui_arena(ui), TR("The price goes from {first} to {last}"),
                       {"first", .number = first}, {"last", .number = last}));
}

static void deal_button(App *app, Rect box, Button button, Command deal) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Credits total =
        shop_quote(world, deal.id, deal.kind == COMMAND_SELL ? -deal.count : deal.count);
    if (!command_check(world, deal).kind)
        button.label = ui_format(ui, "%s · %s", button.label, ui_credits(ui, total));
    button.hides_key = true;
    app_button(app, box, button, deal);
}

static const char *all_label(Ui *ui, const World *world, Command all) {
    const bool selling = all.kind == COMMAND_SELL;
    if (command_check(world, all).kind) return selling ? TR("Sell all") : TR("Buy all");
    const char *pattern = selling ? TR("Sell all {count}") : TR("Buy all {count}");
    return FILL(ui_arena(ui), pattern, {"count", .number = all.count});
}

void deal_panel(App *app, ShopState *state, const MarketView *deals, Rect area, const char *id) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const bool selling = deals->selling;
    const char *label = selling ? TR("Sell {count}") : TR("Buy {count}");
    const Command all = {deals->selling ? COMMAND_SELL : COMMAND_BUY, id,
                         .count =
                             deals->selling ? shop_owned(world, id) : shop_most_to_buy(world, id)};
    Rect buttons = rect_cut_bottom(&area, 2 * DEAL_HEIGHT + DEAL_GAP);
    rect_cut_bottom(&area, 4);
    draw_outcome(app, deals, &area, all);
    Rect page = ui_scroll_begin(ui, area, &state->side);
    shop_describe(app, &page, shop_ware(app, id));
    rect_cut_top(&page, -2);
    draw_history(app, &page, id);
    if (deals->is_cargo) draw_best_prices(app, deals, &page, id);
    ui_scroll_end(ui, page);

    Rect small = rect_cut_top(&buttons, DEAL_HEIGHT);
    rect_cut_top(&buttons, DEAL_GAP);
    deal_button(app, rect_cut_left(&small, small.w * 0.45),
                (Button){FILL(ui_arena(ui), label, {"count", .number = 1}),
                         .shortcut = ACTION_CONFIRM, .id = selling ? "sell" : "buy"},
                (Command){all.kind, id, .count = 1});
    rect_cut_left(&small, DEAL_GAP);
    deal_button(app, small,
                (Button){FILL(ui_arena(ui), label, {"count", .number = SOME}),
                         .shortcut = ACTION_CONFIRM_TEN, .id = selling ? "sell_ten" : "buy_ten"},
                (Command){all.kind, id, .count = SOME});

    deal_button(app, buttons,
                (Button){all_label(ui, world, all), .shortcut = ACTION_CONFIRM_ALL,
                         .tone = TONE_PRIMARY, .id = selling ? "sell_all" : "buy_all"},
                all);
}
