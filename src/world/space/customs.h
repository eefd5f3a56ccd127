// Smuggling. A patrol of a faction that bans goods scans a ship that stays within its reach, once
// in each visit to a system. What the hidden holds cannot cover, it finds.
#pragma once

#include "world/state/command.h"

#define SCAN_REACH 380.0
enum { SCAN_STEPS = 2 * STEPS_PER_SECOND };

// Whether that ship would scan the pilot if they came near.
bool customs_would_scan(const World *world, const Vessel *vessel);
// What a scan by that faction would find.
Lots customs_exposed(Arena *arena, const World *world, const Faction *faction);
// What it costs, for the patrol that has caught the pilot.
Credits customs_price(const World *world, Plea plea);
void customs_step(World *world);
// For a pilot who heaves to.
void customs_scan_now(World *world, const Vessel *scanner);
// In a story with `law`, the port may search the ship.
void customs_on_docking(World *world, const Site *site);
// Lets the pilot go if the patrol that caught them is no longer in the story.
void customs_bind(World *world);

Refusal plea_check(const World *world, Command command);
void plea_run(World *world, Command command);
