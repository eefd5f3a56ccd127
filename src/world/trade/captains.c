#include "world/trade/captains.h"

#include <stdlib.h>

#include "world/state/charts.h"
#include "world/state/gates.h"
#include "world/state/havens.h"
#include "world/state/inbox.h"
#include "world/state/lanes.h"
#include "world/state/market.h"
#include "world/trade/fleet.h"
#include "world/trade/price_memory.h"
#include "world/trade/ventures.h"

enum { DAYS_IN_PORT = 6, DAYS_A_JUMP = 3, LONGEST_ROUTE = 4, LOAD_SIZES = 6 };
enum { WORN_OUT_AFTER = 4, STOCKED_DAYS = 240 }; // poor trips; of stores that a supplier aims at
static const double POOR_BELOW = 2;              // credits for each unit of hold
static const double ROBBERY = 0.3,
                    DETERRED = 0.5; // of a system's danger; of that, for an armed ship

Commission *captain_commission(const World *world, const char *captain) {
    EACH (Commission, commission, world->company.commissions)
        if (text_equal(commission->captain, captain)) return commission;
    return NULL;
}

bool ship_is_spare(const World *world, const Ship *ship) {
    return !ship->captain && !ship->escorts && ship != holdings_ship(&world->holdings);
}

static const Marketplace *place_of(const World *world, const char *key) {
    return index_find(&world->story->marketplace_keys, key);
}

static bool is_open_to_us(const World *world, const Marketplace *place) {
    return place && site_open_market(world, place->site) && port_welcomes(world, place->site);
}

static int jumps_between(const World *world, const Marketplace *from, const Marketplace *to) {
    Arena scratch = {0};
    const RouteMap route_map = route_map_from(&scratch, world, from->system);
    const int jumps = route_map_jumps(&route_map, to->system);
    arena_free(&scratch);
    return jumps;
}

static int days_for(const Captain *captain, int jumps) {
    return (int)ceil((DAYS_IN_PORT + DAYS_A_JUMP * jumps) / captain->pace);
}

static double risk_of(const World *world, const Captain *captain, const Ship *ship,
                      const Itinerary *trip) {
    const double exposure =
        ROBBERY * (1 - captain->caution) * (ship_is_armed(world->story, ship) ? DETERRED : 1);
    double safe = 1;
    for (int i = 1; i < trip->hops.count; i++)
        safe *= 1 - exposure * system_danger(world, trip->hops.items[i].system);
    return 1 - safe;
}

typedef struct {
    const Good *good;
    int64_t count;
    Credits profit;
} Load;

static Load best_load(const World *world, const Marketplace *from, const Marketplace *to,
                      int64_t room) {
    Load best = {0};
    for (int i = 0; i < from->type->dealings.count; i++) {
        const MarketGood bought = market_good_nth(world, from, i),
                         sold = market_good_find(world, to, bought.dealing->good->id);
        if (!sold.stall || market_good_is_contraband(bought) || market_good_is_contraband(sold) ||
            market_good_price(sold) <= market_good_price(bought))
            continue;
        for (int size = 1; size <= LOAD_SIZES; size++) {
            const int64_t count = whole_min(room * size / LOAD_SIZES, market_good_units(bought));
            const Credits profit =
                market_good_quote(sold, -count) - market_good_quote(bought, count);
            if (profit > best.profit) best = (Load){bought.dealing->good, count, profit};
        }
    }
    return best;
}

static bool is_worked(const World *world, const Captain *captain, const Marketplace *a,
                      const Marketplace *b) {
    EACH (const Commission, other, world->company.commissions)
        if (!text_equal(other->captain, captain->id) &&
            ((text_equal(other->from, a->key) && text_equal(other->to, b->key)) ||
             (text_equal(other->from, b->key) && text_equal(other->to, a->key))))
            return true;
    return false;
}

static bool is_known_market(const World *world, const Marketplace *place) {
    return prices_day_seen(world, place->system, place->site) && is_open_to_us(world, place);
}

static int by_daily_profit(const void *a, const void *b) {
    const CaptainRoute *first = a, *second = b;
    const double more = (double)second->profit / second->days - (double)first->profit / first->days;
    if (more != 0) return more > 0 ? 1 : -1;
    return first->from != second->from ? first->from->index - second->from->index
                                       : first->to->index - second->to->index;
}

CaptainRoutes captain_routes(Arena *arena, const World *world, const Captain *captain,
                             const Ship *ship) {
    const int64_t room = ship_stats(world->story, ship).cargo_capacity;
    LIST(const Marketplace *) known = {0};
    EACH (const Marketplace, place, world->story->marketplaces)
        if (is_known_market(world, place)) *LIST_PUSH(arena, known) = place;
    CaptainRoutes routes = {0};
    for (int i = 0; i < known.count; i++) {
        const Marketplace *from = known.items[i];
        const RouteMap route_map = route_map_from(arena, world, from->system);
        for (int j = i + 1; j < known.count; j++) {
            const Marketplace *to = known.items[j];
            const int jumps = route_map_jumps(&route_map, to->system);
            if (jumps == NO_ROUTE || jumps > LONGEST_ROUTE || is_worked(world, captain, from, to))
                continue;
            const Load out = best_load(world, from, to, room),
                       back = best_load(world, to, from, room);
            const Itinerary trip = route_map_itinerary(arena, world, &route_map, to->system);
            const Credits profit =
                llround((double)(out.profit + back.profit) * (1 - captain->share));
            if (profit > 0)
                *LIST_PUSH(arena, routes) =
                    (CaptainRoute){.from = from,
                                   .to = to,
                                   .out = out.good,
                                   .back = back.good,
                                   .days = 2 * days_for(captain, jumps),
                                   .profit = profit,
                                   .risk = risk_of(world, captain, ship, &trip)};
        }
    }
    if (routes.count)
        qsort(routes.items, (size_t)routes.count, sizeof(CaptainRoute), by_daily_profit);
    return routes;
}

// The nearest that sells what it needs most, and of those the cheapest.
static const Marketplace *source_for(const World *world, const Venture *venture) {
    Arena scratch = {0};
    const Marketplace *home = venture_place(world, venture), *best = NULL;
    const Rate *need = venture_scarcest(world, venture);
    const RouteMap route_map = route_map_from(&scratch, world, home->system);
    double least = INFINITY;
    EACH (const Marketplace, place, world->story->marketplaces) {
        const int jumps = route_map_jumps(&route_map, place->system);
        const MarketGood good = market_good_find(world, place, need ? need->id : NULL);
        if (place == home || jumps == NO_ROUTE || !good.stall || market_good_is_contraband(good) ||
            !is_open_to_us(world, place))
            continue;
        const double cost = market_good_price(good) * (1 + jumps / 4.0);
        if (cost >= least) continue;
        best = place;
        least = cost;
    }
    arena_free(&scratch);
    return best;
}

static void buy(World *world, Ship *ship, const Marketplace *place, const char *commodity,
                int64_t most) {
    const MarketGood good = market_good_find(world, place, commodity);
    if (!good.stall || market_good_is_contraband(good)) return;
    const int64_t count =
        whole_min(whole_min(most, ship_room(world->story, ship)), market_good_units(good));
    if (count <= 0) return;
    lots_add(&world->arena, &ship->hold,
             (Lot){good.dealing->good->id, count, market_good_quote(good, count)});
    market_good_add(good, -count * STOCK_UNIT);
}

static void load_stores(World *world, Ship *ship, const Marketplace *place,
                        const Venture *venture) {
    const Rate *scarcest = venture_scarcest(world, venture);
    for (int i = 0; i < venture->needs.count; i++) {
        const Rate *need =
            &venture->needs.items[(scarcest - venture->needs.items + i) % venture->needs.count];
        const double wanted = need->amount * (STOCKED_DAYS - venture_days_of(world, venture, need));
        buy(world, ship, place, need->id, llround(fmin(wanted, COUNT_LIMIT)));
    }
}

// Returns the profit. What this market does not deal in is let go at cost.
static Credits unload(World *world, Commission *commission, const Marketplace *place) {
    const Venture *venture = story_venture(world->story, commission->supplies);
    Credits profit = 0;
    EACH (const Lot, lot, commission->ship.hold) {
        const MarketGood good = market_good_find(world, place, lot->id);
        if (!good.stall) continue;
        profit += market_good_quote(good, -lot->count) - lot->cost;
        market_good_add(good, lot->count * STOCK_UNIT);
        if (venture && place == venture_place(world, venture))
            venture_deliver(world, venture, *lot);
    }
    commission->ship.hold.count = 0;
    return profit;
}

static void settle(World *world, Commission *commission, Credits sum) {
    commission->last_trip = (Credits)clamp((double)sum, -CREDITS_LIMIT, CREDITS_LIMIT);
    commission->earned =
        (Credits)clamp((double)commission->earned + (double)sum, -CREDITS_LIMIT, CREDITS_LIMIT);
    if (sum < 0)
        ledger_bill(ledger_of(world), -commission->last_trip);
    else
        world_pay(world, commission->last_trip);
}

// The pilot is told once.
static void set_trouble(World *world, Commission *commission, Trouble trouble) {
    if (trouble && trouble != commission->trouble)
        inbox_post(world, (Message){MESSAGE_CAPTAIN, commission->captain, .nth = (int)trouble});
    commission->trouble = trouble;
}

static void arrive(World *world, const Captain *captain, Commission *commission,
                   const Itinerary *trip) {
    Ship *ship = &commission->ship;
    const Credits fuel = world->story->upkeep.fuel_price * whole_max(0, trip->jumps);
    if (ship->hold.count &&
        random_between(&world->company.random, 0, 1) < risk_of(world, captain, ship, trip)) {
        Credits lost = fuel;
        EACH (const Lot, lot, ship->hold) lost += lot->cost;
        ship->hold.count = 0;
        commission->robberies += commission->robberies < COUNT_LIMIT;
        settle(world, commission, -lost);
        world_notify(world, (Notice){NOTICE_CAPTAIN_ROBBED, captain->name, lost});
        return;
    }
    const Credits profit = unload(world, commission, place_of(world, commission->to)) - fuel;
    const bool is_poor =
        !commission->supplies &&
        (double)profit < POOR_BELOW * ship_stats(world->story, ship).cargo_capacity;
    settle(world, commission, profit > 0 ? llround((double)profit * (1 - captain->share)) : profit);
    commission->poor_trips =
        is_poor ? (int)whole_min(commission->poor_trips + 1, WORN_OUT_AFTER) : 0;
}

// False when there is no way to go.
static bool set_out(World *world, const Captain *captain, Commission *commission,
                    const Marketplace *here, const Marketplace *next) {
    if (!is_open_to_us(world, here) || !is_open_to_us(world, next)) return false;
    const int jumps = jumps_between(world, here, next);
    if (jumps == NO_ROUTE) return false;
    const Venture *venture = story_venture(world->story, commission->supplies);
    if (venture && next == venture_place(world, venture))
        load_stores(world, &commission->ship, here, venture);
    const Load load = best_load(world, here, next, ship_room(world->story, &commission->ship));
    if (load.good) buy(world, &commission->ship, here, load.good->id, load.count);
    commission->from = here->key;
    commission->to = next->key;
    commission->days_left = days_for(captain, jumps);
    return true;
}

// The known market within reach that pays best to go to and come back from, or NULL.
static const Marketplace *best_partner(const World *world, const Captain *captain, const Ship *ship,
                                       const Marketplace *home) {
    Arena scratch = {0};
    const CaptainRoutes routes = captain_routes(&scratch, world, captain, ship);
    const Marketplace *partner = NULL;
    EACH (const CaptainRoute, route, routes)
        if (!partner && (route->from == home || route->to == home))
            partner = route->from == home ? route->to : route->from;
    arena_free(&scratch);
    return partner;
}

// While it is well stocked, they trade from it.
static const Marketplace *next_for_venture(const World *world, const Captain *captain,
                                           const Commission *commission, const Venture *venture) {
    const Marketplace *home = venture_place(world, venture), *partner = NULL;
    const Rate *need = venture_scarcest(world, venture);
    if (!text_equal(commission->to, home->key)) return home;
    if (!need || venture_days_of(world, venture, need) > STOCKED_DAYS / 2)
        partner = best_partner(world, captain, &commission->ship, home);
    return partner ? partner : source_for(world, venture);
}

static void turn_round(World *world, const Captain *captain, Commission *commission) {
    const Marketplace *here = place_of(world, commission->to),
                      *next = place_of(world, commission->from);
    const Venture *venture = story_venture(world->story, commission->supplies);
    if (venture) next = next_for_venture(world, captain, commission, venture);
    if (!set_out(world, captain, commission, here, next))
        set_trouble(world, commission, TROUBLE_NO_WAY);
    else
        set_trouble(world, commission,
                    commission->poor_trips == WORN_OUT_AFTER ? TROUBLE_WORN_OUT : TROUBLE_NONE);
}

static void run_day(World *world, const Captain *captain, Commission *commission) {
    const Marketplace *from = place_of(world, commission->from),
                      *to = place_of(world, commission->to);
    if (commission->days_left == 1 && from && to) {
        Arena scratch = {0};
        const RouteMap route_map = route_map_from(&scratch, world, from->system);
        const Itinerary trip = route_map_itinerary(&scratch, world, &route_map, to->system);
        arrive(world, captain, commission, &trip);
        arena_free(&scratch);
    }
    commission->days_left -= commission->days_left > 0;
    if (!commission->days_left) turn_round(world, captain, commission);
}

void captains_pass_day(World *world) {
    EACH (Commission, commission, world->company.commissions) {
        const Captain *captain = story_captain(world->story, commission->captain);
        if (captain) run_day(world, captain, commission);
    }
}

static bool is_workable(const World *world, const Captain *captain, const Marketplace *from,
                        const Marketplace *to) {
    if (!from || !to || from == to || !is_known_market(world, from) || !is_known_market(world, to))
        return false;
    const int jumps = jumps_between(world, from, to);
    return jumps != NO_ROUTE && jumps <= LONGEST_ROUTE && !is_worked(world, captain, from, to);
}

Refusal commission_check(const World *world, Command command) {
    const Captain *captain = story_captain(world->story, command.id);
    const Ship *ship = holdings_find(&world->holdings, command.ship);
    const Venture *venture = story_venture(world->story, command.venture);
    if (!captain || !gate_is_open(world, &captain->gate)) return refuse_if(true, REFUSAL_NOT_NOW);
    if (!captain_commission(world, captain->id) && !(ship && ship_is_spare(world, ship)))
        return refuse_if(true, REFUSAL_NO_SPARE_SHIP);
    if (venture)
        return refuse_if(!venture_stake(world, venture) || !source_for(world, venture),
                         REFUSAL_NOT_NOW);
    return refuse_if(
        !is_workable(world, captain, place_of(world, command.from), place_of(world, command.to)),
        REFUSAL_NOT_NOW);
}

// It goes back where it came from, at what it cost.
static void return_cargo(World *world, Commission *commission) {
    EACH (const Lot, lot, commission->ship.hold) {
        const MarketGood good = market_good_find(world, place_of(world, commission->from), lot->id);
        if (good.stall) market_good_add(good, lot->count * STOCK_UNIT);
    }
    commission->ship.hold.count = 0;
}

void commission_run(World *world, Command command) {
    const Captain *captain = story_captain(world->story, command.id);
    const Venture *venture = story_venture(world->story, command.venture);
    Commission *commission = captain_commission(world, captain->id);
    if (!commission) {
        Ship *ship = holdings_find(&world->holdings, command.ship);
        commission = LIST_PUSH(&world->arena, world->company.commissions);
        *commission = (Commission){captain->id, *ship};
        LIST_REMOVE(world->holdings.ships, ship);
        world->unsettled = true;
    }
    return_cargo(world, commission);
    commission->poor_trips = 0;
    commission->trouble = TROUBLE_NONE;
    commission->supplies = venture ? venture->id : NULL;
    const Marketplace *first = venture ? source_for(world, venture) : place_of(world, command.from),
                      *second =
                          venture ? venture_place(world, venture) : place_of(world, command.to);
    // They begin as if on the way back, empty, to the first.
    commission->from = second->key;
    commission->to = first->key;
    commission->days_left = days_for(captain, 0);
}

Refusal recall_check(const World *world, Command command) {
    return refuse_if(!captain_commission(world, command.id), REFUSAL_NOT_NOW);
}

void recall_run(World *world, Command command) {
    Commission *commission = captain_commission(world, command.id);
    return_cargo(world, commission);
    ledger_store_ship(ledger_of(world), &commission->ship);
    LIST_REMOVE(world->company.commissions, commission);
    world->unsettled = true;
}
