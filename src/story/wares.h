// What can be owned: ships, outfits, commodities and personal items.
#pragma once

#include "story/looks.h"

// The numbers that outfits change.
typedef struct {
    double max_thrust;     // speed gained in a step
    double max_velocity;   // units a step
    double rotation_speed; // degrees a step
    double max_health;
    int cargo_capacity;
} ShipStats;

// What a shop needs to know of anything that it sells.
typedef struct {
    const char *name, *description;
    Credits price;
    Icon icon;
} Ware;

typedef enum { SLOT_WEAPON, SLOT_ENGINE, SLOT_SHIELD, SLOT_UTILITY } SlotType;

extern const char *const slot_type_names[];

typedef struct {
    const char *id;
    SlotType type;
    Vec2 at; // in ship radii, nose up
    Where where;
} Slot;

typedef struct {
    const char *id, *culture;
    Ware ware;
    ShipStats stats;
    double size; // radius
    Color color;
    HullShape shape;
    LIST(Slot) slots;
} ShipType;

typedef struct {
    double damage, fire_rate, projectile_speed, projectile_size, projectile_lifetime;
    double inaccuracy, pellet_spread;
    int projectile_count;
} Weapon;

typedef struct {
    const char *id;
    Ware ware;
    SlotType slot_type;
    ShipStats modifiers;
    Weapon weapon;
} Outfit;

// A commodity or an item.
typedef struct {
    const char *id, *category;
    Ware ware;
    double mass_per_unit;
} Good;

extern const Record ship_type_record, outfit_record, good_record;

// NULL when there is none.
const Slot *ship_type_slot(const ShipType *type, const char *id);
