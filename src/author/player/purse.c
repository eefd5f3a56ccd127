// How the player comes by what a step needs, and the deals that a plan asks for.

#include "author/player/hands.h"
#include "world/plot/flags.h"
#include "world/port/directory.h"
#include "world/trade/bank.h"
#include "world/trade/shop.h"

enum { ROUNDS = 400, POCKET_MONEY = 400 };

static bool has_for_sale(const Player *player, const Party *keeper, const char *id) {
    const Shop *shop = &keeper->person->shop;
    const Marketplace *place = keeper->spot.site->marketplace;
    EACH (const Text, stocked, shop->stock)
        if (text_equal(*stocked, id)) return true;
    const Counter counter = counter_find(
        player->world, shop->type == SHOP_COMMODITIES && !shop->stock.count ? place : NULL, id);
    return counter.stall && counter_is_contraband(counter) == shop->black_market &&
           counter_fill(counter) > 0.25;
}

const Party *nearest_shop(const Player *player, ShopType type, const char *id, const Site *but) {
    const Party *nearest = NULL;
    double least = INFINITY;
    EACH (const PartyPointer, each, player->task.model->parties) {
        const Party *keeper = *each;
        if (!keeper->spot.site || keeper->spot.site == but || keeper->person->shop.type != type ||
            (id && !has_for_sale(player, keeper, id)) ||
            !person_is_present(player->world, keeper->person) ||
            !keeper_will_serve(player->world, keeper->person))
            continue;
        const int jumps = jumps_to(player, keeper->spot);
        const Counter counter = counter_find(
            player->world, type == SHOP_COMMODITIES ? keeper->spot.site->marketplace : NULL, id);
        // A glut is worth going further for.
        const double cost = jumps +
                            0.5 * !text_equal(player->world->place.site, keeper->spot.site->id) -
                            (counter.stall ? 3 * counter_fill(counter) : 0);
        if (jumps == NO_ROUTE || cost >= least) continue;
        nearest = keeper;
        least = cost;
    }
    return nearest;
}

static void have_credits(Player *player, Credits amount) {
    const Credits lack = amount - player->world->holdings.credits;
    if (lack > 0 && player->task.earns)
        earn(player, amount + POCKET_MONEY);
    else if (lack > 0)
        assume(player, "earn_credits", lack, "credits can be earned");
}

// Opens a shop with enough in hand. Earning it may lead away, and the way back has its bills.
static void open_with(Player *player, const Party *keeper, const char *id, int64_t count) {
    for (int i = 0; i < ROUNDS && is_playing(player); i++) {
        open_shop(player, keeper);
        if (!is_playing(player)) return;
        const Ship *old = keeper->person->shop.type == SHOP_SHIPS
                              ? holdings_ship(&player->world->holdings)
                              : NULL;
        const Credits price = id ? shop_quote(player->world, id, count) -
                                       (old ? shop_ship_value(player->world, old) : 0)
                                 : holdings_debt(&player->world->holdings);
        have_credits(player, price);
        if (player->world->talk.shopping && player->world->holdings.credits >= price) return;
    }
}

static void have_ship_with(Player *player, int64_t hold, int64_t berths) {
    const ShipType *best = NULL;
    EACH (const ShipType, type, player->task.model->story->ship_types)
        if (type->stats.cargo_capacity >= hold && type->stats.berths >= berths &&
            (!best || type->ware.price < best->ware.price) &&
            nearest_shop(player, SHOP_SHIPS, type->id, NULL))
            best = type;
    if (!best) {
        give_up(player, "no ship on sale has a hold of %lld and %lld berths", (long long)hold,
                (long long)berths);
        return;
    }
    const Party *yard = nearest_shop(player, SHOP_SHIPS, best->id, NULL);
    open_with(player, yard, best->id, 1);
    buy_ship(player, yard, best->id);
}

// As much of `count` as one visit gives.
static void load(Player *player, const char *id, int64_t count, const Site *but) {
    const World *world = player->world;
    const Party *seller =
        player->task.earns ? nearest_shop(player, SHOP_COMMODITIES, id, but) : NULL;
    count = whole_min(count, convoy_room(world->story, &world->holdings));
    if (!player->task.earns) {
        if (count)
            assume(player, text_format(player->arena, "loot_cargo:%s", id), count,
                   "it can be bought");
    } else if (seller) {
        open_with(player, seller, id, count);
        buy(player, id, count);
    } else {
        pass_a_day(player);
    }
}

// Empties the hold of whatever could be bought again.
static void make_room(Player *player, const char *but) {
    Arena scratch = {0};
    const Lots cargo = convoy_cargo(&scratch, &player->world->holdings);
    EACH (const Lot, lot, cargo) {
        const Party *dealer =
            text_equal(lot->id, but) ? NULL : nearest_shop(player, SHOP_COMMODITIES, lot->id, NULL);
        if (!dealer) continue;
        open_shop(player, dealer);
        sell(player, lot->id);
    }
    arena_free(&scratch);
}

static void have_cargo(Player *player, const char *id, int64_t count) {
    const World *world = player->world;
    const int64_t lack = count - convoy_lot(&world->holdings, id).count;
    if (convoy_room(world->story, &world->holdings) < lack) make_room(player, id);
    if (convoy_room(world->story, &world->holdings) < lack)
        have_ship_with(player, convoy_load(&world->holdings) + lack,
                       convoy_berths(world->story, &world->holdings) > 0);
    load(player, id, lack, NULL);
}

static void deliver(Player *player, const Party *buyer, const char *id, int64_t count) {
    const World *world = player->world;
    if (convoy_room(world->story, &world->holdings) < count) make_room(player, id);
    if (player->task.earns) load(player, id, count, buyer->spot.site);
    open_shop(player, buyer);
    if (!player->task.earns) load(player, id, count, NULL);
    sell(player, id);
}

static void install(Player *player, const Party *keeper, const char *id) {
    const World *world = player->world;
    const Outfit *outfit = story_outfit(world->story, id);
    const bool has_one = tally_get(world->holdings.spares, id) > 0;
    if (has_one)
        open_shop(player, keeper);
    else
        open_with(player, keeper, id, 1);
    if (!has_one) buy(player, id, 1);
    say(player, "click Install");
    EACH (const Slot, slot, ship_type_of(world->story, holdings_ship(&world->holdings))->slots) {
        if (slot->type != outfit->slot_type) continue;
        say(player, "drag %s %s", quoted(player, outfit->ware.name),
            quoted(player,
                   text_format(player->arena, "%s: ", text_from_id(player->arena, slot->id))));
        return;
    }
    give_up(player, "the ship has no slot for %s", outfit->ware.name);
}

static void arm(Player *player) {
    const Outfit *best = NULL;
    EACH (const Outfit, outfit, player->task.model->story->outfits)
        if (outfit->slot_type == SLOT_WEAPON && (!best || outfit->ware.price < best->ware.price) &&
            nearest_shop(player, SHOP_OUTFITS, outfit->id, NULL))
            best = outfit;
    if (best)
        install(player, nearest_shop(player, SHOP_OUTFITS, best->id, NULL), best->id);
    else
        give_up(player, "no weapon is on sale");
}

static const Party *dealer_at(const Player *player, Counter counter) {
    EACH (const PartyPointer, each, player->task.model->parties) {
        const Party *keeper = *each;
        if (keeper->spot.site && keeper->person->shop.type == SHOP_COMMODITIES &&
            keeper->spot.site->marketplace &&
            keeper->spot.site->marketplace->index == counter.place->index &&
            keeper->person->shop.black_market == counter_is_contraband(counter) &&
            person_is_present(player->world, keeper->person))
            return keeper;
    }
    return NULL;
}

// A stock is raised, and a price lowered, by selling; and the other way by buying.
static void move_market(Player *player, const Var *var, Literal literal) {
    const Counter counter = counter_at(player->world, var->id);
    const Party *dealer = dealer_at(player, counter);
    const char *id = counter.dealing->good->id;
    if (!dealer) {
        pass_a_day(player);
    } else if (literal.negated == (var->kind == CONDITION_PRICE)) {
        deliver(player, dealer, id, COUNT_LIMIT);
    } else {
        make_room(player, NULL);
        open_with(player, dealer, id,
                  whole_min(counter_units(counter),
                            convoy_room(player->world->story, &player->world->holdings)));
        buy(player, id, COUNT_LIMIT);
    }
}

static void work_toward(Player *player, Literal literal) {
    const World *world = player->world;
    const Var *var = &player->task.model->vars.items[literal.var];
    if (var->kind == CONDITION_CREDITS)
        have_credits(player, literal.least);
    else if (var->kind == CONDITION_CARGO)
        have_cargo(player, var->id, literal.least);
    else if (var->kind == CONDITION_ARMED)
        arm(player);
    else if (var->kind != CONDITION_BERTHS)
        move_market(player, var, literal);
    else
        have_ship_with(player, convoy_load(&world->holdings),
                       convoy_berths(world->story, &world->holdings) - var_value(world, var) +
                           literal.least);
}

// Money comes last, since all else costs it.
static const Literal *first_lacking(const Player *player, Literals supplies) {
    const Literal *lacking = NULL;
    EACH (const Literal, literal, supplies)
        if (!literal_holds(player->world, player->task.model, *literal) &&
            (!lacking || player->task.model->vars.items[lacking->var].kind == CONDITION_CREDITS))
            lacking = literal;
    return lacking;
}

void provide(Player *player, Literals supplies, const Spot *spot) {
    for (int round = 0; is_playing(player); round++) {
        // What is assumed costs no journey, so it may as well wait until the pilot is there.
        if (spot && (!player->task.earns || !first_lacking(player, supplies))) go_to(player, *spot);
        const Literal *lacking = first_lacking(player, supplies);
        if (!lacking) return;
        if (round == ROUNDS) give_up(player, "it could not come by what a step needs");
        const uint64_t before = plot_fingerprint(player->world);
        work_toward(player, *lacking);
        clear_the_way(player);
        // The plot may have taken it on the spot.
        if (!spot && plot_fingerprint(player->world) != before) return;
    }
}

static void repay(Player *player, const Party *banker) {
    open_with(player, banker, NULL, 0);
    if (!holdings_debt(&player->world->holdings)) return;
    say(player, "click Repay");
    say(player, "click \"All of it\"");
    say(player, "press Return");
}

static void purchase(Player *player, const Party *keeper, const char *id, int64_t amount) {
    const World *world = player->world;
    const ShopType type = keeper->person->shop.type;
    const int64_t owned = type == SHOP_ITEMS         ? tally_get(world->holdings.items, id)
                          : type == SHOP_COMMODITIES ? convoy_lot(&world->holdings, id).count
                                                     : 0;
    open_with(player, keeper, id, whole_max(1, amount - owned));
    if (type == SHOP_SHIPS)
        buy_ship(player, keeper, id);
    else
        buy(player, id, whole_max(1, amount - owned));
}

void deal(Player *player, const Rule *rule) {
    const Party *keeper = rule->party;
    const Counter counter = counter_find(player->world, keeper->spot.site->marketplace, rule->id);
    if (rule->kind == MOVE_BUY) purchase(player, keeper, rule->id, rule->amount);
    if (rule->kind == MOVE_FIT) install(player, keeper, rule->id);
    if (rule->kind == MOVE_REPAY) repay(player, keeper);
    if (rule->kind == MOVE_SELL) {
        open_shop(player, keeper);
        sell(player, rule->id);
    }
    for (int i = 0; rule->kind == MOVE_DELIVER && i < ROUNDS && is_playing(player) &&
                    counter.stall->sold < rule->amount;
         i++)
        deliver(player, keeper, rule->id, rule->amount - counter.stall->sold);
    clear_the_way(player);
}
