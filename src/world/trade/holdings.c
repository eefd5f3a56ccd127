#include "world/trade/holdings.h"

#include "world/world.h"

enum { FLEET_LIMIT = 1000 };

// No outfit takes a ship below these, though a story may build one that starts lower.
static const ShipStats LEAST = {
    .max_thrust = 0.07, .max_velocity = 1.6, .rotation_speed = 0.8, .max_health = 1};

static Ship *flown_ship(const Holdings *holdings) {
    EACH (Ship, ship, holdings->ships)
        if (text_equal(ship->id, holdings->flown)) return ship;
    return NULL;
}

const Ship *holdings_ship(const Holdings *holdings) {
    return flown_ship(holdings);
}

Credits holdings_debt(const Holdings *holdings) {
    Credits debt = 0;
    EACH (const Loan, loan, holdings->loans)
        debt = loan->owed > CREDITS_LIMIT - debt ? CREDITS_LIMIT : debt + loan->owed;
    return debt;
}

const ShipType *ship_type_of(const Story *story, const Ship *ship) {
    static const ShipType stand_in = {
        .id = "",
        .ware = {.name = "Unknown hull"},
        .stats = {.max_thrust = 0.12, .max_velocity = 3, .rotation_speed = 4, .max_health = 35},
        .size = 14,
    };
    const ShipType *type = story_ship_type(story, ship->type);
    return type ? type : &stand_in;
}

ShipStats ship_stats(const Story *story, const Ship *ship) {
    if (!ship) return (ShipStats){0};
    const ShipType *type = ship_type_of(story, ship);
    const ShipStats base = type->stats;
    ShipStats stats = base;
    double capacity = base.cargo_capacity;
    EACH (const Slot, slot, type->slots) {
        const Outfit *outfit = story_outfit(story, ship_fitted(ship, slot->id));
        if (!outfit) continue;
        stats.max_thrust += outfit->modifiers.max_thrust;
        stats.max_velocity += outfit->modifiers.max_velocity;
        stats.rotation_speed += outfit->modifiers.rotation_speed;
        stats.max_health += outfit->modifiers.max_health;
        capacity += outfit->modifiers.cargo_capacity;
    }
    stats.max_thrust = fmax(stats.max_thrust, fmin(base.max_thrust, LEAST.max_thrust));
    stats.max_velocity = fmax(stats.max_velocity, fmin(base.max_velocity, LEAST.max_velocity));
    stats.rotation_speed =
        fmax(stats.rotation_speed, fmin(base.rotation_speed, LEAST.rotation_speed));
    stats.max_health = fmax(stats.max_health, LEAST.max_health);
    stats.cargo_capacity = (int)clamp(capacity, 0, COUNT_LIMIT);
    return stats;
}

int64_t ship_load(const Ship *ship) {
    int64_t load = 0;
    for (int i = 0; ship && i < ship->hold.count; i++) load += ship->hold.items[i].count;
    return load;
}

int64_t ship_room(const Story *story, const Ship *ship) {
    const int64_t room = ship_stats(story, ship).cargo_capacity - ship_load(ship);
    return room > 0 ? room : 0;
}

static Lot *find_lot(const Ship *ship, const char *commodity) {
    for (int i = 0; ship && i < ship->hold.count; i++)
        if (text_equal(ship->hold.items[i].id, commodity)) return &ship->hold.items[i];
    return NULL;
}

Lot ship_lot(const Ship *ship, const char *commodity) {
    const Lot *lot = find_lot(ship, commodity);
    return lot ? *lot : (Lot){.id = commodity};
}

static Fitting *find_fitting(const Ship *ship, const char *slot) {
    EACH (Fitting, fitting, ship->fittings)
        if (text_equal(fitting->id, slot)) return fitting;
    return NULL;
}

const char *ship_fitted(const Ship *ship, const char *slot) {
    const Fitting *fitting = find_fitting(ship, slot);
    return fitting ? fitting->outfit : NULL;
}

Ledger ledger_of(World *world) {
    return (Ledger){&world->arena, world->story, &world->holdings};
}

Ledger ledger_trial(Arena *scratch, const World *world) {
    Holdings *copy = arena_copy(scratch, &world->holdings, sizeof *copy);
    LIST_UNSHARE(scratch, copy->loans);
    LIST_UNSHARE(scratch, copy->ships);
    LIST_UNSHARE(scratch, copy->items);
    LIST_UNSHARE(scratch, copy->spares);
    LIST_UNSHARE(scratch, copy->receipts);
    EACH (Ship, ship, copy->ships) {
        LIST_UNSHARE(scratch, ship->fittings);
        LIST_UNSHARE(scratch, ship->hold);
    }
    return (Ledger){scratch, world->story, copy};
}

Refusal ledger_add_credits(Ledger ledger, Credits amount) {
    Credits *credits = &ledger.holdings->credits;
    if (amount < -*credits) return (Refusal){REFUSAL_CREDITS, .amount = -amount};
    if (amount > CREDITS_LIMIT - *credits) return refuse_if(true, REFUSAL_TOO_RICH);
    *credits += amount;
    return ALLOWED;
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

Refusal ledger_load(Ledger ledger, Lot lot) {
    Ship *ship = flown_ship(ledger.holdings);
    if (!ship) return refuse_if(true, REFUSAL_NO_SHIP);
    if (lot.count > ship_room(ledger.story, ship)) return refuse_if(true, REFUSAL_HOLD_FULL);
    Lot *aboard = find_lot(ship, lot.id);
    if (aboard) {
        aboard->count += lot.count;
        aboard->cost =
            lot.cost > CREDITS_LIMIT - aboard->cost ? CREDITS_LIMIT : aboard->cost + lot.cost;
    } else if (lot.count) {
        *LIST_PUSH(ledger.arena, ship->hold) = lot;
    }
    return ALLOWED;
}

Refusal ledger_unload(Ledger ledger, const char *commodity, int64_t count) {
    Ship *ship = flown_ship(ledger.holdings);
    Lot *lot = find_lot(ship, commodity);
    if (!ship || !lot || lot->count < count)
        return (Refusal){REFUSAL_LACKS, count,
                         story_ware_name(ledger.story, NAME_COMMODITY, commodity)};
    lot->cost -= lot->cost / lot->count * count + lot->cost % lot->count * count / lot->count;
    lot->count -= count;
    if (!lot->count) LIST_REMOVE(ship->hold, lot);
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

static Refusal check_cargo_fits(int64_t load, int capacity) {
    return load > capacity ? (Refusal){REFUSAL_CARGO_STRANDED, .amount = load - capacity} : ALLOWED;
}

static bool has_ship(const Holdings *holdings, const char *id) {
    EACH (const Ship, ship, holdings->ships)
        if (text_equal(ship->id, id)) return true;
    return false;
}

Refusal ledger_add_ship(Ledger ledger, const char *type) {
    Holdings *holdings = ledger.holdings;
    Ship *old = flown_ship(holdings);
    Ship ship = {.type = type, .name = story_ware_name(ledger.story, NAME_SHIP_TYPE, type)};
    if (holdings->ships.count >= FLEET_LIMIT) return refuse_if(true, REFUSAL_TOO_MANY);
    const Refusal refusal =
        check_cargo_fits(ship_load(old), ship_stats(ledger.story, &ship).cargo_capacity);
    if (refusal.kind) return refusal;
    if (old) {
        EACH (const Lot, lot, old->hold) *LIST_PUSH(ledger.arena, ship.hold) = *lot;
        EACH (const Fitting, fitting, old->fittings) ledger_add_spare(ledger, fitting->outfit, 1);
        old->hold.count = old->fittings.count = 0;
    }
    for (int number = holdings->ships.count + 1; !ship.id || has_ship(holdings, ship.id); number++)
        ship.id = text_format(ledger.arena, "ship-%d", number);
    *LIST_PUSH(ledger.arena, holdings->ships) = ship;
    holdings->flown = ship.id;
    return ALLOWED;
}

static int capacity_of(const Story *story, const char *outfit) {
    return story_outfit(story, outfit) ? story_outfit(story, outfit)->modifiers.cargo_capacity : 0;
}

static void set_fitting(Arena *arena, Ship *ship, const char *slot, const char *outfit) {
    const Fitting *fitting = find_fitting(ship, slot);
    if (fitting) LIST_REMOVE(ship->fittings, fitting);
    if (outfit) *LIST_PUSH(arena, ship->fittings) = (Fitting){slot, outfit};
}

Refusal ledger_fit(Ledger ledger, const char *slot_id, const char *outfit_id) {
    Ship *ship = flown_ship(ledger.holdings);
    if (!ship) return refuse_if(true, REFUSAL_NO_SHIP);
    const Slot *slot = ship_type_slot(ship_type_of(ledger.story, ship), slot_id);
    const Outfit *outfit = story_outfit(ledger.story, outfit_id);
    const char *removed = ship_fitted(ship, slot_id);
    if (!slot || (!outfit_id && !removed)) return refuse_if(true, REFUSAL_EMPTY_SLOT);
    if (outfit_id && (!outfit || !tally_get(ledger.holdings->spares, outfit_id)))
        return (Refusal){REFUSAL_LACKS, 1, story_ware_name(ledger.story, NAME_OUTFIT, outfit_id)};
    if (outfit && outfit->slot_type != slot->type)
        return (Refusal){REFUSAL_WRONG_SLOT, .name = slot_type_names[outfit->slot_type]};

    set_fitting(ledger.arena, ship, slot->id, outfit_id);
    if (capacity_of(ledger.story, outfit_id) < capacity_of(ledger.story, removed)) {
        const Refusal refusal =
            check_cargo_fits(ship_load(ship), ship_stats(ledger.story, ship).cargo_capacity);
        if (refusal.kind) {
            set_fitting(ledger.arena, ship, slot->id, removed);
            return refusal;
        }
    }
    if (outfit_id) ledger_add_spare(ledger, outfit_id, -1);
    if (removed) ledger_add_spare(ledger, removed, 1);
    return ALLOWED;
}
