#include "world/state/ship.h"

const ShipType *ship_type_of(const Story *story, const Ship *ship) {
    static const ShipType stand_in = {
        .id = "",
        .ware = {.name = TR_LATER("Unknown hull")},
        .stats = {.max_thrust = 0.12,
                  .max_velocity = 3,
                  .rotation_speed = 4,
                  .max_health = 35,
                  .max_energy = 1,
                  .fuel_capacity = 4},
        .size = 14,
    };
    const ShipType *type = ship ? story_ship_type(story, ship->type) : NULL;
    return type ? type : &stand_in;
}

double ship_resale_share(const Story *story, const Ship *ship) {
    static const double WITH_NO_LAW = 0.3;
    if (!ship->is_prize) return 1;
    return story->law.where.file ? story->law.prize_share : WITH_NO_LAW;
}

// Its thrust and turning were for a mass of `before`.
static void weigh_down(ShipStats *stats, double before) {
    static const Range SHARE = {0.35, 1.5};
    const double share = clamp(before / fmax(stats->mass, 1e-3), SHARE.low, SHARE.high);
    stats->max_thrust *= share;
    stats->rotation_speed *= share;
}

ShipStats ship_stats(const Story *story, const Ship *ship) {
    if (!ship) return (ShipStats){0};
    const ShipType *type = ship_type_of(story, ship);
    ShipStats stats = type->stats;
    EACH (const Slot, slot, type->slots) {
        const Outfit *outfit = story_outfit(story, ship_fitted(ship, slot->id));
        if (outfit) ship_stats_add(&stats, &outfit->modifiers);
    }
    ship_stats_limit(&stats, &type->stats);
    if (type->stats.mass > 0) weigh_down(&stats, type->stats.mass);
    return stats;
}

ShipStats ship_laden_stats(const Story *story, const Ship *ship, int64_t freight) {
    ShipStats stats = ship_stats(story, ship);
    const double empty = stats.mass;
    if (!ship || ship_type_of(story, ship)->stats.mass <= 0) return stats;
    stats.mass += (double)whole_min(freight, stats.cargo_capacity);
    EACH (const Lot, lot, ship->hold) {
        const Good *good = story_commodity(story, lot->id);
        stats.mass += (double)lot->count * (good ? good->mass_per_unit : 1);
    }
    weigh_down(&stats, empty);
    return stats;
}

ActiveSystem ship_active_system(const Story *story, const Ship *ship) {
    const ShipType *type = ship_type_of(story, ship);
    EACH (const Slot, slot, type->slots) {
        const Outfit *outfit = story_outfit(story, ship_fitted(ship, slot->id));
        if (outfit && outfit->active) return outfit->active;
    }
    return type->active;
}

int64_t ship_room(const Story *story, const Ship *ship) {
    const int64_t room = ship ? ship_stats(story, ship).cargo_capacity - lots_total(ship->hold) : 0;
    return room > 0 ? room : 0;
}

int ship_fuel(const Story *story, const Ship *ship) {
    return ship ? (int)fmax(0, ship_stats(story, ship).fuel_capacity - ship->fuel_used) : 0;
}

static Fitting *find_fitting(const Ship *ship, const char *slot) {
    for (int i = 0; ship && i < ship->fittings.count; i++)
        if (text_equal(ship->fittings.items[i].id, slot)) return &ship->fittings.items[i];
    return NULL;
}

const char *ship_fitted(const Ship *ship, const char *slot) {
    const Fitting *fitting = find_fitting(ship, slot);
    return fitting ? fitting->outfit : NULL;
}

bool ship_is_armed(const Story *story, const Ship *ship) {
    EACH (const Slot, slot, ship_type_of(story, ship)->slots)
        if (slot->type == SLOT_WEAPON && story_outfit(story, ship_fitted(ship, slot->id)))
            return true;
    return false;
}

bool ship_can_scan(const Story *story, const Ship *ship) {
    EACH (const Slot, slot, ship_type_of(story, ship)->slots) {
        const Outfit *outfit = story_outfit(story, ship_fitted(ship, slot->id));
        if (outfit && outfit->scans) return true;
    }
    return false;
}

void ship_set_fitting(Arena *arena, Ship *ship, const char *slot, const char *outfit) {
    const Fitting *fitting = find_fitting(ship, slot);
    if (fitting) LIST_REMOVE(ship->fittings, fitting);
    if (outfit) *LIST_PUSH(arena, ship->fittings) = (Fitting){slot, outfit};
}

void ship_equip(Arena *arena, const Story *story, Ship *ship, Texts outfits) {
    EACH (const Text, id, outfits) {
        EACH (const Slot, slot, ship_type_of(story, ship)->slots) {
            if (slot->type != story_outfit(story, *id)->slot_type || ship_fitted(ship, slot->id))
                continue;
            ship_set_fitting(arena, ship, slot->id, *id);
            break;
        }
    }
}

int64_t lots_total(Lots lots) {
    int64_t total = 0;
    EACH (const Lot, lot, lots) total += lot->count;
    return total;
}

static Lot *find_lot(Lots lots, const char *commodity) {
    EACH (Lot, lot, lots)
        if (text_equal(lot->id, commodity)) return lot;
    return NULL;
}

Lot lots_find(Lots lots, const char *commodity) {
    const Lot *lot = find_lot(lots, commodity);
    return lot ? *lot : (Lot){.id = commodity};
}

void lots_add(Arena *arena, Lots *lots, Lot lot) {
    Lot *same = find_lot(*lots, lot.id);
    if (same) {
        same->count = whole_min(same->count + lot.count, COUNT_LIMIT);
        same->cost = whole_min(same->cost + lot.cost, CREDITS_LIMIT);
    } else if (lot.count) {
        *LIST_PUSH(arena, *lots) = lot;
    }
}

Lot lot_split(Lot *lot, int64_t count) {
    Lot part = {.id = lot->id, .count = whole_min(count, lot->count)};
    if (!part.count) return part;
    part.cost =
        lot->cost / lot->count * part.count + lot->cost % lot->count * part.count / lot->count;
    lot->cost -= part.cost;
    lot->count -= part.count;
    return part;
}

Lot lots_take(Lots *lots, const char *commodity, int64_t count) {
    Lot *lot = find_lot(*lots, commodity);
    if (!lot) return (Lot){.id = commodity};
    const Lot taken = lot_split(lot, count);
    if (!lot->count) LIST_REMOVE(*lots, lot);
    return taken;
}

Credits lots_worth(const Story *story, Lots lots) {
    double worth = 0;
    EACH (const Lot, lot, lots) {
        const Good *good = story_commodity(story, lot->id);
        if (good) worth += (double)lot->count * (double)good->ware.price;
    }
    return (Credits)fmin(worth, CREDITS_LIMIT);
}
