// What can still happen from a state, and what of that can still bear on a goal.
//
// Everything else is left out of the state's key, so that states with the same future are one, and
// a side quest that the goal does not depend on is never searched at all.
#pragma once

#include "author/solver/cone.h"
#include "author/solver/simulation.h"

typedef struct {
    int64_t value;
    int64_t lowest, highest; // that it could come to
    bool is_free;            // the pilot can set it as they like: a supply, or their place
    bool is_unrolled;        // it is a roll that has not been made
    bool can_rise, can_fall;
    bool can_step_up, can_step_down; // from the value that it has, as a reset does not
    int64_t rises, falls;            // if each live rule happened once more
    bool is_open;                    // a rule that matters tests it, and the answer may yet change
} VarForecast;

// Values too far below a variable's tests ever to reach them are taken for one, and the same above.
// How far is too far supposes that each change is made once more. A search finds out when that is
// wrong, and then keeps that side exact.
typedef struct {
    bool was_merged; // some value on this side has been taken for another
    bool repeats;    // some change toward the tests has been made, and could be made again
} SidePrecision;

typedef struct {
    SidePrecision below, above;
} VarPrecision;

typedef struct {
    const InfluenceCone *cone;
    VarPrecision *precisions; // by variable; a search's lookaheads share them
    VarForecast *vars;
    bool *is_live, *matters; // by rule
    Indices mattering;       // those rules, in the cone's order
    int *queue;
    bool is_hopeless; // no goal can come about
    // Days are counted move by move where the date matters, or a deadline that `minds_deadlines`.
    // Otherwise they pass only when the pilot chooses to wait.
    bool minds_deadlines, is_timed;
    bool minds_place; // a way can shut, or a hook that matters lies on some ways and not on others
    uint64_t key;
} Lookahead;

Lookahead lookahead_new(Arena *arena, const InfluenceCone *cone, VarPrecision *precisions);
void lookahead_assess(Lookahead *lookahead, Simulation *simulation);
// Learns from a move between two assessed states. True when values were merged that must not be, so
// that every key so far is void.
bool lookahead_learn(const Lookahead *before, const Lookahead *after);
Relevance lookahead_relevance(const Lookahead *lookahead);
// False also when only the pilot's place or credits stands in the way.
bool lookahead_rules_out(const Lookahead *lookahead, Literals clause);
