// All that the pilot owns and owes.
//
// Every change goes through a ledger, and is made whole or refused. To learn whether a series of
// changes would go through, make them on a trial ledger, which writes to a copy.
#pragma once

#include "story/story.h"
#include "world/refusal.h"

// Cargo remembers what it cost, in all.
typedef struct {
    const char *id;
    int64_t count;
    Credits cost;
} Lot;

typedef struct {
    const char *id; // the slot's
    const char *outfit;
} Fitting;

typedef struct {
    const char *id, *name, *type;
    double damage; // to its hull
    LIST(Fitting) fittings;
    LIST(Lot) hold;
} Ship;

typedef struct {
    const char *lender;
    Credits owed;
} Loan;

// An outfit bought since the last launch, which can be returned for what was paid.
typedef struct {
    const char *outfit;
    Credits paid;
} Receipt;

typedef struct {
    Credits credits;
    LIST(Loan) loans;
    LIST(Ship) ships;
    const char *flown; // a ship's id, or NULL
    Tallies items, spares;
    LIST(Receipt) receipts;
} Holdings;

// The ship that is flown, or NULL.
const Ship *holdings_ship(const Holdings *holdings);
Credits holdings_debt(const Holdings *holdings);

// A plain stand-in when the story has lost the type.
const ShipType *ship_type_of(const Story *story, const Ship *ship);
// Each takes NULL for no ship, which has nothing and holds nothing.
ShipStats ship_stats(const Story *story, const Ship *ship);
int64_t ship_load(const Ship *ship);
int64_t ship_room(const Story *story, const Ship *ship);
Lot ship_lot(const Ship *ship, const char *commodity);
// The id of what is in a slot, or NULL.
const char *ship_fitted(const Ship *ship, const char *slot);

// It keeps the ids that it is given, so they must last as long as the holdings.
typedef struct {
    Arena *arena;
    const Story *story;
    Holdings *holdings;
} Ledger;

struct World;
Ledger ledger_of(struct World *world);
Ledger ledger_trial(Arena *scratch, const struct World *world);

// A negative amount takes away.
Refusal ledger_add_credits(Ledger ledger, Credits amount);
Refusal ledger_add_item(Ledger ledger, const char *item, int64_t count);
Refusal ledger_add_spare(Ledger ledger, const char *outfit, int64_t count);
Refusal ledger_load(Ledger ledger, Lot lot);
Refusal ledger_unload(Ledger ledger, const char *commodity, int64_t count);
Refusal ledger_borrow(Ledger ledger, Credits amount);
// The new ship becomes the one flown. Cargo moves over, and fitted outfits become spares.
Refusal ledger_add_ship(Ledger ledger, const char *type);
// Puts a spare in a slot, or for NULL empties it. What was there becomes a spare.
Refusal ledger_fit(Ledger ledger, const char *slot, const char *outfit);
