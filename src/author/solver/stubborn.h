// Moves that do not touch each other come to the same in any order, so only one order is searched.
//
// This finds a stubborn set (Valmari): some of the moves on offer, such that no run of the others
// can help or hinder them. Thirty side quests then cost their sum, and not their product.
#pragma once

#include "author/solver/outlook.h"

typedef enum { TRIAL_REFUSED, TRIAL_IDLE, TRIAL_MOVES_ON, TRIAL_ENDS } Trial;

// `trials` is by rule: what came of playing it. Gives, by rule, the set with the fewest that move on;
// or NULL when all of them must be searched.
const bool *stubborn_set(Arena *scratch, const Outlook *outlook, const Trial *trials);
