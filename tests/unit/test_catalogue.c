// The shipped ships and outfits: each is the best at something, for its price.
#include "fixture.h"

enum { MOST_MERITS = 32 };

// More of each is better.
typedef struct {
    const Ware *ware;
    int group; // only the same are compared
    double values[MOST_MERITS];
    int count;
} Merits;

static void note(Merits *merits, double value) {
    merits->values[merits->count++] = value;
}

static Merits merits_of(const Ware *ware, int group, const ShipStats *stats) {
    const double values[] = {stats->max_thrust,      stats->max_velocity, stats->rotation_speed,
                             stats->max_health,      stats->max_shield,   stats->shield_recharge,
                             stats->energy_recharge, stats->max_energy,   stats->afterburner,
                             stats->cargo_capacity,  stats->berths,       stats->fuel_capacity,
                             stats->hidden_hold};
    Merits merits = {ware, group};
    for (int i = 0; i < COUNT_OF(values); i++) note(&merits, values[i]);
    return merits;
}

static Merits ship_merits(const ShipType *type) {
    Merits merits = merits_of(&type->ware, 0, &type->stats);
    int slots[SLOT_TYPE_COUNT] = {0};
    EACH (const Slot, slot, type->slots) slots[slot->type]++;
    for (int i = 0; i < SLOT_TYPE_COUNT; i++) note(&merits, slots[i]);
    return merits;
}

static Merits outfit_merits(const Outfit *outfit) {
    Merits merits = merits_of(&outfit->ware, (int)outfit->slot_type, &outfit->modifiers);
    const Weapon *weapon = &outfit->weapon;
    const double damage = weapon->damage * weapon->projectile_count / weapon->fire_rate;
    note(&merits, outfit->scans);
    for (ActiveSystem system = ACTIVE_DASH; system <= ACTIVE_SILENCE; system++)
        note(&merits, outfit->active == system);
    if (outfit->slot_type != SLOT_WEAPON) return merits;
    note(&merits, damage * weapon->shield_factor);
    note(&merits, damage * weapon->hull_factor);
    note(&merits, weapon_range(weapon));
    note(&merits, -weapon->energy / weapon->fire_rate);
    note(&merits, weapon->kind == WEAPON_TURRET);
    return merits;
}

static void assert_not_outdone(Merits one, Merits other) {
    bool has_an_edge = one.group != other.group || one.ware->price < other.ware->price;
    for (int i = 0; i < one.count; i++) has_an_edge |= one.values[i] > other.values[i];
    if (!has_an_edge && one.ware != other.ware)
        fail_msg("%s is simply worse than %s", one.ware->name, other.ware->name);
}

TEST(nothing_is_simply_worse_than_something_cheaper) {
    game.story =
        story_load(TESTS "/../config/stories/default", TESTS "/../config/modules", &diagnostics);
    assert_non_null(game.story);
    const Story *story = game.story;
    assert_true(story->ship_types.count >= 10 && story->outfits.count >= 24);
    EACH (const ShipType, one, story->ship_types)
        EACH (const ShipType, other, story->ship_types)
            assert_not_outdone(ship_merits(one), ship_merits(other));
    EACH (const Outfit, one, story->outfits)
        EACH (const Outfit, other, story->outfits)
            assert_not_outdone(outfit_merits(one), outfit_merits(other));
}

RUN(CASE(nothing_is_simply_worse_than_something_cheaper))
