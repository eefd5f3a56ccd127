#include "world/trade/shop.h"

#include "world/plot/flags.h"
#include "world/trade/fleet.h"

static const double PRIZE_SHARE = 0.3; // of what the same ship with papers would fetch

const Person *shop_keeper(const World *world) {
    return world->talk.shopping ? interior_person(world->interior, world->talk.with) : NULL;
}

static Credits list_price(const Story *story, const Shop *shop, const char *id) {
    const Tally *local = tally_find(shop->prices, id);
    const Ware *ware = story_ware(story, shop_stock_kind(shop->type), id);
    return local ? local->amount : ware ? ware->price : 0;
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

Credits shop_buy_price(const World *world, const char *id) {
    return asking_price(world->story, &shop_keeper(world)->shop, id);
}

Credits shop_sell_price(const World *world, const char *id) {
    const Shop *shop = &shop_keeper(world)->shop;
    const Receipt *receipt = find_receipt(&world->holdings, shop, id);
    return receipt ? receipt->paid : offer(world->story, shop, id);
}

static Credits ship_offer(const Story *story, const Shop *shop, const Ship *ship) {
    return llround((double)offer(story, shop, ship->type) * (ship->is_prize ? PRIZE_SHARE : 1));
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

Texts shop_sellable(Arena *arena, const World *world) {
    const ShopType type = shop_keeper(world)->shop.type;
    const Lots cargo = type == SHOP_COMMODITIES ? convoy_cargo(arena, &world->holdings) : (Lots){0};
    const Tallies owned = type == SHOP_ITEMS     ? world->holdings.items
                          : type == SHOP_OUTFITS ? world->holdings.spares
                                                 : (Tallies){0};
    Texts ids = {0};
    EACH (const Tally, tally, owned)
        if (story_ware(world->story, shop_stock_kind(type), tally->id))
            *LIST_PUSH(arena, ids) = tally->id;
    EACH (const Lot, lot, cargo)
        if (story_ware(world->story, NAME_COMMODITY, lot->id)) *LIST_PUSH(arena, ids) = lot->id;
    return ids;
}

int64_t shop_most_to_buy(const World *world, const char *id) {
    const Credits price = shop_buy_price(world, id);
    int64_t most = price ? COUNT_LIMIT - shop_owned(world, id) : 1;
    if (shop_keeper(world)->shop.type == SHOP_COMMODITIES)
        most = convoy_room(world->story, &world->holdings);
    if (price && most > world->holdings.credits / price) most = world->holdings.credits / price;
    return most > 1 ? most : 1;
}

static bool stocks(const Shop *shop, const char *id) {
    EACH (const Text, stocked, shop->stock)
        if (text_equal(*stocked, id)) return shop_stock_kind(shop->type) != NAME_NONE;
    return false;
}

// Just past the limit when the true total would be, and so refused without overflowing.
static Credits total_of(Credits price, int64_t count) {
    return price > CREDITS_LIMIT / count ? CREDITS_LIMIT + 1 : price * count;
}

static Refusal buy(Ledger ledger, const Shop *shop, const char *id, int64_t count) {
    if (!stocks(shop, id)) return refuse_if(true, REFUSAL_NOT_STOCKED);
    const Credits total = total_of(asking_price(ledger.story, shop, id), count);
    Refusal refusal = ALLOWED;
    if (shop->type == SHOP_COMMODITIES) refusal = ledger_load(ledger, (Lot){id, count, total});
    if (shop->type == SHOP_ITEMS) refusal = ledger_add_item(ledger, id, count);
    if (shop->type == SHOP_SHIPS) refusal = ledger_add_ship(ledger, id);
    if (shop->type == SHOP_OUTFITS) {
        refusal = ledger_add_spare(ledger, id, count);
        *LIST_PUSH(ledger.arena, ledger.holdings->receipts) = (Receipt){id, total};
    }
    return refusal.kind ? refusal : ledger_add_credits(ledger, -total);
}

static Refusal sell(Ledger ledger, const Shop *shop, const char *id, int64_t count) {
    const Receipt *receipt = find_receipt(ledger.holdings, shop, id);
    const Credits total = receipt ? receipt->paid : total_of(offer(ledger.story, shop, id), count);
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

static Refusal trade_in(Ledger ledger, const Shop *shop, const char *type) {
    const Ship *old = holdings_ship(ledger.holdings);
    if (shop->type != SHOP_SHIPS || !stocks(shop, type))
        return refuse_if(true, REFUSAL_NOT_STOCKED);
    if (!old) return refuse_if(true, REFUSAL_NO_SHIP);
    const char *old_id = old->id;
    Refusal refusal = ledger_add_credits(ledger, ship_offer(ledger.story, shop, old) -
                                                     asking_price(ledger.story, shop, type));
    if (!refusal.kind) refusal = ledger_add_ship(ledger, type);
    return refusal.kind ? refusal
                        : ledger_remove_ship(ledger, holdings_find(ledger.holdings, old_id));
}

Refusal trade_on(Ledger ledger, const Shop *shop, Command command) {
    if (command.kind == COMMAND_TRADE_IN) return trade_in(ledger, shop, command.id);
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
    return (command.kind == COMMAND_BUY ? buy : sell)(ledger, shop, command.id, command.count);
}

Refusal trade_check(const World *world, Command command) {
    Arena scratch = {0};
    const Refusal refusal =
        trade_on(ledger_trial(&scratch, world), &shop_keeper(world)->shop, command);
    arena_free(&scratch);
    return refusal;
}

void trade_run(World *world, Command command) {
    const Shop *shop = &shop_keeper(world)->shop;
    trade_on(ledger_of(world), shop, command);
    if (command.kind == COMMAND_FIT && command.id)
        flag_set_about(world, "installed_outfit", command.id);
    if (shop->type == SHOP_COMMODITIES) {
        const char *flag = command.kind == COMMAND_BUY ? "bought_commodity" : "sold_commodity";
        flag_set(world, flag);
        flag_set_about(world, flag, command.id);
    }
    if (command.kind == COMMAND_BUY && shop->type == SHOP_OUTFITS)
        flag_set_about(world, "bought_outfit", command.id);
    if (command.kind != COMMAND_SELL && shop->type == SHOP_SHIPS)
        flag_bought_ship(world, command.id);
}

void close_shop_run(World *world, Command command) {
    (void)command;
    world->talk.shopping = false;
    if (!world->talk.node) world->talk = (Talk){0};
}
