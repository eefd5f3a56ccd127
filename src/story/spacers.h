// Who and what is met in space: factions, pilots and encounters.
#pragma once

#include "story/person.h"

typedef struct {
    const char *id, *name, *home_system;
    Color color;
    int starting_standing;
    Tallies relations;
} Faction;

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

typedef struct {
    const char *id, *name, *role, *faction, *personality, *escort_flag;
    Routine routine;
    Look look;
    Greeting greeting;
    Dialogue dialogue;
    Remark one_way_hail;
} Pilot;

typedef enum {
    ENCOUNTER_PIRATE_AMBUSH,
    ENCOUNTER_DERELICT,
    ENCOUNTER_SPECIAL_ASTEROID
} EncounterKind;
typedef enum { OUTCOME_LOOT, OUTCOME_RESCUE, OUTCOME_TRAP } Outcome;

typedef struct {
    const char *commodity;
    Range qty_range;
} LootCargo;

typedef struct {
    Range credits_range;
    LIST(LootCargo) cargo;
    Texts items;
} Loot;

// An entry of events.json.
typedef struct {
    const char *id, *name, *description, *pilot, *ship_type, *pirate_pilot, *pirate_ship_type;
    EncounterKind kind;
    Outcome outcome;
    double interval_seconds, spawn_distance, timeout_seconds, explosion_damage, mine_yield;
    Loot loot;
    Range payout_range, size_range;
} Encounter;

extern const Record faction_record, pilot_record, encounter_record;
