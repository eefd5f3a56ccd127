// Money and goods in a simulation: shops, whether the pilot can earn, and what a rich one can
// conjure.
#include <string.h>

#include "author/solver/simulation.h"
#include "world/plot/offers.h"
#include "world/plot/plot.h"
#include "world/state/flags.h"
#include "world/trade/shop.h"

static bool is_open(Simulation *simulation, const Talker *shop) {
    return talker_is_there(simulation->world, simulation->model, shop) &&
           keeper_will_serve(simulation->world, shop->person) &&
           simulation_can_reach(simulation, shop->spot);
}

// Stands at its counter, so that the game's own prices and rules apply. The pilot has not moved.
static void step_up(World *world, const Talker *shop) {
    world->site = shop->spot.site;
    world->interior = shop->spot.interior;
    world->talk = (Talk){.with = shop->person->id, .shopping = true};
}

static void step_back(Simulation *simulation) {
    World *world = simulation->world;
    world->site = simulation->position.spot.site;
    world->interior = simulation->position.spot.interior;
    world->talk = (Talk){0};
}

// For one unit: 0 when it is not to be had, or with a negative `count` not wanted.
static Credits price_at(Simulation *simulation, const Talker *shop, const char *id, int64_t count) {
    step_up(simulation->world, shop);
    const Credits price = count < 0 ? shop_quote(simulation->world, id, count)
                          : shop_in_stock(simulation->world, id)
                              ? whole_max(1, shop_quote(simulation->world, id, count))
                              : 0;
    step_back(simulation);
    return price;
}

const Talker *simulation_seller(Simulation *simulation, ShopType type, const char *id) {
    EACH (const TalkerPointer, shop, simulation->shops)
        if ((*shop)->person->shop.type == type && (!id || price_at(simulation, *shop, id, 1)) &&
            is_open(simulation, *shop))
            return *shop;
    return NULL;
}

static bool can_trade_in(Simulation *simulation, const Good *good) {
    Credits cheapest = CREDITS_LIMIT, dearest = 0;
    EACH (const TalkerPointer, shop, simulation->shops) {
        if ((*shop)->person->shop.type != SHOP_COMMODITIES) continue;
        const Credits asks = price_at(simulation, *shop, good->id, 1),
                      pays = price_at(simulation, *shop, good->id, -1);
        if (((!asks || asks >= cheapest) && pays <= dearest) || !is_open(simulation, *shop))
            continue;
        if (asks) cheapest = whole_min(cheapest, asks);
        dearest = whole_max(dearest, pays);
    }
    return dearest > cheapest && cheapest <= simulation->world->holdings.credits;
}

static bool can_mine(Simulation *simulation) {
    const World *world = simulation->world;
    if (!story_commodity(world->story, "ore") ||
        !ship_is_armed(world->story, holdings_ship(&world->holdings)) ||
        !simulation_seller(simulation, SHOP_COMMODITIES, NULL))
        return false;
    EACH (const System, system, world->story->systems)
        if (system->asteroid_field.per_chunk_range.high >= 1 &&
            simulation_can_reach(simulation, (Spot){system}))
            return true;
    return false;
}

static bool can_take_jobs(Simulation *simulation) {
    const Talker *board = simulation->model->story->jobs.count
                              ? simulation_seller(simulation, SHOP_MISSION_BOARD, NULL)
                              : NULL;
    EACH (const System, system, simulation->model->story->systems)
        EACH (const Site, site, system->sites)
            if (board && site != board->spot.site && site->interiors.count &&
                simulation_can_reach(simulation, (Spot){system, site, site_dock(site)}))
                return true;
    return false;
}

static bool can_earn(Simulation *simulation) {
    const World *world = simulation->world;
    if (!simulation->shops.count || !simulation_can_reach(simulation, (Spot){0})) return false;
    if (can_take_jobs(simulation)) return true;
    if (!convoy_capacity(world->story, &world->holdings)) return false;
    EACH (const Good, good, world->story->commodities)
        if (can_trade_in(simulation, good)) return true;
    return can_mine(simulation);
}

// The cheapest on sale that has that hold and that many berths, or NULL.
static const ShipType *ship_with(Simulation *simulation, int64_t hold, int64_t berths) {
    const ShipType *best = NULL;
    EACH (const ShipType, type, simulation->model->story->ship_types)
        if (type->stats.cargo_capacity >= hold && type->stats.berths >= berths &&
            (!best || type->ware.price < best->ware.price) &&
            simulation_seller(simulation, SHOP_SHIPS, type->id))
            best = type;
    return best;
}

static const Outfit *weapon_on_sale(Simulation *simulation) {
    EACH (const Outfit, outfit, simulation->model->story->outfits)
        if (outfit->slot_type == SLOT_WEAPON &&
            simulation_seller(simulation, SHOP_OUTFITS, outfit->id))
            return outfit;
    return NULL;
}

bool simulation_can_supply(Simulation *simulation, const Var *var) {
    if (!simulation->position.is_rich || !var_is_supply(var)) return false;
    if (var->kind == CONDITION_CARGO)
        return simulation_seller(simulation, SHOP_COMMODITIES, var->id);
    if (var->kind == CONDITION_BERTHS) return simulation_seller(simulation, SHOP_SHIPS, NULL);
    if (var->kind == CONDITION_STOCK)
        return simulation_seller(simulation, SHOP_COMMODITIES, strrchr(var->id, '/') + 1);
    return var->kind != CONDITION_ARMED || weapon_on_sale(simulation);
}

static void conjure(Simulation *simulation, const Var *var, Literal literal, int64_t lack) {
    World *world = simulation->world;
    Holdings *holdings = &world->holdings;
    Ship *ship = holdings_ship(holdings);
    if (var->kind == CONDITION_STOCK || var->kind == CONDITION_PRICE) {
        const MarketGood traded = market_good_at(world, var->id);
        const bool wants_plenty = literal.negated == (var->kind == CONDITION_PRICE);
        traded.stall->stock = !wants_plenty                  ? 0
                              : var->kind == CONDITION_STOCK ? literal.least * STOCK_UNIT
                                                             : 3 * market_usual_stock(traded.place);
    } else if (var->kind == CONDITION_CREDITS) {
        holdings->credits += lack;
    } else if (var->kind == CONDITION_CARGO) {
        lots_add(&world->arena, &ship->hold, (Lot){var->id, lack});
    } else if (var->kind == CONDITION_ARMED) {
        const char *weapon = weapon_on_sale(simulation)->id;
        ship_equip(&world->arena, world->story, ship, (Texts){&weapon, 1, 1});
    } else {
        const ShipType *larger =
            ship_with(simulation, 0, convoy_berths(world->story, holdings) + lack);
        if (larger) ship->type = larger->id;
    }
}

bool simulation_supply(Simulation *simulation, Literal literal) {
    const Var *var = &simulation->model->vars.items[literal.var];
    const bool is_market = var->kind == CONDITION_STOCK || var->kind == CONDITION_PRICE;
    if ((literal.negated && !is_market) || !simulation_can_supply(simulation, var)) return false;

    if (!literal_holds(simulation->world, simulation->model, literal))
        conjure(simulation, var, literal, literal.least - var_value(simulation->world, var));
    return literal_holds(simulation->world, simulation->model, literal);
}

static bool supply(Simulation *simulation, Literal literal) {
    if (!simulation_supply(simulation, literal)) return false;
    simulation_note(simulation, (SolutionStep){STEP_SUPPLY, .supply = literal});
    return true;
}

// Costs of one kind add up, since a reply may spend twice.
static Literal with_costs(const Rule *rule, Literal literal) {
    int64_t cost = 0;
    EACH (const VarWrite, write, rule->writes)
        if (write->var == literal.var && write->change < 0)
            cost = whole_min(cost - write->change, CREDITS_LIMIT);
    literal.least = whole_max(literal.least, cost);
    return literal;
}

// A rich pilot can sell what is in the way, or trade up.
static void supply_room(Simulation *simulation, const Rule *rule) {
    const Story *story = simulation->model->story;
    Holdings *holdings = &simulation->world->holdings;
    int64_t wanted = 0;
    EACH (const Effect, effect, rule->effects)
        if (effect->kind == EFFECT_GIVE_CARGO) wanted += effect->amount;
    if (!wanted) return;
    const ShipType *larger =
        convoy_room(story, holdings) < wanted
            ? ship_with(simulation, convoy_load(holdings) + wanted, convoy_berths(story, holdings))
            : NULL;
    if (larger) holdings_ship(holdings)->type = larger->id;
    const Literal room = {model_find_var(simulation->model, VAR_ROOM, NULL, 0), wanted};
    simulation_note(simulation, (SolutionStep){STEP_SUPPLY, .supply = room});
}

void simulation_supply_for(Simulation *simulation, const Rule *rule) {
    const Model *model = simulation->model;
    if (!simulation->position.is_rich) return;
    supply_room(simulation, rule);
    EACH (const Literals, clause, rule->needs) {
        bool holds = false;
        EACH (const Literal, literal, *clause)
            holds = holds || (!var_is_supply(&model->vars.items[literal->var]) &&
                              literal_holds(simulation->world, model, *literal));
        EACH (const Literal, literal, *clause)
            holds = holds ||
                    supply(simulation, literal->negated ? *literal : with_costs(rule, *literal));
    }
    EACH (const Literal, literal, rule->reads)
        if (model->vars.items[literal->var].kind == CONDITION_BERTHS && !literal->negated &&
            rule->option)
            supply(simulation, *literal);
}

void simulation_update_wealth(Simulation *simulation) {
    Holdings *holdings = &simulation->world->holdings;
    if (!simulation->position.is_rich)
        simulation->position.is_rich = simulation->may_assume && can_earn(simulation);
    if (!simulation->position.is_rich) return;
    holdings->credits = 0;
    EACH (Ship, ship, holdings->ships)
        for (int i = ship->hold.count - 1; i >= 0; i--)
            if (simulation_seller(simulation, SHOP_COMMODITIES, ship->hold.items[i].id))
                LIST_REMOVE(ship->hold, &ship->hold.items[i]);
}

static bool trade(World *world, Command command) {
    const MarketGood traded = market_good_find(world, shop_marketplace(world), command.id);
    const Stall before = traded.stall ? *traded.stall : (Stall){0};
    if (trade_check(world, command).kind) return false;
    trade_run(world, command);
    if (traded.stall) *traded.stall = before;
    return true;
}

// The plot can act between one purchase and the next, which tells only on a poor pilot.
static bool buy_in_turn(World *world, const char *id, int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        world->unsettled |= i > 0;
        if (i) plot_advance(world);
        if (!trade(world, (Command){COMMAND_BUY, id, .count = 1})) return false;
    }
    return true;
}

static bool fit(World *world, const char *id) {
    const Outfit *outfit = story_outfit(world->story, id);
    if (!tally_get(world->holdings.spares, id) &&
        !trade(world, (Command){COMMAND_BUY, id, .count = 1}))
        return false;
    EACH (const Slot, slot, ship_type_of(world->story, holdings_ship(&world->holdings))->slots)
        if (slot_takes(slot, outfit)) return trade(world, (Command){COMMAND_FIT, id, slot->id});
    return false;
}

static bool deal(Simulation *simulation, const Rule *rule) {
    World *world = simulation->world;
    Holdings *holdings = &world->holdings;
    const bool is_rich = simulation->position.is_rich;
    const ShopType type = rule->talker->person->shop.type;
    if (is_rich) holdings->credits = CREDITS_LIMIT / 2;
    switch (rule->kind) {
    case MOVE_BUY: {
        const int64_t lack = rule->amount && (type == SHOP_ITEMS || type == SHOP_COMMODITIES)
                                 ? rule->amount - shop_owned(world, rule->id)
                                 : 1;
        const bool has_one = type == SHOP_SHIPS && holdings_ship(holdings);
        if (type == SHOP_ITEMS && !is_rich && lack > 0)
            return buy_in_turn(world, rule->id, rule->buys_one ? 1 : lack);
        return lack > 0 && !rule->buys_one &&
               trade(world,
                     (Command){has_one ? COMMAND_TRADE_IN : COMMAND_BUY, rule->id, .count = lack});
    }
    case MOVE_SELL: return trade(world, (Command){COMMAND_SELL, rule->id, .count = 1});
    case MOVE_FIT: return fit(world, rule->id);
    case MOVE_DELIVER: {
        const MarketGood traded = market_good_find(world, shop_marketplace(world), rule->id);
        if (!is_rich || !traded.stall || !shop_quote(world, rule->id, -1)) return false;
        traded.stall->sold = whole_max(traded.stall->sold, rule->amount);
        return true;
    }
    default:
        if (ledger_add_credits(ledger_of(world), -holdings_debt(holdings)).kind) return false;
        holdings->arrears = holdings->loans.count = 0;
        game_flag_set(world, FLAG_REPAID_LOAN);
        return true;
    }
}

bool simulation_deal(Simulation *simulation, const Rule *rule) {
    World *world = simulation->world;
    if (!keeper_will_serve(world, rule->talker->person)) return false;
    game_flag_set(world, FLAG_TALKED_TO_ANYONE);
    game_flag_set_about(world, FLAG_TALKED_TO, rule->talker->name);
    plot_advance(world);
    step_up(world, rule->talker);
    const bool done = deal(simulation, rule);
    step_back(simulation);
    if (simulation->position.is_rich) world->holdings.credits = 0;
    return done;
}
