// A market prices one site's commodities from their stock, unit by unit. Prices are whole credits.
#pragma once

#include "world/world.h"

enum { STOCK_UNIT = 1000, USUAL_STOCK = 160, HISTORY_DAYS = 30 };

// A stall, with what the story says of it. `stall` is NULL when there is no such thing.
typedef struct {
    Stall *stall;
    const Dealing *dealing;
    const Marketplace *place;
} Counter;

Market *market_at(const World *world, const Marketplace *place);
Counter counter_nth(const World *world, const Marketplace *place, int nth);
// `place` may be NULL.
Counter counter_find(const World *world, const Marketplace *place, const char *commodity);
// From "SYSTEM/SITE/COMMODITY".
Counter counter_at(const World *world, const char *address);

// In thousandths of a unit.
int64_t market_usual_stock(const Marketplace *place);
// Its stock as a share of the usual, and in whole units.
double counter_fill(Counter counter);
int64_t counter_units(Counter counter);
bool counter_is_contraband(Counter counter);
// Halfway between what it asks and what it pays, before rounding.
double counter_price(Counter counter);
// What `count` units cost in all; or, for a negative count, what they fetch. Each unit moves the
// price of the next, and a total past the limit of credits is given as just past it.
Credits counter_quote(Counter counter, int64_t count);
// How many of `most` units a purse will pay for.
int64_t counter_affordable(Counter counter, Credits purse, int64_t most);
// The factor by which buying one unit there raises the price.
double market_slippage(const Marketplace *place);
// Stops at an empty stall.
void counter_add(Counter counter, int64_t thousandths);

// Gives the world a market for each of the story's, keeping the stock of those that it has.
void markets_bind(World *world);
