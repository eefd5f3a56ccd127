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

// An outfit fits a slot of its own size or larger. With none on either, it always does.
typedef enum { SIZE_ANY, SIZE_SMALL, SIZE_MEDIUM, SIZE_LARGE } SlotSize;

extern const char *const slot_size_names[];

// What a ship can do at the press of a key, and must then wait to do again.
typedef enum {
    ACTIVE_NONE,
    ACTIVE_DASH,
    ACTIVE_DECOY,
    ACTIVE_PULSE,
    ACTIVE_TOW,
    ACTIVE_SILENCE
} ActiveSystem;

extern const char *const active_system_names[];

typedef struct {
    const char *id;
    const char *name; // NULL when the id is only its type, and perhaps a number
    SlotType type;
    SlotSize size;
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
    SlotSize slot_size; // of those that give none
    ActiveSystem active;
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
    int ammo; // 0 for a weapon that needs none; the rest are the heavy group
    Credits ammo_price;
    int windup; // steps between taking aim and firing
    Color color;
    SoundChoice sound;
} Weapon;

// What a ship that its author gave no outfits fights with.
extern const Weapon stock_gun;

// Its damage in a step, to shields and hulls alike.
static inline double weapon_firepower(const Weapon *weapon) {
    return weapon->damage * weapon->projectile_count *
           (weapon->shield_factor + weapon->hull_factor) / 2 / (weapon->fire_rate + weapon->windup);
}

static inline double weapon_range(const Weapon *weapon) {
    return weapon->projectile_speed * weapon->projectile_lifetime;
}

typedef struct {
    const char *id;
    Ware ware;
    SlotType slot_type;
    SlotSize size;
    ActiveSystem active; // in place of the hull's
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

bool slot_takes(const Slot *slot, const Outfit *outfit);
