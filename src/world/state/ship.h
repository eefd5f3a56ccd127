// One ship's own state: its outfits, hull, fuel and hold. Other pilots' ships are the same.
#pragma once

#include "story/story.h"

// Cargo remembers what it cost, in all.
typedef struct {
    const char *id;
    int64_t count;
    Credits cost;
} Lot;
typedef LIST(Lot) Lots;

typedef struct {
    const char *id; // the slot's
    const char *outfit;
} Fitting;

typedef struct {
    const char *id, *name, *type;
    double damage;       // to its hull
    int fuel_used;       // jumps
    bool escorts;        // it flies beside the one that is flown
    bool is_prize;       // it has no papers, and sells for little
    const char *captain; // the pilot who was hired with it, or NULL when it is owned
    LIST(Fitting) fittings;
    Lots hold;
} Ship;

// What it fetches, beside the same ship with papers.
double ship_resale_share(const Story *story, const Ship *ship);

// A plain stand-in when there is no ship, or the story has lost its type.
const ShipType *ship_type_of(const Story *story, const Ship *ship);

// Each takes NULL for no ship, which has nothing and holds nothing.
ShipStats ship_stats(const Story *story, const Ship *ship);
int64_t ship_room(const Story *story, const Ship *ship);
int ship_fuel(const Story *story, const Ship *ship);
// The id of what is in a slot, or NULL.
const char *ship_fitted(const Ship *ship, const char *slot);
bool ship_is_armed(const Story *story, const Ship *ship);
bool ship_can_scan(const Story *story, const Ship *ship);
ActiveSystem ship_active_system(const Story *story, const Ship *ship);
// Its stats with its cargo aboard, and `freight` besides.
ShipStats ship_laden_stats(const Story *story, const Ship *ship, int64_t freight);

// These change it with no questions asked. It keeps the ids that it is given.
void ship_set_fitting(Arena *arena, Ship *ship, const char *slot, const char *outfit);
// Puts each in the first free slot of its type.
void ship_equip(Arena *arena, const Story *story, Ship *ship, Texts outfits);

int64_t lots_total(Lots lots);
// At base prices.
Credits lots_worth(const Story *story, Lots lots);
// Its count is 0 when there is none.
Lot lots_find(Lots lots, const char *commodity);
void lots_add(Arena *arena, Lots *lots, Lot lot);
// Takes out up to `count`, with their share of the cost.
Lot lots_take(Lots *lots, const char *commodity, int64_t count);
// The same, from one lot.
Lot lot_split(Lot *lot, int64_t count);
