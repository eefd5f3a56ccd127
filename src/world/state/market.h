// A market prices one site's commodities from their stock, unit by unit. Prices are whole credits.
#pragma once

#include "world/state/world.h"

enum { STOCK_UNIT = 1000, USUAL_STOCK = 160, HISTORY_DAYS = 30 };

// A stall, with what the story says of it. `stall` is NULL when there is no such thing.
typedef struct {
    Stall *stall;
    const Dealing *dealing;
    const Marketplace *place;
} MarketGood;

Market *market_at(const World *world, const Marketplace *place);
MarketGood market_good_nth(const World *world, const Marketplace *place, int nth);
// `place` may be NULL.
MarketGood market_good_find(const World *world, const Marketplace *place, const char *commodity);
// From "SYSTEM/SITE/COMMODITY".
MarketGood market_good_at(const World *world, const char *address);

// In thousandths of a unit.
int64_t market_usual_stock(const Marketplace *place);
// Its stock as a share of the usual, and in whole units.
double market_good_fill(MarketGood good);
int64_t market_good_units(MarketGood good);
bool market_good_is_contraband(MarketGood good);
// Halfway between what it asks and what it pays, before rounding.
double market_good_price(MarketGood good);
// What `count` units cost in all; or, for a negative count, what they fetch. Each unit moves the
// price of the next, and a total past the limit of credits is given as just past it.
Credits market_good_quote(MarketGood good, int64_t count);
// How many of `most` units a budget will pay for.
int64_t market_good_affordable(MarketGood good, Credits budget, int64_t most);
// The factor by which buying one unit there raises the price.
double market_slippage(const Marketplace *place);
// Stops at an empty stall.
void market_good_add(MarketGood good, int64_t thousandths);

// Gives the world a market for each of the story's, keeping the stock of those that it has.
void markets_bind(World *world);
bool news_is_happening(const World *world, const char *id);
