// What a career does with its money: a larger ship, ships for its captains, and its stations'
// stores.
#include "parts.h"
#include "world/commands.h"
#include "world/plot/plot.h"
#include "world/state/gates.h"
#include "world/trade/captains.h"
#include "world/trade/shop.h"
#include "world/trade/ventures.h"

enum { NEARBY = 3, WORKING_CAPITAL = 150, LOW_STORES = 30 }; // jumps; for each unit of hold; days
enum { SMALL_HOLD = 25 };

Credits company_earnings(const World *world) {
    Credits sum = 0;
    EACH (const Stake, stake, world->company.stakes) sum += stake->earned;
    EACH (const Commission, commission, world->company.commissions) sum += commission->earned;
    return sum;
}

// A poor pilot does not insist on a profit, which might take all day. The first tries may only take
// it to where a run starts. It leaves a load for the story alone, and does not haul in a warship.
void make_a_run(Bot *bot) {
    enum { TRIES = 4, WELL_OFF = 15000 };
    const Holdings *holdings = &bot->world->holdings;
    const Credits before = holdings->credits;
    if (holdings->passengers.count && convoy_load(holdings)) return;
    if (before > WELL_OFF && convoy_capacity(bot->world->story, holdings) < SMALL_HOLD) return;
    diary.is_trading = true;
    for (int i = 0; i < TRIES && holdings->credits <= before && bot_is_playing(bot); i++)
        if (before > WELL_OFF || !bot_make_a_run(bot)) bot_earn(bot, holdings->credits + 1);
    bot_clear_the_way(bot);
    diary.is_trading = false;
}

// Once the story is over, there is time to go to any.
static const Talker *nearby_yard(const Bot *bot, const ShipType *type) {
    const Talker *yard = bot_nearest_shop(bot, SHOP_SHIPS, type->id, NULL);
    return yard && (plot_ending(bot->world) || bot_jumps_to(bot, yard->spot) <= NEARBY) ? yard
                                                                                        : NULL;
}

// The largest that is on sale nearby, with at least that hold and those berths.
static const ShipType *best_buy(const Bot *bot, Credits means, int64_t hold, int64_t berths) {
    const ShipType *best = NULL;
    EACH (const ShipType, type, bot->world->story->ship_types) {
        if (type->stats.cargo_capacity < hold || type->stats.berths < berths ||
            type->ware.price + WORKING_CAPITAL * (Credits)type->stats.cargo_capacity > means ||
            !nearby_yard(bot, type))
            continue;
        best = type;
        hold = type->stats.cargo_capacity + 1;
    }
    return best;
}

static void trade_up(Bot *bot) {
    const World *world = bot->world;
    const Ship *ship = holdings_ship(&world->holdings);
    const ShipType *type = best_buy(
        bot, world->holdings.credits + ship_type_of(world->story, ship)->ware.price * 6 / 10,
        convoy_capacity(world->story, &world->holdings) * 3 / 2, 2);
    if (!type) return;
    const Talker *yard = nearby_yard(bot, type);
    bot_open_shop(bot, yard);
    if (!command_check(world, (Command){COMMAND_TRADE_IN, .id = type->id}).kind)
        bot_buy_ship(bot, yard, type->id);
    bot_clear_the_way(bot);
}

static const Ship *spare_hauler(const World *world) {
    EACH (const Ship, ship, world->holdings.ships)
        if (ship_is_spare(world, ship) &&
            ship_stats(world->story, ship).cargo_capacity >= SMALL_HOLD)
            return ship;
    return NULL;
}

static void buy_a_hauler(Bot *bot) {
    const ShipType *type =
        best_buy(bot, whole_min(bot->world->holdings.credits, 90000), SMALL_HOLD, 0);
    if (!type) return;
    bot_open_shop(bot, nearby_yard(bot, type));
    bot_input(bot, "click %s", bot_id(bot, "ware", type->id));
    bot_input(bot, "click @buy_to_store");
    bot_input(bot, "press y");
    bot_clear_the_way(bot);
}

static bool is_supplied(const World *world, const Venture *venture) {
    EACH (const Commission, commission, world->company.commissions)
        if (text_equal(commission->supplies, venture->id)) return true;
    return false;
}

static const Venture *venture_in_want(const World *world) {
    EACH (const Venture, venture, world->story->ventures)
        if (venture_stake(world, venture) && !is_supplied(world, venture) &&
            venture_days_of(world, venture, venture_scarcest(world, venture)) < LOW_STORES)
            return venture;
    return NULL;
}

// A station that is running low comes before the best route.
static void give_orders(Bot *bot, const Captain *captain, const Ship *ship) {
    const World *world = bot->world;
    const Venture *venture = venture_in_want(world);
    const CaptainRoutes routes = captain_routes(&arena, world, captain, ship);
    if (!venture && !routes.count) return;
    const bool is_first = !captain_commission(world, captain->id);
    bot_input(bot, "press 9");
    bot_input(bot, "click %s", bot_id(bot, "captain", captain->id));
    bot_input(bot, "click @orders");
    if (is_first) bot_input(bot, "click %s", bot_id(bot, "ship", ship->id));
    if (venture)
        bot_input(bot, "click %s", bot_id(bot, "supply", venture->id));
    else
        bot_input(bot, "click @route/%s/%s", routes.items[0].from->key, routes.items[0].to->key);
    bot_clear_the_way(bot);
    diary.orders++;
}

void mind_the_business(Bot *bot) {
    const World *world = bot->world;
    if (!holdings_ship(&world->holdings) || !bot_is_playing(bot)) return;
    trade_up(bot);
    EACH (const Captain, captain, world->story->captains) {
        const Commission *commission = captain_commission(world, captain->id);
        if (commission) {
            if (!commission->supplies && (commission->trouble || venture_in_want(world)))
                give_orders(bot, captain, &commission->ship);
        } else if (gate_is_open(world, &captain->gate)) {
            if (!spare_hauler(world)) buy_a_hauler(bot);
            if (spare_hauler(world)) give_orders(bot, captain, spare_hauler(world));
        }
    }
}
