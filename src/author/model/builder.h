// What the parts of model_build share. Each of these adds to the newest rule.
#pragma once

#include "author/model/model.h"
#include "author/model/pockets.h"

#define NOWHERE ((Where){0})

// A change to every tested variable of a kind, which waits until they are all known.
typedef struct {
    int kind;
    int64_t change;
    const char *group; // for flags: only those that begin as this does, up to its first colon
    const char *but;
    int rule;
} GroupWrite;

typedef struct {
    Model *model;
    Arena *arena; // the model's
    Arena scratch;
    const Story *story;
    LIST(GroupWrite) group_writes;
    Texts depart_flags;
    bool keeps_old_hulls; // some action gives a ship, and leaves the pilot the one that they had
    LIST(Gate) ways;      // the gates of doors, lanes and sites
    LIST(Spot) one_way_spots; // from which there is no way back
    Pockets pockets;
    bool doors_can_shut; // so that one which let the pilot in may not do so again
    Texts guarded; // the pockets and sites that have a lock or a gate, by their variables' ids
} ModelBuilder;

Rule *builder_rule(ModelBuilder *builder, Rule rule);
// A rule that needs what meeting them does, and reads all that could keep their shop shut.
void builder_at_talker(ModelBuilder *builder, const Talker *talker, Rule rule);
Rule *builder_newest(const ModelBuilder *builder);
int builder_var(ModelBuilder *builder, int kind, const char *id, int amount);
Literal builder_literal(ModelBuilder *builder, const Condition *condition);
// The variable is at least 1.
Literal builder_has(ModelBuilder *builder, int kind, const char *id);
Literal literal_not(Literal literal);
// To a rule other than the newest.
void builder_add_need(ModelBuilder *builder, int rule, Literal literal);
// Makes the rule one of the ways to reach `subject`.
void builder_content(ModelBuilder *builder, const void *subject, Where where, const char *format,
                     ...) PRINTF_LIKE(4);

void builder_need(ModelBuilder *builder, Literal literal);
void builder_read(ModelBuilder *builder, Literal literal);
void builder_need_gate(ModelBuilder *builder, const Gate *gate);
// With `open` false, it is the gate being shut that helps.
void builder_read_gate(ModelBuilder *builder, const Gate *gate, bool open);
// That the pilot can get there.
void builder_need_spot(ModelBuilder *builder, Spot spot);

void builder_write(ModelBuilder *builder, int kind, const char *id, int64_t change, Where where);
void builder_set(ModelBuilder *builder, const char *flag, Where where);
// `subject` is NULL for a flag that has none.
const char *builder_flag(ModelBuilder *builder, GameFlag flag, const char *subject);
// The id of a VAR_CUE: `verb` is "start", "abandon" or "fail".
const char *builder_cue(ModelBuilder *builder, const char *verb, const char *mission);
// Whether the story tests that flag; and setting it, if so.
bool builder_is_read(ModelBuilder *builder, GameFlag flag, const char *subject);
void builder_set_about(ModelBuilder *builder, GameFlag flag, const char *subject);
// NULL unless the story tests it. It lasts only until another variable is made.
const Var *builder_tested(const ModelBuilder *builder, int kind, const char *id);
void builder_move_stage(ModelBuilder *builder, const Mission *mission, int stage, int64_t change);
// What they need in order not to be refused, and what they change.
void builder_effects(ModelBuilder *builder, Effects effects);
void builder_hook(ModelBuilder *builder, Effects effects);

void builder_change_ship(ModelBuilder *builder, const char *type, Where where);

// The parts, in order.
void builder_find_hazards(ModelBuilder *builder);
void builder_add_plot(ModelBuilder *builder);
// Before any rule, since a rule that is somewhere reads the ways there.
void builder_find_ways(ModelBuilder *builder);
// Whether any lock or gate can keep the pilot from there.
bool builder_is_guarded(ModelBuilder *builder, Spot spot);
void builder_read_way_to(ModelBuilder *builder, Spot spot);
void builder_read_every_way(ModelBuilder *builder);
void builder_add_ways(ModelBuilder *builder);
void builder_add_talkers(ModelBuilder *builder);
// A ship can be parted with only when the rest have room for its share.
void builder_read_what_it_carries(ModelBuilder *builder, const char *ship_type);
void builder_add_fleet(ModelBuilder *builder);
void builder_add_supplies(ModelBuilder *builder, bool can_earn);
void builder_add_deeds(ModelBuilder *builder);
void builder_add_hazards(ModelBuilder *builder);
void builder_add_closing_ways(ModelBuilder *builder);
void builder_add_rolls(ModelBuilder *builder);
void builder_note_closing_props(ModelBuilder *builder);

void builder_note_unmodelled(ModelBuilder *builder, Where where, const char *what);
// Whether something can make one of them hold or, with `to_hold` false, stop holding.
bool builder_can_change(const ModelBuilder *builder, const Gate *gate, bool to_hold);
// That the pilot has a gun, or someone hired who may.
void builder_need_guns(ModelBuilder *builder);
// Reads all that decides whether there is anywhere to earn.
void builder_read_livelihoods(ModelBuilder *builder);
// For builder_add_talkers. By person: whether gated props can shut them off; and reading those
// gates.
bool *builder_find_barred(ModelBuilder *builder, const Interior *interior);
void builder_read_props(ModelBuilder *builder, const Interior *interior);
// For builder_add_deeds. Returns whether there is any shop at which money could be earned.
bool builder_add_shops(ModelBuilder *builder);
// For builder_add_talkers: the rules of a talker's conversation, of which the meeting is the
// newest.
void builder_add_dialogue(ModelBuilder *builder, Talker *talker);
