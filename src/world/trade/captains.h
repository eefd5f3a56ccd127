// Captains fly the pilot's spare ships between two markets, or keep a venture in stores. They deal
// in the same stock as the pilot, more slowly, and keep a share.
#pragma once

#include "world/state/command.h"
#include "world/state/world.h"

// NULL while they have no ship.
Commission *captain_commission(const World *world, const char *captain);
// Whether it is the pilot's own, and in storage.
bool ship_is_spare(const World *world, const Ship *ship);

typedef struct {
    const Marketplace *from, *to;
    const Good *out, *back; // either may be NULL
    int days;               // there and back
    Credits profit;         // the pilot's part of that, at today's prices
    double risk;            // of a robbery, each way
} CaptainRoute;

typedef LIST(CaptainRoute) CaptainRoutes;

// Between markets whose prices the pilot has learnt, and that no other captain works. The best for
// its days comes first.
CaptainRoutes captain_routes(Arena *arena, const World *world, const Captain *captain,
                             const Ship *ship);

void captains_pass_day(World *world);

// For COMMAND_COMMISSION and COMMAND_RECALL.
Refusal commission_check(const World *world, Command command);
void commission_run(World *world, Command command);
Refusal recall_check(const World *world, Command command);
void recall_run(World *world, Command command);
