// Buying and selling commodities or personal items: the list, and the news under it.
#include "base/language.h"
#include "screens/shop/line_chart.h"
#include "screens/shop/shop.h"
#include "screens/shop/trade_words.h"
#include "world/state/notoriety.h"
#include "world/trade/news.h"
#include "world/trade/price_memory.h"
#include "world/trade/shop.h"
#include "world/words/news.h"

enum { TAB_BUY, TAB_SELL, NEWS_SHOWN = 2 };
static const double ROW_HEIGHT = 42, NEWS_LINE = 20;

typedef struct {
    Rect name, owned, extra, price, gain, trend; // `extra` is the stock, or what was paid
} Columns;

static Columns columns_of(const MarketView *deals, Rect box) {
    const bool is_live = deals->place != NULL;
    Columns columns = {.trend = rect_cut_right(&box, is_live ? 76 : 0)};
    rect_cut_right(&box, is_live ? 22 : 0);
    columns.gain = rect_cut_right(&box, deals->is_cargo ? 104 : 0);
    columns.price = rect_cut_right(&box, is_live ? 92 : 130);
    const bool has_extra = deals->selling ? deals->is_cargo : is_live;
    columns.extra = rect_cut_right(&box, has_extra ? 70 : 0);
    columns.owned = rect_cut_right(&box, 66);
    columns.name = box;
    return columns;
}

static void cell(Canvas *canvas, Rect box, Pen pen, const char *text) {
    if (box.w > 0) draw_text(canvas, box, pen, text);
}

static void draw_heads(Canvas *canvas, const MarketView *deals, Rect box) {
    const Columns columns = columns_of(deals, (Rect){box.x + 12, box.y, box.w - 24, box.h});
    const Pen pen = PEN_RIGHT(CAPITALS, COLOR_QUIET);
    cell(canvas, columns.name, PEN(CAPITALS, COLOR_QUIET),
         deals->is_cargo ? TR("Commodity") : TR("Item"));
    cell(canvas, columns.owned, pen, deals->is_cargo ? TR("Aboard") : TR("Owned"));
    cell(canvas, columns.extra, pen, deals->selling ? TR("Paid") : TR("Stock"));
    cell(canvas, columns.price, pen, TR("Price here"));
    cell(canvas, columns.gain, pen, deals->selling ? TR("Profit") : TR("Best resale"));
    cell(canvas, columns.trend, PEN(CAPITALS, COLOR_QUIET), TR("Trend"));
}

// What a unit bought here would clear at the best other port known. False when none is.
static bool resale_margin(App *app, const MarketView *deals, const char *id, Credits price,
                          Credits *margin) {
    const World *world = app->session.world;
    const Sightings known = prices_sightings(ui_arena(&app->ui), world, &deals->route_map, id);
    EACH (const Sighting, sighting, known) {
        *margin = sighting->quote.sell - price;
        if (sighting->site != world->site) return true;
    }
    return false;
}

// NULL for what is lawful everywhere.
static const char *ban_text(const World *world, const char *id) {
    if (site_bans(world->story, world->site, id)) return TR("Banned here");
    EACH (const Faction, faction, world->story->factions)
        EACH (const Text, banned, faction->bans)
            if (text_equal(*banned, id)) return TR("Banned in places");
    return NULL;
}

static void draw_row(App *app, const MarketView *deals, Rect box, const char *id) {
    Ui *ui = &app->ui;
    Canvas *canvas = &app->canvas;
    const World *world = app->session.world;
    const Columns columns = columns_of(deals, box);
    const Credits price = shop_quote(world, id, deals->selling ? -1 : 1);
    const Credits paid = paid_each(world, id);
    const int64_t owned = shop_owned(world, id);
    const bool is_dealt = price || !deals->is_cargo;
    Rect name = columns.name;
    const char *ban = deals->is_cargo ? ban_text(world, id) : NULL;
    if (ban) { // under the name, which needs the whole width
        draw_text(canvas, (Rect){name.x + 40, name.y + name.h - 17, name.w - 40, 14},
                  PEN(CAPITALS, COLOR_LOSS), ban);
        name.h -= 14;
    }
    shop_row_name(app, name, shop_ware(app, id));
    cell(canvas, columns.owned, PEN_RIGHT(BODY, owned ? COLOR_TEXT : COLOR_QUIET),
         owned ? ui_number(ui, owned) : "–");
    cell(canvas, columns.extra, PEN_RIGHT(BODY, COLOR_QUIET),
         ui_number(ui, deals->selling ? paid : shop_in_stock(world, id)));
    cell(canvas, columns.price, PEN_RIGHT(STRONG, is_dealt ? COLOR_TEXT : COLOR_QUIET),
         is_dealt ? ui_number(ui, price) : "–");
    Credits gain = price - paid;
    const bool is_known = deals->is_cargo && is_dealt &&
                          (deals->selling || resale_margin(app, deals, id, price, &gain));
    cell(canvas, columns.gain,
         PEN_RIGHT(BODY, change_color(is_known && (deals->selling || gain > 0) ? gain : 0)),
         is_known ? change_text(ui, gain) : "–");
    if (is_dealt)
        line_chart_small(canvas, rect_around(rect_center(columns.trend), columns.trend.w, 20),
                         price_history(ui, world, id), COLOR_QUIET);
}

// News of this port comes first, and then whatever touches the commodity that is selected.
static void news_panel(App *app, Rect *body, const char *selected) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    Texts lines = {0};
    EACH (const Bulletin, bulletin, world->commerce.bulletins) {
        const Marketplace *place = bulletin->heard ? bulletin_place(world, bulletin) : NULL;
        if (!place) continue;
        const bool is_pressing =
            place->site == world->site || bulletin_effect(world, bulletin, selected);
        const int at = is_pressing ? 0 : lines.count;
        const char *pattern = place->site == world->site ? TR("{news} here: {outlook}.")
                                                         : TR("{news} at {site}: {outlook}.");
        *LIST_INSERT(ui_arena(ui), lines, at) =
            FILL(ui_arena(ui), pattern, {"news", story_news(world->story, bulletin->id)->title},
                 {"site", place->site->body.name},
                 {"outlook", bulletin_outlook(ui_arena(ui), world, bulletin)});
    }
    const int count = SDL_min(lines.count, NEWS_SHOWN);
    if (!count) return;
    Rect area = ui_inset(ui, rect_cut_bottom(body, 24 + count * NEWS_LINE), 12);
    rect_cut_bottom(body, GAP);
    draw_text(ui->canvas, rect_cut_top(&(Rect){area.x, area.y, 52, area.h}, NEWS_LINE),
              PEN(CAPITALS, COLOR_GOLD), TR("News"));
    rect_cut_left(&area, 52);
    for (int i = 0; i < count; i++)
        draw_text(ui->canvas, rect_cut_top(&area, NEWS_LINE), PEN(SMALL, COLOR_TEXT),
                  lines.items[i]);
}

static Texts listed(Ui *ui, const World *world, const MarketView *deals) {
    if (deals->selling) return shop_sellable(ui_arena(ui), world);
    const Texts wares = shop_wares(ui_arena(ui), world);
    Texts ids = {0};
    EACH (const Text, id, wares)
        if (deals->place || shop_in_stock(world, *id)) *LIST_PUSH(ui_arena(ui), ids) = *id;
    return ids;
}

// It opens on the port that pays best for the load.
static void go_to_map(App *app, const MarketView *deals) {
    const Sighting buyer =
        prices_best_buyer(ui_arena(&app->ui), app->session.world, &deals->route_map);
    app_do(app, (Command){.kind = COMMAND_CLOSE_SHOP});
    if (buyer.system) app_do(app, (Command){COMMAND_SET_DESTINATION, .id = buyer.system->id});
    app_open(app, "star_map");
}

static void footer(App *app, MenuBase *menu, const MarketView *deals) {
    const bool selling = deals->selling;
    Ui *ui = &app->ui;
    const struct {
        Action action;
        const char *label;
    } keys[] = {{ACTION_CONFIRM, TR("One")},
                {ACTION_CONFIRM_TEN, TR("Ten")},
                {ACTION_CONFIRM_ALL, TR("All")},
                {ACTION_NEXT, selling ? TR("To buying") : TR("To selling")}};
    shop_end(app, menu);
    if (!shop_keeper(app->session.world)) return;
    const Button undo = {TR_IN("a trade", "Undo"), .shortcut = ACTION_UNDO, .id = "undo"};
    rect_cut_right(&menu->footer, GAP);
    app_button(app, rect_cut_right(&menu->footer, ui_button_width(ui, undo)), undo,
               (Command){.kind = COMMAND_UNDO});
    if (deals->place && !app->session.world->talk.node &&
        menu_button(ui, menu, (Button){TR("Map"), .shortcut = ACTION_STAR_MAP, .id = "map"}))
        go_to_map(app, deals);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        ui_keycap(ui, &menu->footer, keys[i].action);
        rect_cut_left(&menu->footer,
                      draw_text(ui->canvas, menu->footer, PEN(SMALL, COLOR_QUIET), keys[i].label) +
                          2 * GAP);
    }
}

static Listing listing_at(int row) {
    return (Listing){.selected = row, .scroll.offset = fmax(0, row - 4) * ROW_HEIGHT};
}

// The best that the pilot knows of.
static void select_best_buy(App *app, Listing *list, const MarketView *deals, Texts ids) {
    Credits best = 0;
    for (int i = 0; deals->place && i < ids.count; i++) {
        Credits margin = 0;
        if (!resale_margin(app, deals, ids.items[i],
                           shop_buy_price(app->session.world, ids.items[i]), &margin) ||
            margin <= best)
            continue;
        best = margin;
        *list = listing_at(i);
    }
}

// Returns whether anything aboard would sell here for more than it cost.
static bool select_best_sale(App *app, Listing *list) {
    const World *world = app->session.world;
    const Texts ids = shop_sellable(ui_arena(&app->ui), world);
    Credits best = 0;
    for (int i = 0; i < ids.count; i++) {
        const Credits gain = shop_quote(world, ids.items[i], -1) - paid_each(world, ids.items[i]);
        if (gain <= best) continue;
        best = gain;
        *list = listing_at(i);
    }
    return best > 0;
}

static void open_market(App *app, ShopState *state, const MarketView *deals) {
    Listing buying = {0}, selling = {0};
    select_best_buy(app, &buying, deals, listed(&app->ui, app->session.world, deals));
    const bool sells = deals->is_cargo && select_best_sale(app, &selling);
    state->tab = sells ? TAB_SELL : TAB_BUY;
    state->wares = sells ? selling : buying;
    state->other_wares = sells ? buying : selling;
    state->has_opened = true;
}

static const char *why_empty(const World *world, bool is_selling) {
    if (shop_keeper(world) && shop_is_shut(world)) return TR("The market is closed.");
    return is_selling ? TR("You have nothing to sell here.") : TR("Nothing is for sale.");
}

void market_widgets(App *app, ShopState *state) {
    const TabSpec tabs[] = {{"buy", TR("Buy")}, {"sell", TR("Sell")}};
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    MenuBase menu = shop_begin(app);
    MarketView deals = {false, shop_keeper(world)->shop.type == SHOP_COMMODITIES,
                        shop_marketplace(world), state->route_map};
    const bool has_sold_out = state->had_wares_to_sell && state->tab == TAB_SELL &&
                              !shop_sellable(ui_arena(ui), world).count;
    if (!state->has_opened || (deals.place && has_sold_out)) open_market(app, state, &deals);
    state->had_wares_to_sell = shop_sellable(ui_arena(ui), world).count > 0;
    shop_tabs(app, state, &menu.body, tabs, COUNT_OF(tabs));
    deals.selling = state->tab == TAB_SELL;
    const Texts ids = listed(ui, world, &deals);
    const Rect side = ui_inset(ui, rect_cut_right(&menu.body, SHOP_SIDE_WIDTH), 16);
    rect_cut_right(&menu.body, 20);
    if (deals.is_cargo)
        news_panel(app, &menu.body,
                   ids.count ? ids.items[SDL_min(state->wares.selected, ids.count - 1)] : NULL);
    draw_heads(&app->canvas, &deals, rect_cut_top(&menu.body, 26));
    Rows rows = ui_rows_begin(ui, menu.body, &state->wares, ids.count, ROW_HEIGHT, true);
    EACH (const Text, id, ids) {
        const Row row = ui_row(ui, &rows, ui_id(ui, "ware", *id), shop_ware(app, *id)->name, true);
        if (row.visible) draw_row(app, &deals, row.box, *id);
    }
    ui_rows_end(ui, &rows);
    if (ids.count)
        deal_panel(app, state, &deals, side, ids.items[state->wares.selected]);
    else
        draw_text(&app->canvas, menu.body, PEN_CENTER(BODY, COLOR_QUIET),
                  why_empty(world, deals.selling));
    if (shop_keeper(world)) footer(app, &menu, &deals);
}
