// How the bot comes by what a step needs, and the deals that a plan asks for.

#include "author/bot/parts.h"
#include "world/plot/offers.h"
#include "world/state/gates.h"
#include "world/trade/shop.h"

enum { ROUNDS = 400, POCKET_MONEY = 400 };

static bool has_for_sale(const Bot *bot, const Talker *keeper, const char *id) {
    const Shop *shop = &keeper->person->shop;
    const Marketplace *place = site_open_market(bot->world, keeper->spot.site);
    if (shop_stocks(bot->world, shop, id)) return true;
    const MarketGood traded = market_good_find(
        bot->world, shop->type == SHOP_COMMODITIES && !shop->stock.count ? place : NULL, id);
    return traded.stall && market_good_is_contraband(traded) == shop->black_market &&
           market_good_fill(traded) > 0.25;
}

// With no `id`, any stock will do.
static bool can_buy_from(const Bot *bot, const Talker *keeper, ShopType type, const char *id) {
    if (!keeper->spot.site || keeper->person->shop.type != type) return false;
    if (id && !has_for_sale(bot, keeper, id)) return false;
    return bot_can_enter(bot, keeper->spot) &&
           (type != SHOP_COMMODITIES ||
            gate_is_open(bot->world, &keeper->spot.site->market.gate)) &&
           person_is_present(bot->world, keeper->person) &&
           keeper_will_serve(bot->world, keeper->person);
}

const Talker *bot_nearest_shop(const Bot *bot, ShopType type, const char *id, const Site *but) {
    const Talker *nearest = NULL;
    double least = INFINITY;
    EACH (const TalkerPointer, each, bot->task.model->talkers) {
        const Talker *keeper = *each;
        if (keeper->spot.site == but || !can_buy_from(bot, keeper, type, id)) continue;
        const int jumps = bot_jumps_to(bot, keeper->spot);
        const MarketGood traded = market_good_find(
            bot->world, type == SHOP_COMMODITIES ? keeper->spot.site->marketplace : NULL, id);
        // A glut is worth going further for.
        const double cost = jumps +
                            0.5 * !text_equal(bot->world->place.site, keeper->spot.site->id) -
                            (traded.stall ? 3 * market_good_fill(traded) : 0);
        if (jumps == NO_ROUTE || cost >= least) continue;
        nearest = keeper;
        least = cost;
    }
    return nearest;
}

static void have_credits(Bot *bot, Credits amount) {
    const Credits lack = amount - bot->world->holdings.credits;
    if (lack > 0 && bot->task.earns)
        bot_earn(bot, amount + POCKET_MONEY);
    else if (lack > 0)
        bot_assume(bot, "earn_credits", lack, "credits can be earned");
}

// At the shop that is open, less any trade-in. With no `id`, it is the debt that is to be paid.
static Credits amount_due(const World *world, const Talker *keeper, const char *id, int64_t count) {
    if (!id) return holdings_debt(&world->holdings);
    const bool is_shipyard = keeper->person->shop.type == SHOP_SHIPS;
    const Ship *old = is_shipyard ? holdings_ship(&world->holdings) : NULL;
    const Credits trade_in = old ? shop_ship_value(world, old) : 0;
    return shop_quote(world, id, count) - trade_in;
}

// Opens a shop with enough in hand. Earning it may lead away, and the way back has its bills.
static void open_with(Bot *bot, const Talker *keeper, const char *id, int64_t count) {
    for (int i = 0; i < ROUNDS && bot_is_playing(bot); i++) {
        bot_open_shop(bot, keeper);
        if (!bot_is_playing(bot)) return;
        const Credits price = amount_due(bot->world, keeper, id, count);
        have_credits(bot, price);
        if (bot->world->talk.shopping && bot->world->holdings.credits >= price) return;
    }
}

static void have_ship_with(Bot *bot, int64_t hold, int64_t berths) {
    const ShipType *best = NULL;
    EACH (const ShipType, type, bot->task.model->story->ship_types) {
        const bool is_big_enough =
            type->stats.cargo_capacity >= hold && type->stats.berths >= berths;
        const bool is_cheapest = !best || type->ware.price < best->ware.price;
        if (is_big_enough && is_cheapest && bot_nearest_shop(bot, SHOP_SHIPS, type->id, NULL))
            best = type;
    }
    if (!best) {
        bot_give_up(bot, "no ship on sale has a hold of %lld and %lld berths", (long long)hold,
                    (long long)berths);
        return;
    }
    const Talker *yard = bot_nearest_shop(bot, SHOP_SHIPS, best->id, NULL);
    open_with(bot, yard, best->id, 1);
    bot_buy_ship(bot, yard, best->id);
}

// As much of `count` as one visit gives.
static void load(Bot *bot, const char *id, int64_t count, const Site *but) {
    const World *world = bot->world;
    const Talker *seller =
        bot->task.earns ? bot_nearest_shop(bot, SHOP_COMMODITIES, id, but) : NULL;
    count = whole_min(count, convoy_room(world->story, &world->holdings));
    if (!bot->task.earns) {
        if (count)
            bot_assume(bot, text_format(bot->arena, "loot_cargo:%s", id), count,
                       "it can be bought");
    } else if (seller) {
        open_with(bot, seller, id, count);
        bot_buy(bot, id, count);
    } else {
        bot_pass_a_day(bot);
    }
}

// Empties the hold of whatever could be bought again.
static void make_room(Bot *bot, const char *but) {
    Arena scratch = {0};
    const Lots cargo = convoy_cargo(&scratch, &bot->world->holdings);
    EACH (const Lot, lot, cargo) {
        const Talker *dealer = text_equal(lot->id, but)
                                   ? NULL
                                   : bot_nearest_shop(bot, SHOP_COMMODITIES, lot->id, NULL);
        if (!dealer) continue;
        bot_open_shop(bot, dealer);
        bot_sell(bot, lot->id, SELL_ALL);
    }
    arena_free(&scratch);
}

static void have_room(Bot *bot, int64_t room, const char *but) {
    const World *world = bot->world;
    if (convoy_room(world->story, &world->holdings) < room) make_room(bot, but);
    if (convoy_room(world->story, &world->holdings) < room)
        have_ship_with(bot, convoy_load(&world->holdings) + room,
                       convoy_berths(world->story, &world->holdings) > 0);
}

static void have_cargo(Bot *bot, const char *id, int64_t count) {
    const int64_t lack = count - convoy_lot(&bot->world->holdings, id).count;
    have_room(bot, lack, id);
    load(bot, id, lack, NULL);
}

static void deliver(Bot *bot, const Talker *buyer, const char *id, int64_t count) {
    const World *world = bot->world;
    if (convoy_room(world->story, &world->holdings) < count) make_room(bot, id);
    if (bot->task.earns) load(bot, id, count, buyer->spot.site);
    bot_open_shop(bot, buyer);
    if (!bot->task.earns) load(bot, id, count, NULL);
    bot_sell(bot, id, SELL_ALL);
}

static void install(Bot *bot, const Talker *keeper, const char *id) {
    const World *world = bot->world;
    const Outfit *outfit = story_outfit(world->story, id);
    const bool has_one = tally_get(world->holdings.spares, id) > 0;
    if (has_one)
        bot_open_shop(bot, keeper);
    else
        open_with(bot, keeper, id, 1);
    if (!has_one) bot_buy(bot, id, 1);
    bot_input(bot, "click @tab/install");
    EACH (const Slot, slot, ship_type_of(world->story, holdings_ship(&world->holdings))->slots) {
        if (!slot_takes(slot, outfit)) continue;
        bot_input(bot, "drag %s %s", bot_id(bot, "spare", id), bot_id(bot, "slot", slot->id));
        return;
    }
    bot_give_up(bot, "the ship has no slot for %s", outfit->ware.name);
}

static void arm(Bot *bot) {
    const Outfit *best = NULL;
    EACH (const Outfit, outfit, bot->task.model->story->outfits)
        if (outfit->slot_type == SLOT_WEAPON && (!best || outfit->ware.price < best->ware.price) &&
            bot_nearest_shop(bot, SHOP_OUTFITS, outfit->id, NULL))
            best = outfit;
    if (best)
        install(bot, bot_nearest_shop(bot, SHOP_OUTFITS, best->id, NULL), best->id);
    else
        bot_give_up(bot, "no weapon is on sale");
}

static bool deals_in(const Talker *keeper, MarketGood traded) {
    const Site *site = keeper->spot.site;
    if (!site || keeper->person->shop.type != SHOP_COMMODITIES) return false;
    if (!site->marketplace || site->marketplace->index != traded.place->index) return false;
    return keeper->person->shop.black_market == market_good_is_contraband(traded);
}

static const Talker *dealer_at(const Bot *bot, MarketGood traded) {
    EACH (const TalkerPointer, each, bot->task.model->talkers) {
        const Talker *keeper = *each;
        if (deals_in(keeper, traded) && person_is_present(bot->world, keeper->person))
            return keeper;
    }
    return NULL;
}

// A stock is raised, and a price lowered, by selling; and the other way by buying.
static void move_market(Bot *bot, const Var *var, Literal literal) {
    const MarketGood traded = market_good_at(bot->world, var->id);
    const Talker *dealer = dealer_at(bot, traded);
    const char *id = traded.dealing->good->id;
    if (!dealer) {
        bot_pass_a_day(bot);
    } else if (literal.negated == (var->kind == CONDITION_PRICE)) {
        deliver(bot, dealer, id, COUNT_LIMIT);
    } else {
        make_room(bot, NULL);
        open_with(bot, dealer, id,
                  whole_min(market_good_units(traded),
                            convoy_room(bot->world->story, &bot->world->holdings)));
        bot_buy(bot, id, COUNT_LIMIT);
    }
}

static void work_toward(Bot *bot, Literal literal) {
    const World *world = bot->world;
    const Var *var = &bot->task.model->vars.items[literal.var];
    if (var->kind == CONDITION_CREDITS)
        have_credits(bot, literal.least);
    else if (var->kind == CONDITION_CARGO)
        have_cargo(bot, var->id, literal.least);
    else if (var->kind == VAR_ROOM)
        have_room(bot, literal.least, NULL);
    else if (var->kind == CONDITION_ARMED)
        arm(bot);
    else if (var->kind != CONDITION_BERTHS)
        move_market(bot, var, literal);
    else
        have_ship_with(bot, convoy_load(&world->holdings),
                       convoy_berths(world->story, &world->holdings) - var_value(world, var) +
                           literal.least);
}

// Money comes last, since all else costs it.
static const Literal *first_lacking(const Bot *bot, Literals supplies) {
    const Literal *lacking = NULL;
    EACH (const Literal, literal, supplies)
        if (!literal_holds(bot->world, bot->task.model, *literal) &&
            (!lacking || bot->task.model->vars.items[lacking->var].kind == CONDITION_CREDITS))
            lacking = literal;
    return lacking;
}

void bot_provide(Bot *bot, Literals supplies, const Spot *spot) {
    for (int round = 0; bot_is_playing(bot); round++) {
        // What is assumed costs no journey, so it may as well wait until the pilot is there.
        if (spot && (!bot->task.earns || !first_lacking(bot, supplies))) bot_go_to(bot, *spot);
        const Literal *lacking = first_lacking(bot, supplies);
        if (!lacking) return;
        if (round == ROUNDS) bot_give_up(bot, "it could not come by what a step needs");
        const uint64_t before = bot_plot_fingerprint(bot->world);
        work_toward(bot, *lacking);
        bot_clear_the_way(bot);
        // The plot may have taken it on the spot.
        if (!spot && bot_plot_fingerprint(bot->world) != before) return;
    }
}

static void repay(Bot *bot, const Talker *banker) {
    open_with(bot, banker, NULL, 0);
    if (!holdings_debt(&bot->world->holdings)) return;
    bot_input(bot, "click @tab/repay");
    bot_input(bot, "click @sum/most");
    bot_input(bot, "press Return");
}

static int64_t count_owned(const Holdings *holdings, ShopType type, const char *id) {
    switch (type) {
    case SHOP_ITEMS: return tally_get(holdings->items, id);
    case SHOP_COMMODITIES: return convoy_lot(holdings, id).count;
    default: return 0;
    }
}

static void purchase(Bot *bot, const Talker *keeper, const char *id, int64_t amount) {
    const ShopType type = keeper->person->shop.type;
    const int64_t count = whole_max(1, amount - count_owned(&bot->world->holdings, type, id));
    open_with(bot, keeper, id, count);
    if (type == SHOP_SHIPS)
        bot_buy_ship(bot, keeper, id);
    else
        bot_buy(bot, id, count);
}

void bot_deal(Bot *bot, const Rule *rule) {
    const Talker *keeper = rule->talker;
    const MarketGood traded =
        market_good_find(bot->world, keeper->spot.site->marketplace, rule->id);
    if (rule->kind == MOVE_BUY) purchase(bot, keeper, rule->id, rule->buys_one ? 0 : rule->amount);
    if (rule->kind == MOVE_FIT) install(bot, keeper, rule->id);
    if (rule->kind == MOVE_REPAY) repay(bot, keeper);
    if (rule->kind == MOVE_SELL) {
        bot_open_shop(bot, keeper);
        bot_sell(bot, rule->id, SELL_ONE);
    }
    for (int i = 0; rule->kind == MOVE_DELIVER && i < ROUNDS && bot_is_playing(bot) &&
                    traded.stall->sold < rule->amount;
         i++)
        deliver(bot, keeper, rule->id, rule->amount - traded.stall->sold);
    bot_clear_the_way(bot);
}
