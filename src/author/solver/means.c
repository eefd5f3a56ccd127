// Money and goods in a rehearsal: shops, whether the pilot can earn, and what a rich one can
// conjure.
#include <string.h>

#include "author/solver/rehearsal.h"
#include "world/plot/flags.h"
#include "world/port/directory.h"
#include "world/trade/fleet.h"
#include "world/trade/shop.h"

static bool is_open(Rehearsal *rehearsal, const Party *shop) {
    return party_is_there(rehearsal->world, rehearsal->model, shop) &&
           keeper_will_serve(rehearsal->world, shop->person) &&
           rehearsal_can_reach(rehearsal, shop->spot);
}

// Stands at its counter, so that the game's own prices and rules apply. The pilot has not moved.
static void step_up(World *world, const Party *shop) {
    world->site = shop->spot.site;
    world->interior = shop->spot.interior;
    world->talk = (Talk){.with = shop->person->id, .shopping = true};
}

static void step_back(Rehearsal *rehearsal) {
    World *world = rehearsal->world;
    world->site = rehearsal->standing.spot.site;
    world->interior = rehearsal->standing.spot.interior;
    world->talk = (Talk){0};
}

// For one unit: 0 when it is not to be had, or with a negative `count` not wanted.
static Credits price_at(Rehearsal *rehearsal, const Party *shop, const char *id, int64_t count) {
    step_up(rehearsal->world, shop);
    const Credits price = count < 0 ? shop_quote(rehearsal->world, id, count)
                          : shop_in_stock(rehearsal->world, id)
                              ? whole_max(1, shop_quote(rehearsal->world, id, count))
                              : 0;
    step_back(rehearsal);
    return price;
}

const Party *rehearsal_seller(Rehearsal *rehearsal, ShopType type, const char *id) {
    EACH (const PartyPointer, shop, rehearsal->shops)
        if ((*shop)->person->shop.type == type && (!id || price_at(rehearsal, *shop, id, 1)) &&
            is_open(rehearsal, *shop))
            return *shop;
    return NULL;
}

static bool can_trade_in(Rehearsal *rehearsal, const Good *good) {
    Credits cheapest = CREDITS_LIMIT, dearest = 0;
    EACH (const PartyPointer, shop, rehearsal->shops) {
        if ((*shop)->person->shop.type != SHOP_COMMODITIES) continue;
        const Credits asks = price_at(rehearsal, *shop, good->id, 1),
                      pays = price_at(rehearsal, *shop, good->id, -1);
        if (((!asks || asks >= cheapest) && pays <= dearest) || !is_open(rehearsal, *shop))
            continue;
        if (asks) cheapest = whole_min(cheapest, asks);
        dearest = whole_max(dearest, pays);
    }
    return dearest > cheapest && cheapest <= rehearsal->world->holdings.credits;
}

static bool can_mine(Rehearsal *rehearsal) {
    const World *world = rehearsal->world;
    if (!story_commodity(world->story, "ore") ||
        !ship_is_armed(world->story, holdings_ship(&world->holdings)) ||
        !rehearsal_seller(rehearsal, SHOP_COMMODITIES, NULL))
        return false;
    EACH (const System, system, world->story->systems)
        if (system->asteroid_field.per_chunk_range.high >= 1 &&
            rehearsal_can_reach(rehearsal, (Spot){system}))
            return true;
    return false;
}

static bool can_take_jobs(Rehearsal *rehearsal) {
    const Party *board = rehearsal->model->story->jobs.count
                             ? rehearsal_seller(rehearsal, SHOP_MISSION_BOARD, NULL)
                             : NULL;
    EACH (const System, system, rehearsal->model->story->systems)
        EACH (const Site, site, system->sites)
            if (board && site != board->spot.site && site->interiors.count &&
                rehearsal_can_reach(rehearsal, (Spot){system, site, site_dock(site)}))
                return true;
    return false;
}

static bool can_earn(Rehearsal *rehearsal) {
    const World *world = rehearsal->world;
    if (!rehearsal->shops.count || !rehearsal_can_reach(rehearsal, (Spot){0})) return false;
    if (can_take_jobs(rehearsal)) return true;
    if (!convoy_capacity(world->story, &world->holdings)) return false;
    EACH (const Good, good, world->story->commodities)
        if (can_trade_in(rehearsal, good)) return true;
    return can_mine(rehearsal);
}

// The cheapest on sale that has that many berths, or NULL.
static const ShipType *ship_with_berths(Rehearsal *rehearsal, int64_t berths) {
    const ShipType *best = NULL;
    EACH (const ShipType, type, rehearsal->model->story->ship_types)
        if (type->stats.berths >= berths && (!best || type->ware.price < best->ware.price) &&
            rehearsal_seller(rehearsal, SHOP_SHIPS, type->id))
            best = type;
    return best;
}

static const Outfit *weapon_on_sale(Rehearsal *rehearsal) {
    EACH (const Outfit, outfit, rehearsal->model->story->outfits)
        if (outfit->slot_type == SLOT_WEAPON &&
            rehearsal_seller(rehearsal, SHOP_OUTFITS, outfit->id))
            return outfit;
    return NULL;
}

bool rehearsal_can_supply(Rehearsal *rehearsal, const Var *var) {
    if (!rehearsal->standing.is_rich || !var_is_supply(var)) return false;
    if (var->kind == CONDITION_CARGO) return rehearsal_seller(rehearsal, SHOP_COMMODITIES, var->id);
    if (var->kind == CONDITION_BERTHS) return rehearsal_seller(rehearsal, SHOP_SHIPS, NULL);
    if (var->kind == CONDITION_STOCK)
        return rehearsal_seller(rehearsal, SHOP_COMMODITIES, strrchr(var->id, '/') + 1);
    return var->kind != CONDITION_ARMED || weapon_on_sale(rehearsal);
}

static void conjure(Rehearsal *rehearsal, const Var *var, Literal literal, int64_t lack) {
    World *world = rehearsal->world;
    Holdings *holdings = &world->holdings;
    Ship *ship = holdings_ship(holdings);
    if (var->kind == CONDITION_STOCK || var->kind == CONDITION_PRICE) {
        const Counter counter = counter_at(world, var->id);
        const bool wants_plenty = literal.negated == (var->kind == CONDITION_PRICE);
        counter.stall->stock = !wants_plenty ? 0
                               : var->kind == CONDITION_STOCK
                                   ? literal.least * STOCK_UNIT
                                   : 3 * market_usual_stock(counter.place);
    } else if (var->kind == CONDITION_CREDITS) {
        holdings->credits += lack;
    } else if (var->kind == CONDITION_CARGO) {
        lots_add(&world->arena, &ship->hold, (Lot){var->id, lack});
    } else if (var->kind == CONDITION_ARMED) {
        const char *weapon = weapon_on_sale(rehearsal)->id;
        ship_equip(&world->arena, world->story, ship, (Texts){&weapon, 1, 1});
    } else {
        const ShipType *larger =
            ship_with_berths(rehearsal, convoy_berths(world->story, holdings) + lack);
        if (larger) ship->type = larger->id;
    }
}

bool rehearsal_conjure(Rehearsal *rehearsal, Literal literal) {
    const Var *var = &rehearsal->model->vars.items[literal.var];
    const bool is_market = var->kind == CONDITION_STOCK || var->kind == CONDITION_PRICE;
    if ((literal.negated && !is_market) || !rehearsal_can_supply(rehearsal, var)) return false;

    if (!literal_holds(rehearsal->world, rehearsal->model, literal))
        conjure(rehearsal, var, literal, literal.least - var_value(rehearsal->world, var));
    return literal_holds(rehearsal->world, rehearsal->model, literal);
}

static bool supply(Rehearsal *rehearsal, Literal literal) {
    if (!rehearsal_conjure(rehearsal, literal)) return false;
    rehearsal_note(rehearsal, (Step){STEP_SUPPLY, .supply = literal});
    return true;
}

// Costs of one kind add up, since a reply may spend twice.
static Literal with_costs(const Rule *rule, Literal literal) {
    int64_t cost = 0;
    EACH (const Write, write, rule->writes)
        if (write->var == literal.var && write->change < 0)
            cost = whole_min(cost - write->change, CREDITS_LIMIT);
    literal.least = whole_max(literal.least, cost);
    return literal;
}

void rehearsal_supply_for(Rehearsal *rehearsal, const Rule *rule) {
    const Model *model = rehearsal->model;
    if (!rehearsal->standing.is_rich) return;
    EACH (const Literals, clause, rule->needs) {
        bool holds = false;
        EACH (const Literal, literal, *clause)
            holds = holds || (!var_is_supply(&model->vars.items[literal->var]) &&
                              literal_holds(rehearsal->world, model, *literal));
        EACH (const Literal, literal, *clause)
            holds = holds ||
                    supply(rehearsal, literal->negated ? *literal : with_costs(rule, *literal));
    }
    EACH (const Literal, literal, rule->reads)
        if (model->vars.items[literal->var].kind == CONDITION_BERTHS && !literal->negated &&
            rule->option)
            supply(rehearsal, *literal);
}

void rehearsal_reckon(Rehearsal *rehearsal) {
    Holdings *holdings = &rehearsal->world->holdings;
    if (!rehearsal->standing.is_rich)
        rehearsal->standing.is_rich = rehearsal->may_assume && can_earn(rehearsal);
    if (!rehearsal->standing.is_rich) return;
    holdings->credits = 0;
    EACH (Ship, ship, holdings->ships)
        for (int i = ship->hold.count - 1; i >= 0; i--)
            if (rehearsal_seller(rehearsal, SHOP_COMMODITIES, ship->hold.items[i].id))
                LIST_REMOVE(ship->hold, &ship->hold.items[i]);
}

static bool trade(World *world, Command command) {
    const Counter counter = counter_find(world, shop_marketplace(world), command.id);
    const Stall before = counter.stall ? *counter.stall : (Stall){0};
    if (trade_check(world, command).kind) return false;
    trade_run(world, command);
    if (counter.stall) *counter.stall = before;
    return true;
}

static bool fit(World *world, const char *id) {
    const SlotType type = story_outfit(world->story, id)->slot_type;
    if (!tally_get(world->holdings.spares, id) &&
        !trade(world, (Command){COMMAND_BUY, id, .count = 1}))
        return false;
    EACH (const Slot, slot, ship_type_of(world->story, holdings_ship(&world->holdings))->slots)
        if (slot->type == type) return trade(world, (Command){COMMAND_FIT, id, slot->id});
    return false;
}

static bool deal(Rehearsal *rehearsal, const Rule *rule) {
    World *world = rehearsal->world;
    Holdings *holdings = &world->holdings;
    const bool is_rich = rehearsal->standing.is_rich;
    const ShopType type = rule->party->person->shop.type;
    if (is_rich) holdings->credits = CREDITS_LIMIT / 2;
    switch (rule->kind) {
    case MOVE_BUY: {
        const int64_t lack = type == SHOP_ITEMS || type == SHOP_COMMODITIES
                                 ? rule->amount - shop_owned(world, rule->id)
                                 : 1;
        const bool has_one = type == SHOP_SHIPS && holdings_ship(holdings);
        return lack > 0 && trade(world, (Command){has_one ? COMMAND_TRADE_IN : COMMAND_BUY,
                                                  rule->id, .count = lack});
    }
    case MOVE_SELL: return trade(world, (Command){COMMAND_SELL, rule->id, .count = 1});
    case MOVE_FIT: return fit(world, rule->id);
    case MOVE_DELIVER: {
        const Counter counter = counter_find(world, shop_marketplace(world), rule->id);
        if (!is_rich || !counter.stall || !shop_quote(world, rule->id, -1)) return false;
        counter.stall->sold = whole_max(counter.stall->sold, rule->amount);
        return true;
    }
    default:
        if (ledger_add_credits(ledger_of(world), -holdings_debt(holdings)).kind) return false;
        holdings->arrears = holdings->loans.count = 0;
        flag_set(world, "repaid_loan");
        return true;
    }
}

bool rehearsal_deal(Rehearsal *rehearsal, const Rule *rule) {
    World *world = rehearsal->world;
    if (!keeper_will_serve(world, rule->party->person)) return false;
    step_up(world, rule->party);
    const bool done = deal(rehearsal, rule);
    step_back(rehearsal);
    if (rehearsal->standing.is_rich) world->holdings.credits = 0;
    flag_set(world, "talked_to_npc");
    flag_set_about(world, "talked_to", rule->party->name);
    return done;
}
