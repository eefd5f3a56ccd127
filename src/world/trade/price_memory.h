// The prices that the pilot has seen or been told, and the runs that they suggest.
#pragma once

#include "world/state/lanes.h"

// Notes the prices of the open shop, if it deals in commodities.
void prices_remember_shop(World *world);
// Notes a market's open prices from afar.
void prices_remember_market(World *world, const Marketplace *place);
// The last day that any price there was learnt, or 0.
int prices_day_seen(const World *world, const System *system, const Site *site);

typedef struct {
    const System *system;
    const Site *site;
    Quote quote;
    int jumps;
} Sighting;

typedef LIST(Sighting) Sightings;

// Everywhere that can be reached where a price for it is known, the best payer first.
Sightings prices_sightings(Arena *arena, const World *world, const RouteMap *route_map,
                           const char *commodity);

// The other port that is known to pay best for any lot aboard, for the days that it takes.
// It has no `system` when none is known.
Sighting prices_best_buyer(Arena *arena, const World *world, const RouteMap *route_map);

// Buying at one port and selling at another, as far as the pilot can tell.
typedef struct {
    const Good *good;
    Sighting from, to; // `to.jumps` counts from the first port
    int64_t count;
    Credits profit;
    int days; // from where the pilot is
} TradeRun;

typedef LIST(TradeRun) TradeRuns;

// For the pilot's hold and credits, by profit a day. There is at most one for each pair of ports.
TradeRuns prices_best_runs(Arena *arena, const World *world);
