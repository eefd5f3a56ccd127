// A ship plan describes a ship that the story puts in space: what it is, who flies it, what it
// carries and what it does. Residents, traffic, encounters and escorts for hire are all plans.
#pragma once

#include "story/person.h"

typedef enum {
    ROUTINE_ANY,
    ROUTINE_DOCK,
    ROUTINE_SHUTTLE,
    ROUTINE_ORBIT,
    ROUTINE_EXPLORER,
    ROUTINE_MINER,
    ROUTINE_WANDER,
    ROUTINE_IDLE
} Routine;
extern const char *const routine_names[];

typedef struct {
    const char *commodity;
    Range qty_range;
} LootCargo;

typedef struct {
    Range credits_range;
    LIST(LootCargo) cargo;
    Texts items;
} Loot;

typedef enum {
    PLAN_RESIDENT, // one of a kind: once destroyed, it stays so
    PLAN_TRAFFIC,
    PLAN_RAIDER, // of an ambush or a trap
    PLAN_HULK,
    PLAN_HIRE,
    PLAN_CHARGE, // what an escort job guards
} PlanKind;

typedef struct ShipPlan ShipPlan;
struct ShipPlan {
    const char *id, *name, *ship_type, *pilot, *faction;
    Vec2 at;
    Routine routine; // never ROUTINE_ANY once loaded
    Links route;
    Texts outfits;
    bool has_stock_gun; // the author gave no `outfits`
    Loot loot;
    Credits bounty;
    double weight;
    double health_multiplier; // 0 leaves its hull as its type has it
    Gate gate;
    Link hunts;
    Where where;     // Filled in once the story is read
    const char *key; // unique in the story
    PlanKind kind;
    const char *owner;      // the id of its system, encounter or pilot
    Person ashore;          // its pilot, on foot
    const ShipPlan *quarry; // the resident that it hunts, or NULL
};

typedef struct {
    LIST(ShipPlan) ships;
    int max_ships;
    double interval_seconds;
    Gate gate;
} Traffic;

extern const Record loot_record, resident_record, traffic_record, hire_record, job_ship_record;

#define HUNTS_FIELD(Type, member)                                                                  \
    ONE(Type, member,                                                                              \
        "One of any system's `ai_ships`, by its name or id or its pilot's, which this ship sets "  \
        "out to [destroy](writing-combat.md#ships-at-stake).",                                     \
        .key = "hunts", .parse = parse_link, .form = "ship")
