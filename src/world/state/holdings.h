// All that the pilot owns and owes. The convoy is the ship that is flown and its escorts, and their
// holds count as one.
//
// Whatever can be refused goes through a ledger. To learn whether a series of changes would go
// through, make them on a trial ledger, which writes to a copy. Only what passed its trial is done
// for real.
#pragma once

#include "world/state/commerce.h"
#include "world/state/refusal.h"
#include "world/state/ship.h"

typedef struct {
    const char *lender;
    Credits owed;
} Loan;

// An outfit bought since the last launch, which can be returned for what was paid.
typedef struct {
    const char *outfit;
    Credits paid;
} Receipt;

// Someone who was rescued, and pays at the next port.
typedef struct {
    const char *name, *faction;
    Credits fare;
} Survivor;

typedef struct {
    Credits credits;
    Credits arrears; // bills that could not be paid when they fell due
    LIST(Loan) loans;
    Credits overdue; // the part of those that has fallen due
    LIST(Ship) ships;
    const char *flown; // a ship's id, or NULL
    Tallies items, spares;
    LIST(Receipt) receipts;
    LIST(Survivor) survivors;
    Texts passengers; // the story's own, sorted
    Jobs jobs;        // their freight and passengers take up room
} Holdings;

// Each gives NULL when there is none.
Ship *holdings_ship(const Holdings *holdings); // the one that is flown
Ship *holdings_find(const Holdings *holdings, const char *id);
Ship *holdings_hired(const Holdings *holdings, const char *pilot);
Credits holdings_debt(const Holdings *holdings);
// The units that jobs have in the hold. They count in the convoy's load, but not as its cargo.
int64_t holdings_freight(const Holdings *holdings);

int64_t convoy_capacity(const Story *story, const Holdings *holdings);
int64_t convoy_load(const Holdings *holdings);
int64_t convoy_room(const Story *story, const Holdings *holdings);
int64_t convoy_berths(const Story *story, const Holdings *holdings);
int64_t convoy_berths_taken(const Story *story, const Holdings *holdings);
int64_t convoy_free_berths(const Story *story, const Holdings *holdings);
int64_t convoy_hidden_hold(const Story *story, const Holdings *holdings);
Lot convoy_lot(const Holdings *holdings, const char *commodity);
Lots convoy_cargo(Arena *arena, const Holdings *holdings);

// It keeps the ids that it is given, so they must last as long as the holdings.
typedef struct {
    Arena *arena;
    const Story *story;
    Holdings *holdings;
} Ledger;

// A negative amount takes away.
Refusal ledger_add_credits(Ledger ledger, Credits amount);
// Never refused: what cannot be paid becomes arrears.
void ledger_bill(Ledger ledger, Credits amount);
Refusal ledger_add_item(Ledger ledger, const char *item, int64_t count);
Refusal ledger_add_spare(Ledger ledger, const char *outfit, int64_t count);
Refusal ledger_load(Ledger ledger, Lot lot);
Refusal ledger_unload(Ledger ledger, const char *commodity, int64_t count);
Refusal ledger_board(Ledger ledger, const Passenger *passenger);
// After the convoy or its holds have changed: moves all cargo into the convoy, if that and the
// passengers fit.
Refusal ledger_repack(Ledger ledger);
Refusal ledger_borrow(Ledger ledger, Credits amount);
// Puts a spare in a slot, or for NULL empties it. What was there becomes a spare.
Refusal ledger_fit(Ledger ledger, const char *slot, const char *outfit);

// At base prices, with jobs' freight at what they pay.
Credits convoy_worth(const Story *story, const Holdings *holdings);
// What a sum that the story wrote for its usual ship comes to, for the one that is flown.
Credits holdings_scale_pay(const Story *story, const Holdings *holdings, double sum);
