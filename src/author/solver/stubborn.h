// Moves that do not touch each other come to the same in any order, so only one order is searched.
//
// This finds a stubborn set (Valmari): some of the moves on offer, such that no run of the others
// can help or hinder them. Thirty side quests then cost their sum, and not their product.
#pragma once

#include "author/solver/lookahead.h"

typedef enum {
    OUTCOME_UNTRIED,
    OUTCOME_REFUSED,
    OUTCOME_IDLE,
    OUTCOME_MOVES_ON,
    OUTCOME_ENDS
} MoveOutcome;

typedef struct Expansion Expansion;

// What comes of playing a rule from the state in hand. The search provides it, and plays each once.
MoveOutcome expansion_try(Expansion *expansion, int rule);
// What playing it did change. That can be more than it writes, since getting there runs hooks.
VarWrites expansion_changes(const Expansion *expansion, int rule);

// By rule, the set with the fewest moves that move on; or NULL when all must be searched. Searching
// these loses no ending and no dead end, as long as no move is put off for ever.
const bool *stubborn_smallest(Arena *scratch, const Lookahead *lookahead, Expansion *expansion);
// The set that grows from what the goals still lack. It loses no way to a goal, and tries no other
// move.
const bool *stubborn_toward_goals(Arena *scratch, const Lookahead *lookahead, Expansion *expansion);
