// What can still happen from a state, and what of that can still bear on a goal.
//
// Everything else is left out of the state's key, so that states with the same future are one, and
// a side quest that the goal does not depend on is never searched at all.
#pragma once

#include "author/solver/simulation.h"

// All that could ever bear on some goals, which is worked out once for a search.
typedef struct {
    const Model *model;
    Indices goals, rules, vars;
    bool *has_rule;
} InfluenceCone;

InfluenceCone cone_of(Arena *arena, const Model *model, Indices goals);

typedef struct {
    int64_t value;
    bool is_free; // the pilot can set it as they like: a supply, or their place
    bool can_rise, can_fall;
    bool is_open; // a rule that matters tests it, and the answer may yet change
} VarForecast;

typedef struct {
    const InfluenceCone *cone;
    VarForecast *vars;
    bool *is_live, *matters; // by rule
    Indices mattering;       // those rules, in the cone's order
    int *queue;
    bool is_hopeless; // no goal can come about
    // Days are counted move by move where the date matters, or a deadline that `minds_deadlines`.
    // Otherwise they pass only when the pilot chooses to wait.
    bool minds_deadlines, is_timed;
    uint64_t key;
} Lookahead;

Lookahead lookahead_new(Arena *arena, const InfluenceCone *cone);
void lookahead_assess(Lookahead *lookahead, Simulation *simulation);
Relevance lookahead_relevance(const Lookahead *lookahead);
// False also when only the pilot's place or credits stands in the way.
bool lookahead_rules_out(const Lookahead *lookahead, Literals clause);
