#include "world/trade/price_memory.h"

#include <stdlib.h>

#include "world/state/charts.h"
#include "world/state/gates.h"
#include "world/state/market.h"
#include "world/trade/shop.h"

enum { NEAREST_SOURCES = 16 };

static RememberedPort *find(const World *world, const System *system, const Site *site) {
    EACH (RememberedPort, known, world->commerce.remembered_ports)
        if (text_equal(known->site, site->id) && text_equal(known->system, system->id))
            return known;
    return NULL;
}

static Quote *quote_in(const RememberedPort *known, const char *commodity) {
    EACH (Quote, quote, known->quotes)
        if (text_equal(quote->id, commodity)) return quote;
    return NULL;
}

static void note(World *world, const System *system, const Site *site, Quote quote) {
    RememberedPort *known = find(world, system, site);
    if (!known) {
        known = LIST_PUSH(&world->arena, world->commerce.remembered_ports);
        *known = (RememberedPort){system->id, site->id};
    }
    Quote *slot = quote_in(known, quote.id);
    quote.buy = whole_min(quote.buy, CREDITS_LIMIT);
    quote.sell = whole_min(quote.sell, CREDITS_LIMIT);
    *(slot ? slot : LIST_PUSH(&world->arena, known->quotes)) = quote;
}

void prices_remember_shop(World *world) {
    if (shop_keeper(world)->shop.type != SHOP_COMMODITIES || !world_is_in_port(world)) return;
    Arena scratch = {0};
    const Texts ids = shop_wares(&scratch, world);
    EACH (const Text, id, ids)
        note(world, world->system, world->site,
             (Quote){*id, shop_in_stock(world, *id) ? shop_quote(world, *id, 1) : 0,
                     shop_quote(world, *id, -1), world->day});
    if (shop_marketplace(world)) market_at(world, shop_marketplace(world))->visited = true;
    arena_free(&scratch);
}

void prices_remember_market(World *world, const Marketplace *place) {
    chart_system(world, place->system);
    for (int i = 0; i < place->type->dealings.count; i++) {
        const MarketGood good = market_good_nth(world, place, i);
        if (!market_good_is_contraband(good))
            note(world, place->system, place->site,
                 (Quote){good.stall->id, market_good_units(good) ? market_good_quote(good, 1) : 0,
                         market_good_quote(good, -1), world->day});
    }
}

int prices_day_seen(const World *world, const System *system, const Site *site) {
    const RememberedPort *known = find(world, system, site);
    int day = 0;
    for (int i = 0; known && i < known->quotes.count; i++)
        day = (int)whole_max(day, known->quotes.items[i].day);
    return day;
}

// Its `site` is NULL when the story has lost the place, it is shut, or no route leads there.
static Sighting locate(const World *world, const RouteMap *route_map, const RememberedPort *known) {
    const System *system = story_system(world->story, known->system);
    const int jumps = system ? route_map_jumps(route_map, system) : NO_ROUTE;
    const Site *site = jumps == NO_ROUTE ? NULL : system_site(system, known->site);
    const bool is_shut =
        site && (!site_is_there(world, site) || !gate_is_open(world, &site->market.gate));
    return (Sighting){system, is_shut ? NULL : site, .jumps = jumps};
}

// No two are of one site, so the order is the same on every machine.
static int by_place(const Sighting *a, const Sighting *b) {
    if (a->jumps != b->jumps) return a->jumps - b->jumps;
    if (a->system != b->system) return a->system < b->system ? -1 : 1;
    return (a->site > b->site) - (a->site < b->site);
}

static int nearest_first(const void *a, const void *b) {
    return by_place(a, b);
}

static int best_payer_first(const void *a, const void *b) {
    const Credits first = ((const Sighting *)a)->quote.sell;
    const Credits second = ((const Sighting *)b)->quote.sell;
    return first != second ? (first < second) - (first > second) : by_place(a, b);
}

Sightings prices_sightings(Arena *arena, const World *world, const RouteMap *route_map,
                           const char *commodity) {
    Sightings sightings = {0};
    EACH (const RememberedPort, known, world->commerce.remembered_ports) {
        const Quote *quote = quote_in(known, commodity);
        Sighting sighting = quote ? locate(world, route_map, known) : (Sighting){0};
        if (!sighting.site) continue;
        sighting.quote = *quote;
        *LIST_PUSH(arena, sightings) = sighting;
    }
    if (sightings.count)
        qsort(sightings.items, (size_t)sightings.count, sizeof(Sighting), best_payer_first);
    return sightings;
}

// The sum of `count` prices, of which each is `factor` times the last.
static double series(double first, double factor, double count) {
    return factor == 1 ? first * count : first * (maths_power(factor, count) - 1) / (factor - 1);
}

// Without a market, prices do not move.
static double slippage_at(const Site *site) {
    return site->marketplace ? market_slippage(site->marketplace) : 1;
}

// Buys until the hold or the budget gives out, or the two prices would meet.
static void size_run(const World *world, TradeRun *run) {
    const double up = slippage_at(run->from.site);
    const double down = slippage_at(run->to.site);
    const double buy = (double)run->from.quote.buy, sell = (double)run->to.quote.sell;
    const double budget = (double)world->holdings.credits;
    double count = (double)(convoy_capacity(world->story, &world->holdings) -
                            holdings_freight(&world->holdings));
    const double affordable =
        up > 1 ? maths_log(1 + budget * (up - 1) / buy) / maths_log(up) : budget / buy;
    count = fmin(count, affordable);
    if (up * down > 1) count = fmin(count, 1 + maths_log(sell / buy) / maths_log(up * down));
    count = floor(fmax(0, count));
    run->count = (int64_t)count;
    run->profit =
        llround(fmin(series(sell, 1 / down, count) - series(buy, up, count), CREDITS_LIMIT));
}

static TradeRun best_run(const World *world, Sighting from, Sighting to) {
    const RememberedPort *source = find(world, from.system, from.site);
    const RememberedPort *sink = find(world, to.system, to.site);
    const int days = (from.site != world->site) * (1 + from.jumps) + 1 + to.jumps;
    TradeRun best = {0};
    EACH (const Quote, quote, source->quotes) {
        const Quote *other = quote_in(sink, quote->id);
        TradeRun run = {story_commodity(world->story, quote->id), from, to, .days = days};
        if (!run.good || !other || !quote->buy || other->sell <= quote->buy) continue;
        run.from.quote = *quote;
        run.to.quote = *other;
        size_run(world, &run);
        if (run.profit > best.profit) best = run;
    }
    return best;
}

static int best_run_first(const void *a, const void *b) {
    const TradeRun *first = a, *second = b;
    const double lead = (double)first->profit / first->days - (double)second->profit / second->days;
    if (lead != 0) return lead > 0 ? -1 : 1;
    const int order = by_place(&first->from, &second->from);
    return order ? order : by_place(&first->to, &second->to);
}

static Sightings nearest_ports(Arena *arena, const World *world, const System *from) {
    const RouteMap route_map = route_map_from(arena, world, from);
    Sightings ports = {0};
    EACH (const RememberedPort, known, world->commerce.remembered_ports) {
        const Sighting port = locate(world, &route_map, known);
        if (port.site) *LIST_PUSH(arena, ports) = port;
    }
    if (ports.count) qsort(ports.items, (size_t)ports.count, sizeof(Sighting), nearest_first);
    ports.count = (int)whole_min(ports.count, NEAREST_SOURCES);
    return ports;
}

TradeRuns prices_best_runs(Arena *arena, const World *world) {
    TradeRuns runs = {0};
    const Sightings sources = nearest_ports(arena, world, world->system);
    EACH (const Sighting, from, sources) {
        const Sightings sinks = nearest_ports(arena, world, from->system);
        EACH (const Sighting, to, sinks) {
            const TradeRun run =
                to->site == from->site ? (TradeRun){0} : best_run(world, *from, *to);
            if (run.profit > 0) *LIST_PUSH(arena, runs) = run;
        }
    }
    if (runs.count) qsort(runs.items, (size_t)runs.count, sizeof(TradeRun), best_run_first);
    return runs;
}

Sighting prices_best_buyer(Arena *arena, const World *world, const RouteMap *route_map) {
    const Lots load = convoy_cargo(arena, &world->holdings);
    Sighting best = {0};
    double most = 0;
    EACH (const Lot, lot, load) {
        const Sightings known = prices_sightings(arena, world, route_map, lot->id);
        EACH (const Sighting, seen, known) {
            const double rate =
                ((double)seen->quote.sell * (double)lot->count - (double)lot->cost) /
                (seen->jumps + 1);
            if (seen->site == world->site || rate <= most) continue;
            best = *seen;
            most = rate;
        }
    }
    return best;
}
