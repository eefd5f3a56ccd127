// Buying, selling and refitting at the shop that is open. Prices are whole credits.
#pragma once

#include "world/state/command.h"

// The open shop's keeper, or NULL.
const Person *shop_keeper(const World *world);

void shop_on_opening(World *world);

// Each of the rest needs an open shop.
// The market that it deals in, or NULL when its prices are fixed.
const Marketplace *shop_marketplace(const World *world);
// The ids that it sells or would buy.
Texts shop_wares(Arena *arena, const World *world);
// How many it has to sell. Without a market, there is no end to what it stocks.
int64_t shop_in_stock(const World *world, const char *id);
// What `count` cost in all; or, for a negative count, what they fetch.
Credits shop_quote(const World *world, const char *id, int64_t count);
// For the next unit.
Credits shop_buy_price(const World *world, const char *id);
Credits shop_sell_price(const World *world, const char *id);
// What this shipyard would give for one of the fleet.
Credits shop_ship_value(const World *world, const Ship *ship);
// How many the pilot has that this shop deals in.
int64_t shop_owned(const World *world, const char *id);
// The ids of all such things.
Texts shop_sellable(Arena *arena, const World *world);
// How many the pilot could pay for and carry. At least 1, so that there is something to refuse.
int64_t shop_most_to_buy(const World *world, const char *id);

// The story has acted on this gate. If it tests a market, the trades that opened it cannot be
// undone.
void shop_seal_deals(World *world, const Gate *gate);

Refusal trade_check(const World *world, Command command);
void trade_run(World *world, Command command);
Refusal undo_check(const World *world, Command command);
void undo_run(World *world, Command command);
void close_shop_run(World *world, Command command);
// Whose shop `open_shop` would open, or NULL.
const Person *shop_keeper_at_hand(const World *world);
void shop_open(World *world);

// Of the open shop: what it lists as its own stock today, and whether its market is closed.
Texts shop_stock(Arena *arena, const World *world);
bool shop_is_shut(const World *world);
