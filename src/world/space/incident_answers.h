// What the pilot can say to an incident, what each answer costs, and what comes of it.
#pragma once

#include "world/state/command.h"

// What changes hands. Each is negative for what the pilot gives.
typedef struct {
    Credits credits;
    int64_t cargo;         // units
    const char *commodity; // NULL for some of everything
} AnswerTerms;

// Whether the pilot can still talk to it.
bool incident_can_be_answered(const World *world);
AnswerTerms answer_terms(const World *world, const IncidentAnswer *answer);

Refusal answer_check(const World *world, Command command);
void answer_run(World *world, Command command);
