#include "world/state/holdings.h"

Ship *holdings_find(const Holdings *holdings, const char *id) {
    EACH (Ship, ship, holdings->ships)
        if (text_equal(ship->id, id)) return ship;
    return NULL;
}

Ship *holdings_ship(const Holdings *holdings) {
    return holdings_find(holdings, holdings->flown);
}

Ship *holdings_hired(const Holdings *holdings, const char *pilot) {
    EACH (Ship, ship, holdings->ships)
        if (text_equal(ship->captain, pilot)) return ship;
    return NULL;
}

Credits holdings_debt(const Holdings *holdings) {
    Credits debt = holdings->arrears;
    EACH (const Loan, loan, holdings->loans) debt = whole_min(debt + loan->owed, CREDITS_LIMIT);
    return debt;
}

static bool convoy_has(const Holdings *holdings, const Ship *ship) {
    return ship->escorts || text_equal(ship->id, holdings->flown);
}

int64_t holdings_freight(const Holdings *holdings) {
    int64_t freight = 0;
    EACH (const Job, job, holdings->jobs) freight += job->kind == JOB_PASSENGERS ? 0 : job->count;
    return freight;
}

typedef struct {
    int64_t hold, hidden, berths;
} Accommodation;

static Accommodation accommodation(const Story *story, const Holdings *holdings) {
    Accommodation all = {0};
    EACH (const Ship, ship, holdings->ships) {
        if (!convoy_has(holdings, ship)) continue;
        const ShipStats stats = ship_stats(story, ship);
        all = (Accommodation){all.hold + stats.cargo_capacity, all.hidden + stats.hidden_hold,
                              all.berths + stats.berths};
    }
    return all;
}

int64_t convoy_capacity(const Story *story, const Holdings *holdings) {
    return accommodation(story, holdings).hold;
}

int64_t convoy_berths(const Story *story, const Holdings *holdings) {
    return accommodation(story, holdings).berths;
}

int64_t convoy_hidden_hold(const Story *story, const Holdings *holdings) {
    return accommodation(story, holdings).hidden;
}

int64_t convoy_berths_taken(const Story *story, const Holdings *holdings) {
    int64_t taken = 0;
    EACH (const Job, job, holdings->jobs) taken += job->kind == JOB_PASSENGERS ? job->count : 0;
    EACH (const Text, id, holdings->passengers)
        taken += story_passenger(story, *id) ? story_passenger(story, *id)->berths : 0;
    return taken;
}

int64_t convoy_free_berths(const Story *story, const Holdings *holdings) {
    return whole_max(0, convoy_berths(story, holdings) - convoy_berths_taken(story, holdings));
}

int64_t convoy_load(const Holdings *holdings) {
    int64_t load = holdings_freight(holdings);
    EACH (const Ship, ship, holdings->ships) load += lots_total(ship->hold);
    return load;
}

int64_t convoy_room(const Story *story, const Holdings *holdings) {
    return whole_max(0, convoy_capacity(story, holdings) - convoy_load(holdings));
}

Lot convoy_lot(const Holdings *holdings, const char *commodity) {
    Lot all = {.id = commodity};
    EACH (const Ship, ship, holdings->ships) {
        const Lot lot = lots_find(ship->hold, commodity);
        all.count += lot.count;
        all.cost = whole_min(all.cost + lot.cost, CREDITS_LIMIT);
    }
    return all;
}

Lots convoy_cargo(Arena *arena, const Holdings *holdings) {
    Lots cargo = {0};
    EACH (const Ship, ship, holdings->ships)
        EACH (const Lot, lot, ship->hold) lots_add(arena, &cargo, *lot);
    return cargo;
}

Refusal ledger_add_credits(Ledger ledger, Credits amount) {
    Credits *credits = &ledger.holdings->credits;
    if (amount < -*credits) return (Refusal){REFUSAL_CREDITS, .amount = -amount};
    if (amount > CREDITS_LIMIT - *credits) return refuse_if(true, REFUSAL_TOO_RICH);
    *credits += amount;
    return ALLOWED;
}

void ledger_bill(Ledger ledger, Credits amount) {
    Holdings *holdings = ledger.holdings;
    const Credits paid = whole_min(amount, holdings->credits);
    holdings->credits -= paid;
    holdings->arrears = whole_min(holdings->arrears + amount - paid, CREDITS_LIMIT);
}

static Refusal add_count(Ledger ledger, Tallies *tallies, NameKind kind, const char *id,
                         int64_t count) {
    const int64_t after = tally_get(*tallies, id) + count;
    if (after < 0) return (Refusal){REFUSAL_LACKS, -count, story_ware_name(ledger.story, kind, id)};
    if (after > COUNT_LIMIT) return refuse_if(true, REFUSAL_TOO_MANY);
    tally_set(ledger.arena, tallies, id, after);
    return ALLOWED;
}

Refusal ledger_add_item(Ledger ledger, const char *item, int64_t count) {
    return add_count(ledger, &ledger.holdings->items, NAME_ITEM, item, count);
}

Refusal ledger_add_spare(Ledger ledger, const char *outfit, int64_t count) {
    return add_count(ledger, &ledger.holdings->spares, NAME_OUTFIT, outfit, count);
}

static void stow(Ledger ledger, Ship *ship, Lot *lot) {
    lots_add(ledger.arena, &ship->hold, lot_split(lot, ship_room(ledger.story, ship)));
}

// The ship that is flown fills first and empties last, since an escort is more easily lost.
Refusal ledger_load(Ledger ledger, Lot lot) {
    Ship *flown = holdings_ship(ledger.holdings);
    if (!flown) return refuse_if(true, REFUSAL_NO_SHIP);
    if (lot.count > convoy_room(ledger.story, ledger.holdings))
        return refuse_if(true, REFUSAL_HOLD_FULL);
    stow(ledger, flown, &lot);
    EACH (Ship, ship, ledger.holdings->ships)
        if (ship->escorts) stow(ledger, ship, &lot);
    return ALLOWED;
}

Refusal ledger_unload(Ledger ledger, const char *commodity, int64_t count) {
    Ship *flown = holdings_ship(ledger.holdings);
    if (!flown || convoy_lot(ledger.holdings, commodity).count < count)
        return (Refusal){REFUSAL_LACKS, count,
                         story_ware_name(ledger.story, NAME_COMMODITY, commodity)};
    EACH (Ship, ship, ledger.holdings->ships)
        if (ship != flown) count -= lots_take(&ship->hold, commodity, count).count;
    lots_take(&flown->hold, commodity, count);
    return ALLOWED;
}

Refusal ledger_board(Ledger ledger, const Passenger *passenger) {
    if (texts_has(ledger.holdings->passengers, passenger->id)) return ALLOWED;
    if (!holdings_ship(ledger.holdings)) return refuse_if(true, REFUSAL_NO_SHIP);
    if (passenger->berths > convoy_free_berths(ledger.story, ledger.holdings))
        return (Refusal){REFUSAL_BERTHS, .amount = passenger->berths};
    texts_add(ledger.arena, &ledger.holdings->passengers, passenger->id);
    return ALLOWED;
}

Refusal ledger_repack(Ledger ledger) {
    if (convoy_berths_taken(ledger.story, ledger.holdings) >
        convoy_berths(ledger.story, ledger.holdings))
        return refuse_if(true, REFUSAL_PASSENGERS_STRANDED);
    const int64_t over =
        convoy_load(ledger.holdings) - convoy_capacity(ledger.story, ledger.holdings);
    if (over > 0) return (Refusal){REFUSAL_CARGO_STRANDED, .amount = over};
    Arena scratch = {0};
    const Lots cargo = convoy_cargo(&scratch, ledger.holdings);
    EACH (Ship, ship, ledger.holdings->ships) ship->hold.count = 0;
    EACH (const Lot, lot, cargo) ledger_load(ledger, *lot);
    arena_free(&scratch);
    return ALLOWED;
}

Refusal ledger_borrow(Ledger ledger, Credits amount) {
    const LoanOffer *offer = &ledger.story->loan;
    if (ledger.holdings->loans.count >= offer->max_active)
        return refuse_if(true, REFUSAL_LOAN_LIMIT);
    if (amount > CREDITS_LIMIT - holdings_debt(ledger.holdings))
        return refuse_if(true, REFUSAL_TOO_RICH);
    const Refusal refusal = ledger_add_credits(ledger, amount);
    if (!refusal.kind)
        *LIST_PUSH(ledger.arena, ledger.holdings->loans) = (Loan){offer->lender, amount};
    return refusal;
}

Refusal ledger_fit(Ledger ledger, const char *slot_id, const char *outfit_id) {
    Ship *ship = holdings_ship(ledger.holdings);
    if (!ship) return refuse_if(true, REFUSAL_NO_SHIP);
    const Slot *slot = ship_type_slot(ship_type_of(ledger.story, ship), slot_id);
    const Outfit *outfit = story_outfit(ledger.story, outfit_id);
    const char *removed = ship_fitted(ship, slot_id);
    if (!slot || (!outfit_id && !removed)) return refuse_if(true, REFUSAL_EMPTY_SLOT);
    if (outfit_id && (!outfit || !tally_get(ledger.holdings->spares, outfit_id)))
        return (Refusal){REFUSAL_LACKS, 1, story_ware_name(ledger.story, NAME_OUTFIT, outfit_id)};
    if (outfit && outfit->slot_type != slot->type)
        return (Refusal){REFUSAL_WRONG_SLOT, .name = slot_type_names[outfit->slot_type]};
    if (outfit && !slot_takes(slot, outfit))
        return (Refusal){REFUSAL_SLOT_TOO_SMALL, .amount = outfit->size};

    const ShipStats before = ship_stats(ledger.story, ship);
    ship_set_fitting(ledger.arena, ship, slot->id, outfit_id);
    const ShipStats after = ship_stats(ledger.story, ship);
    const bool shrinks =
        after.cargo_capacity < before.cargo_capacity || after.berths < before.berths;
    const Refusal refusal = shrinks ? ledger_repack(ledger) : ALLOWED;
    if (refusal.kind) {
        ship_set_fitting(ledger.arena, ship, slot->id, removed);
        return refusal;
    }
    if (outfit_id) ledger_add_spare(ledger, outfit_id, -1);
    if (removed) ledger_add_spare(ledger, removed, 1);
    return ALLOWED;
}

Credits convoy_worth(const Story *story, const Holdings *holdings) {
    double worth = 0;
    EACH (const Ship, ship, holdings->ships) worth += (double)lots_worth(story, ship->hold);
    EACH (const Job, job, holdings->jobs)
        if (job->kind != JOB_PASSENGERS && job->count) worth += (double)job->pay;
    return (Credits)fmin(worth, CREDITS_LIMIT);
}

Credits holdings_scale_pay(const Story *story, const Holdings *holdings, double sum) {
    const double cost = (double)ship_type_of(story, holdings_ship(holdings))->ware.price;
    if (story->pay_ship_cost) sum *= sqrt(fmax(1, cost / (double)story->pay_ship_cost));
    return llround(fmin(sum, CREDITS_LIMIT));
}
