#include "world/trade/shop.h"

#include "world/state/flags.h"
#include "world/state/gates.h"
#include "world/state/market.h"
#include "world/state/notoriety.h"
#include "world/trade/directory.h"
#include "world/trade/fleet.h"
#include "world/trade/job_board.h"
#include "world/trade/price_memory.h"
#include "world/trade/ventures.h"

enum { MOST_DEALS = 100 }; // that can be undone

const Person *shop_keeper(const World *world) {
    return world->talk.shopping ? shop_keeper_at_hand(world) : NULL;
}

void shop_on_opening(World *world) {
    world->commerce.deals.count = 0;
    directory_note(world, world->talk.interior);
    prices_remember_shop(world);
    if (shop_keeper(world)->shop.type == SHOP_MISSION_BOARD) job_board_open(world);
}

static bool tests_a_market(Conditions conditions) {
    EACH (const Condition, condition, conditions)
        if (condition->kind == CONDITION_STOCK || condition->kind == CONDITION_PRICE ||
            condition->kind == CONDITION_SOLD)
            return true;
    return false;
}

void shop_seal_deals(World *world, const Gate *gate) {
    if (tests_a_market(gate->all) || tests_a_market(gate->any)) world->commerce.deals.count = 0;
}

const Marketplace *shop_marketplace(const World *world) {
    const Shop *shop = &shop_keeper(world)->shop;
    return shop->type == SHOP_COMMODITIES && !shop->stock.count ? world->site->marketplace : NULL;
}

// A market's banned goods are dealt in by its black market, and the rest by its exchange.
static MarketGood market_good_for(const World *world, const char *id) {
    const MarketGood good = market_good_find(world, shop_marketplace(world), id);
    return good.stall && market_good_is_contraband(good) == shop_keeper(world)->shop.black_market
               ? good
               : (MarketGood){0};
}

static Refusal check_dealt_in(const World *world, const char *id) {
    const Shop *shop = &shop_keeper(world)->shop;
    const Faction *law = story_faction(world->story, world->site->faction);
    if (shop_is_shut(world)) return refuse_if(true, REFUSAL_MARKET_SHUT);
    if (shop->type == SHOP_COMMODITIES && !shop->black_market && faction_bans(law, id))
        return (Refusal){REFUSAL_BANNED, .name = law->name};
    return refuse_if(shop_marketplace(world) && !market_good_for(world, id).stall,
                     REFUSAL_NOT_WANTED);
}

static Credits list_price(const Story *story, const Shop *shop, const char *id) {
    const Tally *local = tally_find(shop->prices, id);
    if (local) return local->amount;
    const Ware *ware = story_ware(story, shop_stock_kind(shop->type), id);
    return ware ? ware->price : 0;
}

static Credits offer(const Story *story, const Shop *shop, const char *id) {
    return llround(
        fmin((double)list_price(story, shop, id) * shop->sell_multiplier, CREDITS_LIMIT));
}

// Never below the offer, or buying and selling on the spot would print money.
static Credits asking_price(const Story *story, const Shop *shop, const char *id) {
    const Credits listed = list_price(story, shop, id), offered = offer(story, shop, id);
    return listed > offered ? listed : offered;
}

static const Receipt *find_receipt(const Holdings *holdings, const Shop *shop, const char *id) {
    EACH (const Receipt, receipt, holdings->receipts)
        if (shop->type == SHOP_OUTFITS && text_equal(receipt->outfit, id)) return receipt;
    return NULL;
}

int64_t shop_in_stock(const World *world, const char *id) {
    if (check_dealt_in(world, id).kind || ventures_keep(world, shop_marketplace(world), id))
        return 0;
    if (shop_marketplace(world)) return market_good_units(market_good_for(world, id));
    return shop_stocks(world, &shop_keeper(world)->shop, id) ? COUNT_LIMIT : 0;
}

// Just past the limit when the true total would be, and so refused without overflowing.
static Credits total_of(Credits price, int64_t count) {
    return price > CREDITS_LIMIT / count ? CREDITS_LIMIT + 1 : price * count;
}

Credits shop_quote(const World *world, const char *id, int64_t count) {
    const Shop *shop = &shop_keeper(world)->shop;
    if (!count || check_dealt_in(world, id).kind) return 0;
    if (shop_marketplace(world)) return market_good_quote(market_good_for(world, id), count);
    if (count > 0) return total_of(asking_price(world->story, shop, id), count);
    const Receipt *receipt = find_receipt(&world->holdings, shop, id);
    return receipt ? receipt->paid : total_of(offer(world->story, shop, id), -count);
}

Credits shop_buy_price(const World *world, const char *id) {
    return shop_quote(world, id, 1);
}

Credits shop_sell_price(const World *world, const char *id) {
    return shop_quote(world, id, -1);
}

static Credits ship_offer(const Story *story, const Shop *shop, const Ship *ship) {
    return llround((double)offer(story, shop, ship->type) * ship_resale_share(story, ship));
}

Credits shop_ship_value(const World *world, const Ship *ship) {
    return ship_offer(world->story, &shop_keeper(world)->shop, ship);
}

int64_t shop_owned(const World *world, const char *id) {
    switch (shop_keeper(world)->shop.type) {
    case SHOP_COMMODITIES: return convoy_lot(&world->holdings, id).count;
    case SHOP_ITEMS: return tally_get(world->holdings.items, id);
    case SHOP_OUTFITS: return tally_get(world->holdings.spares, id);
    default: return 0;
    }
}

// Cargo and ships are not kept as tallies.
static Tallies tallies_sold_at(const Holdings *holdings, ShopType type) {
    switch (type) {
    case SHOP_ITEMS: return holdings->items;
    case SHOP_OUTFITS: return holdings->spares;
    default: return (Tallies){0};
    }
}

Texts shop_sellable(Arena *arena, const World *world) {
    const ShopType type = shop_keeper(world)->shop.type;
    const Lots cargo = type == SHOP_COMMODITIES ? convoy_cargo(arena, &world->holdings) : (Lots){0};
    const Tallies owned = tallies_sold_at(&world->holdings, type);
    Texts ids = {0};
    EACH (const Tally, tally, owned)
        if (story_ware(world->story, shop_stock_kind(type), tally->id))
            *LIST_PUSH(arena, ids) = tally->id;
    EACH (const Lot, lot, cargo)
        if (story_ware(world->story, NAME_COMMODITY, lot->id)) *LIST_PUSH(arena, ids) = lot->id;
    return ids;
}

Texts shop_stock(Arena *arena, const World *world) {
    Texts ids = {0};
    EACH (const Stocked, stocked, shop_keeper(world)->shop.stock)
        if (gate_is_open(world, &stocked->gate)) *LIST_PUSH(arena, ids) = stocked->id;
    return ids;
}

bool shop_is_shut(const World *world) {
    return shop_marketplace(world) && !gate_is_open(world, &world->site->market.gate);
}

Texts shop_wares(Arena *arena, const World *world) {
    const Shop *shop = &shop_keeper(world)->shop;
    const Marketplace *place = shop_marketplace(world);
    Texts candidates = {0}, ids = {0};
    for (int i = 0; place && i < place->type->dealings.count; i++)
        *LIST_PUSH(arena, candidates) = place->type->dealings.items[i].good->id;
    const Texts stock = shop_stock(arena, world);
    EACH (const Text, id, stock) *LIST_PUSH(arena, candidates) = *id;
    EACH (const Tally, price, shop->prices) *LIST_PUSH(arena, candidates) = price->id;
    const Texts owned = shop_sellable(arena, world);
    EACH (const Text, id, owned) *LIST_PUSH(arena, candidates) = *id;
    Index seen = {0};
    EACH (const Text, id, candidates)
        if (!check_dealt_in(world, *id).kind && index_add(arena, &seen, *id, id))
            *LIST_PUSH(arena, ids) = *id;
    return ids;
}

int64_t shop_most_to_buy(const World *world, const char *id) {
    const Credits price = shop_buy_price(world, id), credits = world->holdings.credits;
    const MarketGood good = market_good_for(world, id);
    int64_t most = price ? COUNT_LIMIT - shop_owned(world, id) : 1;
    if (shop_keeper(world)->shop.type == SHOP_COMMODITIES)
        most = convoy_room(world->story, &world->holdings);
    if (good.stall)
        most = market_good_affordable(good, credits, most);
    else if (price)
        most = whole_min(most, credits / price);
    return whole_max(1, most);
}

static Refusal buy(Ledger ledger, const World *world, Command command) {
    const char *id = command.id;
    const int64_t count = command.count;
    const Shop *shop = &shop_keeper(world)->shop;
    const int64_t left = shop_in_stock(world, id);
    if (ventures_keep(world, shop_marketplace(world), id))
        return refuse_if(true, REFUSAL_NEEDED_HERE);
    if (count > left)
        return (Refusal){shop_marketplace(world) ? REFUSAL_SOLD_OUT : REFUSAL_NOT_STOCKED,
                         .amount = left};
    const Credits total = shop_quote(world, id, count);
    Refusal refusal = ALLOWED;
    if (shop->type == SHOP_COMMODITIES) refusal = ledger_load(ledger, (Lot){id, count, total});
    if (shop->type == SHOP_ITEMS) refusal = ledger_add_item(ledger, id, count);
    if (shop->type == SHOP_SHIPS)
        refusal = command.to_storage ? ledger_store_new_ship(ledger, id, false)
                                     : ledger_add_ship(ledger, id);
    if (shop->type == SHOP_OUTFITS) {
        refusal = ledger_add_spare(ledger, id, count);
        *LIST_PUSH(ledger.arena, ledger.holdings->receipts) = (Receipt){id, total};
    }
    return refusal.kind ? refusal : ledger_add_credits(ledger, -total);
}

static Refusal sell(Ledger ledger, const World *world, const char *id, int64_t count) {
    const Shop *shop = &shop_keeper(world)->shop;
    const Receipt *receipt = find_receipt(ledger.holdings, shop, id);
    const Credits total = shop_quote(world, id, -count);
    if (receipt) LIST_REMOVE(ledger.holdings->receipts, receipt);
    Refusal refusal = refuse_if(true, REFUSAL_NOT_WANTED);
    if (shop->type == SHOP_COMMODITIES) refusal = ledger_unload(ledger, id, count);
    if (shop->type == SHOP_OUTFITS) refusal = ledger_add_spare(ledger, id, -count);
    // An item that is worth nothing is a story's token, which a stray key must not lose.
    if (shop->type == SHOP_ITEMS && total) refusal = ledger_add_item(ledger, id, -count);
    return refusal.kind ? refusal : ledger_add_credits(ledger, total);
}

static Refusal sell_ship(Ledger ledger, const Shop *shop, const char *id) {
    Ship *ship = holdings_find(ledger.holdings, id);
    if (!ship || ship->captain) return refuse_if(true, ship ? REFUSAL_NOT_YOURS : REFUSAL_NO_SHIP);
    const Credits value = ship_offer(ledger.story, shop, ship);
    const Refusal refusal = ledger_remove_ship(ledger, ship);
    return refusal.kind ? refusal : ledger_add_credits(ledger, value);
}

static Refusal trade_in(Ledger ledger, const World *world, const char *type) {
    const Shop *shop = &shop_keeper(world)->shop;
    const Ship *old = holdings_ship(ledger.holdings);
    if (shop->type != SHOP_SHIPS || !shop_stocks(world, shop, type))
        return refuse_if(true, REFUSAL_NOT_STOCKED);
    if (!old) return refuse_if(true, REFUSAL_NO_SHIP);
    const Refusal refusal = ledger_add_credits(ledger, ship_offer(ledger.story, shop, old) -
                                                           asking_price(ledger.story, shop, type));
    return refusal.kind ? refusal : ledger_replace_ship(ledger, type);
}

// Does a COMMAND_BUY, _SELL, _TRADE_IN or _FIT on any ledger, a trial one included.
static Refusal trade_on(Ledger ledger, const World *world, Command command) {
    const Shop *shop = &shop_keeper(world)->shop;
    if (command.kind == COMMAND_TRADE_IN) return trade_in(ledger, world, command.id);
    if (command.kind == COMMAND_SELL && shop->type == SHOP_SHIPS)
        return sell_ship(ledger, shop, command.id);
    if (command.kind == COMMAND_FIT)
        return shop->type == SHOP_OUTFITS ? ledger_fit(ledger, command.slot, command.id)
                                          : refuse_if(true, REFUSAL_NO_SHOP);
    const bool in_bulk = shop->type == SHOP_COMMODITIES || shop->type == SHOP_ITEMS;
    if (command.count < 1 || command.count > (in_bulk ? COUNT_LIMIT : 1))
        return refuse_if(true, REFUSAL_TOO_MANY);
    if (!story_ware(ledger.story, shop_stock_kind(shop->type), command.id))
        return refuse_if(true, REFUSAL_NOT_STOCKED);
    const Refusal dealt = check_dealt_in(world, command.id);
    if (dealt.kind) return dealt;
    if (command.kind == COMMAND_BUY) return buy(ledger, world, command);
    return sell(ledger, world, command.id, command.count);
}

Refusal trade_check(const World *world, Command command) {
    Arena scratch = {0};
    const Refusal refusal = trade_on(ledger_trial(&scratch, world), world, command);
    arena_free(&scratch);
    return refusal;
}

// The market's side of a deal, which is negative for a sale.
static void move_stock(World *world, const char *id, int64_t bought) {
    const MarketGood good = market_good_for(world, id);
    if (!good.stall) return;
    market_good_add(good, -bought * STOCK_UNIT);
    good.stall->sold =
        (int64_t)clamp((double)(good.stall->sold - bought), -CREDITS_LIMIT, CREDITS_LIMIT);
    prices_remember_shop(world);
}

static void record(World *world, Deal deal) {
    if (world->commerce.deals.count >= MOST_DEALS)
        LIST_REMOVE(world->commerce.deals, world->commerce.deals.items);
    *LIST_PUSH(&world->arena, world->commerce.deals) = deal;
    move_stock(world, deal.id, deal.count);
}

void trade_run(World *world, Command command) {
    const Shop *shop = &shop_keeper(world)->shop;
    const Credits credits = world->holdings.credits;
    const Credits cost = convoy_lot(&world->holdings, command.id).cost;
    trade_on(ledger_of(world), world, command);
    if (shop->type == SHOP_COMMODITIES || shop->type == SHOP_ITEMS)
        record(world,
               (Deal){command.id, command.kind == COMMAND_BUY ? command.count : -command.count,
                      credits - world->holdings.credits, cost});
    if (shop->black_market && command.kind == COMMAND_SELL) {
        game_flag_set_about(world, FLAG_SMUGGLED, command.id);
        suspicion_add(world, story_faction(world->story, world->site->faction),
                      world->holdings.credits - credits);
    }
    if (command.kind == COMMAND_FIT && command.id)
        game_flag_set_about(world, FLAG_INSTALLED_OUTFIT, command.id);
    if (shop->type == SHOP_COMMODITIES) {
        const bool buys = command.kind == COMMAND_BUY;
        game_flag_set(world, buys ? FLAG_BOUGHT_ANY_COMMODITY : FLAG_SOLD_ANY_COMMODITY);
        game_flag_set_about(world, buys ? FLAG_BOUGHT_COMMODITY : FLAG_SOLD_COMMODITY, command.id);
    }
    if (command.kind == COMMAND_BUY && shop->type == SHOP_OUTFITS)
        game_flag_set_about(world, FLAG_BOUGHT_OUTFIT, command.id);
    if (command.kind != COMMAND_SELL && shop->type == SHOP_SHIPS)
        flag_bought_ship(world, command.id);
}

static Refusal reverse(Ledger ledger, ShopType type, Deal deal) {
    const int64_t held = convoy_lot(ledger.holdings, deal.id).count;
    Refusal refusal = type == SHOP_ITEMS
                          ? ledger_add_item(ledger, deal.id, -deal.count)
                          : ledger_unload(ledger, deal.id, whole_max(held, deal.count));
    // The rest goes back in at what it had cost before.
    if (type != SHOP_ITEMS && !refusal.kind)
        refusal = ledger_load(ledger, (Lot){deal.id, held - deal.count, deal.cost_before});
    return refusal.kind ? refusal : ledger_add_credits(ledger, deal.paid);
}

Refusal undo_check(const World *world, Command command) {
    (void)command;
    const Commerce *commerce = &world->commerce;
    if (!commerce->deals.count) return refuse_if(true, REFUSAL_NOTHING_TO_UNDO);
    Arena scratch = {0};
    const Refusal refusal = reverse(ledger_trial(&scratch, world), shop_keeper(world)->shop.type,
                                    commerce->deals.items[commerce->deals.count - 1]);
    arena_free(&scratch);
    return refusal;
}

void undo_run(World *world, Command command) {
    (void)command;
    const Deal deal = world->commerce.deals.items[--world->commerce.deals.count];
    reverse(ledger_of(world), shop_keeper(world)->shop.type, deal);
    move_stock(world, deal.id, -deal.count);
    if (shop_keeper(world)->shop.black_market && deal.count < 0)
        suspicion_add(world, story_faction(world->story, world->site->faction), deal.paid);
}

void close_shop_run(World *world, Command command) {
    (void)command;
    world->commerce.deals.count = world->career.offers.count = 0;
    world->talk.shopping = false;
    if (!world->talk.node) world->talk = (Talk){0};
}

const Person *shop_keeper_at_hand(const World *world) {
    const Interior *interior = world->site && world->talk.interior
                                   ? site_interior(world->site, world->talk.interior)
                                   : world->interior;
    const Person *person =
        interior && !world->talk.scene
            ? interior_person(interior, text_or(world->talk.with, world->target.id))
            : NULL;
    return person && person->shop.type ? person : NULL;
}

void shop_open(World *world) {
    world->talk.with = shop_keeper_at_hand(world)->id;
    world->talk.interior = text_or(world->talk.interior, world->interior->id);
    world->talk.shopping = true;
    shop_on_opening(world);
}
