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
    PLAN_WING,   // it flies with another, or is called in by one
    PLAN_INCIDENT,
} PlanKind;

// How it fights in a group. With none, it fights as if it were alone.
typedef enum { ROLE_NONE, ROLE_BRAWLER, ROLE_FLANKER, ROLE_SNIPER, ROLE_JAMMER } CombatRole;

typedef enum { TRICK_NONE, TRICK_HIDE, TRICK_PROW, TRICK_WARD, TRICK_MINES, TRICK_CLOAK } Trick;

// What a ship is there for, in an incident.
typedef enum { CAST_CALLER, CAST_ATTACKER, CAST_WARD, CAST_ADRIFT, CAST_LURKER } IncidentPart;

typedef struct ShipPlan ShipPlan;
typedef LIST(ShipPlan) ShipPlans;

// One stretch of a named foe's fight.
typedef struct {
    double below; // the share of its hull at which this begins
    const char *says;
    CombatRole role;
    Trick trick;
    ShipPlans calls;
    const char *lure_type;
    int lures;
} Phase;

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
    CombatRole role;
    Color livery;
    Texts taunts;
    ShipPlans guards;
    LIST(Phase) phases;
    const char *trophy; // an outfit
    int count;          // of a guard, or a ship of an incident
    IncidentPart part;
    Range load;    // the worth of the pilot's cargo that brings it to an incident
    bool is_local; // it flies for whoever runs the system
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

extern const Record loot_cargo_record, loot_record, resident_record, traffic_record, hire_record,
    job_ship_record, wing_record, phase_record, incident_ship_record;
extern const char *const combat_role_names[];

#define HUNTS_FIELD(Type, member)                                                                  \
    ONE(Type, member,                                                                              \
        "One of any system's `ai_ships`, by its name or id or its pilot's, which this ship sets "  \
        "out to [destroy](writing-combat.md#ships-at-stake).",                                     \
        .key = "hunts", .parse = parse_link, .form = "ship")

// `of` is empty, or the plan's member and a dot.
// clang-format off
#define MANNER_FIELDS(Type, of) \
    ONE(Type, of role, "How it [fights in a group](writing-combat.md#groups).", \
        .key = "combat_role", .choices = combat_role_names), \
    ONE(Type, of livery, "Its stripes, in place of its faction's.", .key = "livery"), \
    MANY(Type, of taunts, "What it shouts in a fight.", .key = "taunts", .or_one = true, .words = WORDS_PROSE)

#define LEADER_FIELDS(Type, of) \
    MANNER_FIELDS(Type, of), \
    MANY(Type, of guards, "Ships that fly with it, and fight for it.", .key = "guards", \
         .most = 8, .record = &wing_record), \
    MANY(Type, of phases, "Makes it a [named foe](writing-combat.md#named-foes).", \
         .key = "phases", .most = 10, .record = &phase_record), \
    ONE(Type, of trophy, "An outfit that is won by beating it, once.", .key = "trophy", \
        .refers = NAME_OUTFIT)
// clang-format on
