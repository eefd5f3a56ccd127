// A captain who gets about and trades by the world's own commands, knowing only what a player
// could.
#pragma once

#include "fixture.h"
#include "world/trade/directory.h"
#include "world/trade/price_memory.h"

// Otherwise it runs from hunters.
extern bool captain_pays_amends;

// Steps, and deals with any scene or patrol that comes up. False once it is on foot.
bool captain_step(void);
void captain_launch(void);
// Walks through the wreck that it has boarded, takes all that it can, and leaves.
void captain_search_wreck(void);
// By the autopilot, refuelling on the way. With no `site`, it ends in flight.
void captain_fly(const System *system, const Site *site);
// Walks to the port's first shop of that type, or calls it, and opens it. False when there is none.
bool captain_shop(ShopType type);
void captain_sell_all(void);
// Buys and sells one load. Returns the profit.
Credits captain_haul(TradeRun run);
bool captain_visit(Shopfront found);
