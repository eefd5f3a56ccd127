#include "world/trade/supply.h"

#include "world/state/charts.h"
#include "world/state/gates.h"
#include "world/state/market.h"
#include "world/trade/news.h"

// Units a day, in a market of size 1. With these a price is halfway back in about ten days.
static const double SMALL_TRADE =
    5.6;                            // what locals bring to an empty stall, or take from a full one
static const double HOME_USE = 1.5; // of what is made here
static const double SMUGGLED_SHARE = 0.5;
static const double STARVED_BELOW = 0.45; // the fill of an input at which output starts to fall
static const double WOBBLE = 0.04;        // the most that chance moves a stock in a day
// Traders haul when two fills differ by more than the gap that pays for the trip.
static const double HAUL_GAP = 0.3, HAUL_RATE = 0.015;
// In a larger story, only the markets that the pilot has been to keep a history.
enum { MARKETS_WITH_HISTORY = 64 };

static void add_units(MarketGood good, double units) {
    market_good_add(good, llround(units * good.place->site->market_size * STOCK_UNIT));
}

static bool is_made(const World *world, MarketGood good) {
    return good.dealing->makes > 0 &&
           (!good.dealing->made_while || gate_is_open(world, good.dealing->made_while));
}

static void produce(const World *world, MarketGood output) {
    const Rates inputs = output.dealing->good->inputs;
    double units = output.dealing->makes * clamp(2 - market_good_fill(output), 0, 1.5);
    double supplied = 1;
    EACH (const Rate, input, inputs) {
        const double fill = market_good_fill(market_good_find(world, output.place, input->id));
        if (input->amount <= 0) continue;
        supplied = fmin(supplied, fill / STARVED_BELOW);
        units = fmin(units, fill * USUAL_STOCK / input->amount);
    }
    units *= supplied;
    EACH (const Rate, input, inputs)
        add_units(market_good_find(world, output.place, input->id), -units * input->amount);
    add_units(output, units);
}

// How much of a shortfall small traders bring in, as a share of the usual.
static double imported_share(const World *world, MarketGood good) {
    if (is_made(world, good)) return 0;
    return market_good_is_contraband(good) ? SMUGGLED_SHARE : 1;
}

static void consume(World *world, MarketGood good) {
    const double fill = market_good_fill(good);

    double brought = good.stall->cut_off ? 0 : SMALL_TRADE * (1 - fill);
    if (brought > 0) brought *= imported_share(world, good);
    const double used =
        (good.dealing->uses + (is_made(world, good) ? HOME_USE : 0)) * fmin(fill, 1.5);
    const double chance = random_between(&world->commerce.random, -WOBBLE, WOBBLE);
    add_units(good, brought - used + chance * fill * USUAL_STOCK);
}

static bool can_be_hauled(MarketGood good) {
    return !good.stall->cut_off && !market_good_is_contraband(good);
}

static void haul(MarketGood a, MarketGood b) {
    const double gap = market_good_fill(a) - market_good_fill(b);
    if (fabs(gap) <= HAUL_GAP || !can_be_hauled(a) || !can_be_hauled(b)) return;
    const MarketGood from = gap > 0 ? a : b;
    const MarketGood to = gap > 0 ? b : a;
    const int64_t smaller = whole_min(market_usual_stock(a.place), market_usual_stock(b.place));
    const int64_t load = llround(fmin(fabs(gap) - HAUL_GAP, 3) * HAUL_RATE * (double)smaller);
    market_good_add(from, -load);
    market_good_add(to, load);
}

// Both markets list their goods in the catalogue's order, so one pass finds those in common.
static void haul_between(const World *world, const Marketplace *a, const Marketplace *b) {
    for (int i = 0, j = 0; i < a->type->dealings.count && j < b->type->dealings.count;) {
        const Good *first = a->type->dealings.items[i].good;
        const Good *second = b->type->dealings.items[j].good;
        if (first == second) haul(market_good_nth(world, a, i), market_good_nth(world, b, j));
        i += first <= second;
        j += second <= first;
    }
}

static bool has_traders(const World *world, const System *system) {
    return system_is_open(world, system) && !system_is_dark(world, system);
}

void supply_haul(World *world) {
    EACH (const Marketplace, place, world->story->marketplaces) {
        EACH (const int, index, place->partners) {
            const Marketplace *partner = &world->story->marketplaces.items[*index];
            if (partner->system == place->system ||
                (has_traders(world, place->system) && has_traders(world, partner->system)))
                haul_between(world, place, partner);
        }
    }
}

static void record_price(World *world, MarketGood good) {
    Prices *history = &good.stall->history;
    while (history->count >= HISTORY_DAYS) LIST_REMOVE(*history, history->items);
    *LIST_PUSH(&world->arena, *history) = llround(fmin(market_good_price(good), CREDITS_LIMIT));
}

static void run_market_day(World *world, const Marketplace *place) {
    const bool keeps_history =
        place->index < MARKETS_WITH_HISTORY || market_at(world, place)->visited;
    for (int i = 0; i < place->type->dealings.count; i++) {
        const MarketGood good = market_good_nth(world, place, i);
        if (keeps_history) record_price(world, good);
        if (is_made(world, good) && !good.stall->halted) produce(world, good);
        consume(world, good);
    }
}

static void run_day(World *world) {
    EACH (const Marketplace, place, world->story->marketplaces) run_market_day(world, place);
    supply_haul(world);
}

void supply_begin(World *world) {
    markets_bind(world);
    for (int day = 0; day < HISTORY_DAYS; day++) run_day(world);
}

void supply_pass_day(World *world) {
    news_pass_day(world);
    run_day(world);
}
