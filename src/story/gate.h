// A gate is the conditions under which something is there: an option, a person, a dispatch.
#pragma once

#include "story/phrase.h"

enum { DIE_FACES = 100 };

// Each row is a name and a Grammar.
// world/state/gates.c measures each.
// clang-format off
#define CONDITION_KINDS(X) \
    X(FLAG, "flag", "flag:NAME", "The flag is set.", .name = PART_REQUIRED) \
    X(ITEM, "item", "item:ID[:N]", \
      "The pilot has N of the item (1).", \
      PART_REQUIRED, PART_OPTIONAL, NAME_ITEM, .max = COUNT_LIMIT, .fallback = 1) \
    X(CARGO, "cargo", "cargo:ID[:N]", \
      "The hold has N of the commodity (1).", \
      PART_REQUIRED, PART_OPTIONAL, NAME_COMMODITY, .max = COUNT_LIMIT, .fallback = 1) \
    X(CREDITS, "credits", "credits:N", \
      "The pilot has N credits.", .amount = PART_REQUIRED, .max = CREDITS_LIMIT) \
    X(STANDING, "rep", "rep:FACTION:N", \
      "Standing with the faction is N.", \
      PART_REQUIRED, PART_REQUIRED, NAME_FACTION, .min = -COUNT_LIMIT, .max = COUNT_LIMIT) \
    X(SHIP, "ship", "ship[:TYPE]", \
      "The pilot flies a ship, or one of that type.", PART_OPTIONAL, .refers = NAME_SHIP_TYPE) \
    X(MISSION, "mission", "mission:ID", \
      "The mission is active.", PART_REQUIRED, .refers = NAME_MISSION) \
    X(DONE, "done", "done:ID", "The mission was finished.", PART_REQUIRED, .refers = NAME_MISSION) \
    X(IN, "in", "in:SYSTEM", "The pilot is in that system.", PART_REQUIRED, .refers = NAME_SYSTEM) \
    X(DAY, "day", "day:N", \
      "It is day N. A game starts on day 1.", .amount = PART_REQUIRED, .max = COUNT_LIMIT) \
    X(COUNT, "count", "count:NAME:N", \
      "The story's counter has reached N.", \
      PART_REQUIRED, PART_REQUIRED, .min = -CREDITS_LIMIT, .max = CREDITS_LIMIT) \
    X(VISITS, "visits", "visits[:NODE]:N", \
      "In a conversation, the pilot has come to this node, or that one, N times.", \
      PART_OPTIONAL, PART_REQUIRED, .min = 1, .max = COUNT_LIMIT) \
    X(CHANCE, "chance", "chance[:NAME]:PERCENT", \
      "A [roll](conversations.md#chance) from 1 to 100 came up at most PERCENT.", \
      PART_OPTIONAL, PART_REQUIRED, .min = 1, .max = DIE_FACES - 1) \
    X(ESCORT, "escort", "escort:PILOT", \
      "That pilot is hired.", PART_REQUIRED, .refers = NAME_PILOT) \
    X(ARMED, "armed", "armed", "The pilot's ship has a weapon installed.", .name = PART_NONE) \
    X(AT, "at", "at:SYSTEM/SITE[/INTERIOR]", \
      "The pilot is on foot there.", PART_REQUIRED, .refers = REFERS_TO_PLACE) \
    X(PASSENGER, "passenger", "passenger[:ID]", \
      "One of the story's passengers is aboard, or that one.", \
      PART_OPTIONAL, .refers = NAME_PASSENGER) \
    X(WITH, "with", "with:PERSON", \
      "They are following the pilot.", PART_REQUIRED, .refers = NAME_PERSON) \
    X(PERSON_AT, "person_at", "person_at:PERSON:PLACE", \
      "They have been put in that [place](cast.md#places), or somewhere within it.", \
      PART_REQUIRED, .refers = REFERS_TO_WHEREABOUTS) \
    X(BERTHS, "berths", "berths:N", \
      "N berths are free.", .amount = PART_REQUIRED, .max = COUNT_LIMIT) \
    X(DEBT, "debt", "debt:N", \
      "The pilot owes N credits.", .amount = PART_REQUIRED, .max = CREDITS_LIMIT) \
    X(JOBS, "jobs", "jobs:N", \
      "The pilot has done N jobs from the boards.", .amount = PART_REQUIRED, .max = COUNT_LIMIT) \
    X(STOCK, "stock", "stock:SYSTEM/SITE/COMMODITY:N", \
      "That market has N units.", \
      PART_REQUIRED, PART_REQUIRED, REFERS_TO_STALL, .max = COUNT_LIMIT) \
    X(PRICE, "price", "price:SYSTEM/SITE/COMMODITY:N", \
      "That market asks N credits.", \
      PART_REQUIRED, PART_REQUIRED, REFERS_TO_STALL, .max = CREDITS_LIMIT) \
    X(SOLD, "sold", "sold:SYSTEM/SITE/COMMODITY:N", \
      "The pilot has sold N more units there than they have bought.", \
      PART_REQUIRED, PART_REQUIRED, REFERS_TO_STALL, .max = COUNT_LIMIT) \
    X(NEWS, "news", "news:ID", "It is happening somewhere.", PART_REQUIRED, .refers = NAME_NEWS)

#define CONDITION_ENUMERATOR(name, ...) CONDITION_##name,
typedef enum { CONDITION_KINDS(CONDITION_ENUMERATOR) CONDITION_KIND_COUNT } ConditionKind;
// clang-format on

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

extern const Notation condition_notation;

// What it must measure to hold. For a yes or no, that is 1. A roll is measured by how far it falls
// short of 100.
int64_t condition_least(const Condition *condition);
bool gate_is_empty(const Gate *gate);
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
