// What can be owned: ships, outfits, commodities and personal items.
#pragma once

#include "story/looks.h"
#include "story/ship_stats.h"
#include "story/sounds.h"

enum { SHIP_SIZE_LIMIT = 300 };

// What a shop needs to know of anything that it sells.
typedef struct {
    const char *name, *description;
    Credits price;
    Icon icon;
} Ware;

typedef enum { SLOT_WEAPON, SLOT_ENGINE, SLOT_SHIELD, SLOT_UTILITY, SLOT_TYPE_COUNT } SlotType;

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
    const char *sprite;
    LIST(Slot) slots;
} ShipType;

typedef enum {
    WEAPON_CANNON,
    WEAPON_SPREAD,
    WEAPON_BEAM,
    WEAPON_TURRET,
    WEAPON_MISSILE
} WeaponKind;
extern const char *const weapon_kind_names[];

typedef struct {
    WeaponKind kind;
    double damage, fire_rate, projectile_speed, projectile_size, projectile_lifetime;
    double inaccuracy, pellet_spread;
    int projectile_count;
    double energy, shield_factor, hull_factor, homing;
    Color color;
    SoundChoice sound;
} Weapon;

// What a ship that its author gave no outfits fights with.
extern const Weapon stock_gun;

static inline double weapon_range(const Weapon *weapon) {
    return weapon->projectile_speed * weapon->projectile_lifetime;
}

typedef struct {
    const char *id;
    Ware ware;
    SlotType slot_type;
    ShipStats modifiers;
    Weapon weapon;
    bool scans;
} Outfit;

// A commodity or an item.
typedef struct {
    const char *id, *category;
    Ware ware;
    double mass_per_unit;
    Rates inputs;
} Good;

extern const Record ship_type_record, outfit_record, good_record;

// NULL when there is none.
const Slot *ship_type_slot(const ShipType *type, const char *id);
