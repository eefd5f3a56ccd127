// An entry of events.json: something that a pilot comes upon in space.
#pragma once

#include "story/system.h"

typedef enum {
    ENCOUNTER_PIRATE_AMBUSH,
    ENCOUNTER_DERELICT,
    ENCOUNTER_SPECIAL_ASTEROID,
    ENCOUNTER_ARRIVAL
} EncounterKind;
typedef enum { OUTCOME_LOOT, OUTCOME_RESCUE, OUTCOME_TRAP } DerelictOutcome;

typedef struct {
    const char *id, *name, *description;
    EncounterKind kind;
    double interval_seconds, spawn_distance;
    ShipPlan ship; // the ambusher, or the hulk
    int count;
    bool hostile;
    double timeout_seconds;
    Credits demand;
    DerelictOutcome outcome;
    Interior interior; // folded into `wreck`
    Site wreck;
    const char *survivor, *survivor_says;
    Range payout_range;
    double explosion_damage;
    ShipPlan pirate; // of a trap
    AsteroidKind vein;
    Where where;
} Encounter;

extern const Record encounter_record;
