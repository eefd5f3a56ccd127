// An entry of jobs.json: the pattern from which job boards make their offers.
#pragma once

#include "story/ship_plan.h"

typedef enum { JOB_FREIGHT, JOB_RUSH, JOB_PASSENGERS, JOB_BOUNTY, JOB_ESCORT, JOB_SURVEY } JobKind;

extern const char *const job_kind_names[];

// An incident that may be waiting where a job leads.
typedef struct {
    const char *incident;
    int chance; // per cent
} Twist;

typedef struct {
    const char *id, *title, *text, *faction;
    JobKind kind;
    Texts subjects;
    Texts name_starts, name_ends, clients, finds;
    LIST(Twist) twists;
    Range ship_cost;
    double weight;
    Credits pay, pay_per_jump, pay_per_unit;
    Range size, jumps;
    int spare_days, standing;
    ShipPlan ship, raider; // each has no type unless the kind calls for it
    Gate gate;
    Where where;
} JobTemplate;

extern const Record job_template_record;
// The jobs.json of a story that has none.
extern const char USUAL_JOBS[];
