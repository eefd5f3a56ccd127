// The pilot's ships: gaining and parting with them, and choosing which fly. A ship that does not
// fly is in storage, and is at hand in any port.
#pragma once

#include "world/state/command.h"

enum { ESCORT_LIMIT = 4, SHIP_NAME_LIMIT = 30 };

int fleet_escort_count(const Holdings *holdings);

// The new ship becomes the one flown. Cargo moves over, and fitted outfits become spares.
Refusal ledger_add_ship(Ledger ledger, const char *type);
// The same, and the ship that was flown, if any, leaves the fleet.
Refusal ledger_replace_ship(Ledger ledger, const char *type);
Refusal ledger_store_new_ship(Ledger ledger, const char *type, bool is_prize);
// A copy of `ship` joins the convoy, as the last of the holdings' ships.
Refusal ledger_add_escort(Ledger ledger, const Ship *ship);
Refusal ledger_hire(Ledger ledger, const NpcPilot *pilot);
// A copy of `ship` goes into storage.
void ledger_store_ship(Ledger ledger, const Ship *ship);
// Parts with any but the one flown. Its cargo stays, and so do an owned ship's outfits, as spares.
Refusal ledger_remove_ship(Ledger ledger, Ship *ship);

// Pays a day's wages. Whoever cannot be paid leaves.
void fleet_pay_wages(World *world);

// For COMMAND_FLY_SHIP, _ESCORT, _NAME_SHIP and _DISMISS.
Refusal fleet_check(const World *world, Command command);
void fleet_run(World *world, Command command);
