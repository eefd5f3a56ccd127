// All that could ever bear on some goals, which is worked out once for a search.
//
// Every state goes through all of it, so it keeps its own small copy of each rule, side by side.
#pragma once

#include "author/model/model.h"

typedef struct {
    int64_t least;
    int var;
    bool negated;
    bool ends_clause; // of a rule's needs
} Test;

typedef struct {
    LIST(Test) needs, reads;
    VarWrites writes; // to the cone's variables
} ConeRule;

typedef struct {
    const Model *model;
    Indices goals, rules, vars;
    bool *has_rule;
    ConeRule *copies; // by rule
    Indices *needers; // by variable: the rules that need it
} InfluenceCone;

// Any sale changes the pilot's ship, so one with a gate brings in all that bears on that gate.
// A search that only hopes to find something can leave those out.
InfluenceCone cone_of(Arena *arena, const Model *model, Indices goals, bool skips_gated_ships);
