// What the parts of model_build share. Each of these adds to the newest rule.
#pragma once

#include "author/model/model.h"

#define NOWHERE ((Where){0})

// A change to every variable of some group, which waits until they are all known.
typedef struct {
    int rule;
    const char *group; // a flag's "GROUP:", or NULL for the types of ship
    const char *but;
} Sweep;

typedef struct {
    Model *model;
    Arena *arena; // the model's
    Arena scratch;
    const Story *story;
    LIST(Sweep) sweeps;
    Texts depart_flags;
    bool *is_remote; // by system: a locked one lies between it and the start
} Draft;

Rule *draft_rule(Draft *draft, Rule rule);
// A rule that needs what meeting them does, and reads all that could keep their shop shut.
void draft_at_party(Draft *draft, const Party *party, Rule rule);
Rule *draft_newest(const Draft *draft);
int draft_var(Draft *draft, int kind, const char *id, int amount);
Literal draft_literal(Draft *draft, const Condition *condition);
// The variable is at least 1.
Literal draft_has(Draft *draft, int kind, const char *id);
Literal literal_not(Literal literal);
// Makes the rule one of the ways to reach `subject`.
void draft_content(Draft *draft, const void *subject, Where where, const char *format, ...)
    PRINTF_LIKE(4);

void draft_need(Draft *draft, Literal literal);
void draft_read(Draft *draft, Literal literal);
void draft_need_gate(Draft *draft, const Gate *gate);
// With `open` false, it is the gate being shut that helps.
void draft_read_gate(Draft *draft, const Gate *gate, bool open);
// That the pilot can get there.
void draft_need_spot(Draft *draft, Spot spot);

void draft_write(Draft *draft, int kind, const char *id, int64_t change, Where where);
void draft_set(Draft *draft, const char *flag, Where where);
// "WHAT:NAME", or with no name "WHAT".
const char *draft_flag(Draft *draft, const char *what, const char *name);
// Whether the story tests that flag; and setting it, if so.
bool draft_is_read(Draft *draft, const char *what, const char *name);
void draft_set_about(Draft *draft, const char *what, const char *name);
// NULL unless the story tests it. It lasts only until another variable is made.
const Var *draft_tested(const Draft *draft, int kind, const char *id);
void draft_move_stage(Draft *draft, const Mission *mission, int stage, int64_t change);
// What they need in order not to be refused, and what they change.
void draft_effects(Draft *draft, Effects effects);
void draft_hook(Draft *draft, Effects effects);
void draft_change_ship(Draft *draft, const char *type, Where where);

// The parts, in order.
void draft_plot(Draft *draft);
void draft_parties(Draft *draft);
void draft_deeds(Draft *draft);
// For draft_deeds. Returns whether there is any shop at which money could be earned.
bool draft_shops(Draft *draft);
// For draft_parties: the rules of a party's conversation, of which the meeting is the newest.
void draft_dialogue(Draft *draft, Party *party);
