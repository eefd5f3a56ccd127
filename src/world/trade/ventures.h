// Ports that the pilot has a stake in. One earns while it has stores and is not threatened, and
// neglect only ever stalls it.
#pragma once

#include "world/state/world.h"

const Marketplace *venture_place(const World *world, const Venture *venture);
// NULL until it is the pilot's.
const VentureStage *venture_stage(const World *world, const Venture *venture);
// NULL until it has earned for a day.
Stake *venture_stake(const World *world, const Venture *venture);

// Whether a venture there needs it, and so will not sell it.
bool ventures_keep(const World *world, const Marketplace *place, const char *commodity);
// In thousandths of a unit, with what the pilot has sold there today.
int64_t venture_stores(const World *world, const Venture *venture, const char *commodity);
// The need that will run out first, or NULL when it has none.
const Rate *venture_scarcest(const World *world, const Venture *venture);
int venture_days_of(const World *world, const Venture *venture, const Rate *need);
// Takes into its stores what a captain has brought.
void venture_deliver(World *world, const Venture *venture, Lot lot);

void ventures_pass_day(World *world);
// False while it is stalled or threatened.
bool venture_is_earning(const World *world, const Venture *venture);
// The incident that waits in this system, or NULL.
const char *ventures_threat_here(const World *world);
// The pilot has dealt with that incident, in this system.
void ventures_lift_threat(World *world, const char *incident);
