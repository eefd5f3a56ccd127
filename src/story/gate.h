// A gate is the conditions under which something is there: an option, a person, a dispatch.
#pragma once

#include "story/phrase.h"

typedef enum {
    CONDITION_FLAG,
    CONDITION_ITEM,
    CONDITION_CARGO,
    CONDITION_CREDITS,
    CONDITION_STANDING,
    CONDITION_SHIP,
    CONDITION_MISSION,
    CONDITION_DONE,
    CONDITION_IN,
    CONDITION_DAY,
    CONDITION_COUNT,
    CONDITION_ESCORT,
    CONDITION_ARMED,
    CONDITION_AT,
    CONDITION_PASSENGER,
    CONDITION_BERTHS,
    CONDITION_DEBT,
    CONDITION_JOBS,
    CONDITION_STOCK,
    CONDITION_PRICE,
    CONDITION_SOLD,
    CONDITION_NEWS,
    CONDITION_KIND_COUNT
} ConditionKind;

typedef struct {
    ConditionKind kind;
    bool negated;
    const char *id;
    int64_t amount; // at least
    Where where;
} Condition;

typedef LIST(Condition) Conditions;

// An empty gate is open.
typedef struct {
    Conditions all, any;
} Gate;

extern const Language condition_language;

// What it must measure to hold. For a yes or no, that is 1.
int64_t condition_least(const Condition *condition);
// Equal for gates with the same conditions, in any order.
uint64_t gate_hash(const Gate *gate);

// Each reads one Condition, from the general form or from one of its shorthands.
bool parse_condition(Reader *reader, const Json *json, void *condition);
bool parse_flag_set(Reader *reader, const Json *json, void *condition);
bool parse_flag_clear(Reader *reader, const Json *json, void *condition);
bool parse_standing_from(Reader *reader, const Json *json, void *condition);
bool parse_standing_below(Reader *reader, const Json *json, void *condition);

// Marks the description of every gate key, so that the reference lists them once.
extern const char GATE_DOC[];

#define GATE_KEY(Type, list, name, parser)                                                         \
    MANY(Type, list, GATE_DOC, .key = (name), .parse = (parser), .or_one = true)

// The keys of a struct's `gate` member.
#define GATE_FIELDS(Type)                                                                          \
    GATE_KEY(Type, gate.all, "requires_flag", parse_flag_set),                                     \
        GATE_KEY(Type, gate.all, "requires_not_flag", parse_flag_clear),                           \
        GATE_KEY(Type, gate.all, "requires_rep", parse_standing_from),                             \
        GATE_KEY(Type, gate.all, "requires_rep_below", parse_standing_below),                      \
        GATE_KEY(Type, gate.all, "requires", parse_condition),                                     \
        GATE_KEY(Type, gate.any, "requires_any", parse_condition)
