// A captain who gets about and trades by the world's own commands, knowing only what a player
// could.
#pragma once

#include "fixture.h"
#include "world/trade/directory.h"
#include "world/trade/price_memory.h"

// Steps, and deals with any scene or patrol that comes up. False once it is on foot.
bool captain_step(void);
void captain_launch(void);
// By the autopilot, refuelling on the way. With no `site`, it ends in flight.
void captain_fly(const System *system, const Site *site);
// Walks to the port's first shop of that type, or calls it, and opens it. False when there is none.
bool captain_shop(ShopType type);
void captain_sell_all(void);
// Buys and sells one load. Returns the profit.
Credits captain_haul(TradeRun run);
bool captain_visit(Shopfront found);
