// An entry of incidents.json: something that meets a pilot on arriving in a system, and the ways in
// which it can be answered. Unlike an event, it is no part of the plot, and sets no flag.
#pragma once

#include "story/ship_plan.h"
#include "story/terrain.h"

// What has to be so of the pilot, besides the gate.
typedef enum {
    CAUSE_ANY,
    CAUSE_CUSTOMS,
    CAUSE_OVERDUE,
    CAUSE_WANTED,
    CAUSE_DAMAGED,
    CAUSE_NEVER
} IncidentCause;

typedef enum { RANGE_DANGEROUS, RANGE_PATROLLED, RANGE_ANYWHERE } IncidentRange;

// What an answer does, besides its costs. All but `attack`, `carry_on`, `race` and `scan` end it.
typedef enum {
    DOES_ATTACK,
    DOES_CARRY_ON,
    DOES_RACE,
    DOES_ESCORT,
    DOES_LEAVE,
    DOES_SCAN,
    DOES_SELL,
    DOES_BUY,
    DOES_DUES,
    DOES_AMENDS,
    DOES_GIVE_FUEL,
    DOES_REPAIR,
    DOES_PRICES,
} AnswerDeed;

typedef struct {
    const char *id, *label, *reply, *failure;
    AnswerDeed deed;
    int chance; // per cent
    Credits pay, reward;
    double pay_share, give_share, rate;
    int standing;
    Gate gate;
} IncidentAnswer;

typedef struct {
    const char *id, *name, *text, *advice, *success, *sprung, *faction;
    Texts speakers;
    IncidentRange range;
    IncidentCause cause;
    double weight, seconds;
    Credits least_load, reward;
    int standing, bait, mines;
    bool threatens, robs, is_local;
    Flares storm;
    LootCargo spill;
    ShipPlans ships;
    LIST(IncidentAnswer) answers;
    Gate gate;
    Where where;
} Incident;

extern const Record incident_record;

// Whether it can hurt a pilot who has done nothing wrong.
bool incident_is_harmful(const Incident *incident);
// NULL when there is none.
const IncidentAnswer *incident_answer(const Incident *incident, const char *id);
