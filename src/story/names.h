// The kinds of thing that a story declares by id and refers to elsewhere.
#pragma once

#include "data/fields.h"

typedef enum {
    NAME_NONE,
    NAME_SYSTEM,
    NAME_MISSION,
    NAME_DISPATCH,
    NAME_ENDING,
    NAME_FACTION,
    NAME_PILOT,
    NAME_SHIP_TYPE,
    NAME_OUTFIT,
    NAME_COMMODITY,
    NAME_ITEM,
    NAME_ENCOUNTER,
    NAME_SCENE,
    NAME_PASSENGER,
    NAME_MARKET,
    NAME_NEWS,
    NAME_JOB,
    NAME_INCIDENT,
    NAME_DISCOVERY,
    NAME_VENTURE,
    NAME_CAPTAIN,

    NAME_PERSON,
    NAME_ROOM_KIND,
    // Art from here on: a wrong name is only a warning, since the game draws a default.
    NAME_CULTURE,
    NAME_BUILDING_TYPE,
    NAME_ASTEROID_TYPE,
    NAME_GRAPHIC,
    NAME_KIND_COUNT
} NameKind;

// What else a reference can ask of the story, numbered on from the kinds of name.
enum {
    REFERS_TO_LOAN = NAME_KIND_COUNT, // an amount for `take_loan`
    REFERS_TO_HIRE,                   // a pilot who has a `ship`
    REFERS_TO_PLACE,                  // SYSTEM/SITE[/INTERIOR]
    REFERS_TO_STALL,                  // SYSTEM/SITE/COMMODITY
    REFERS_TO_DESTINATION,            // the same as a place, that the pilot is moved to
    REFERS_TO_POST,                   // PERSON:PLACE, that they are moved to
    REFERS_TO_WHEREABOUTS,            // the same, that they are only tested for
    REFERS_TO_FOLLOWER,               // a person who is to follow the pilot
};

#define CREDITS_LIMIT 1000000000000000 // 10^15, which a JSON number holds exactly
enum { COUNT_LIMIT = 1000000000, STANDING_LIMIT = 100 };

typedef int64_t Credits;

// A name that its own file resolves, such as a sibling interior's, with its place for an error.
typedef struct {
    const char *id;
    Where where;
} Link;

typedef LIST(Link) Links;

// Reads one Link.
bool parse_link(Reader *reader, const Json *json, void *link);

// A flag's name, with its place.
#define FLAG(Type, name, ...) ONE(Type, name, __VA_ARGS__, .parse = parse_link, .form = "flag")
#define FLAGS(Type, name, ...) MANY(Type, name, __VA_ARGS__, .parse = parse_link, .form = "flag")

// An amount of something named, written {id: amount}.
typedef struct {
    const char *id;
    int64_t amount;
} Tally;

typedef LIST(Tally) Tallies;

extern const Record count_record;    // 0 or more
extern const Record standing_record; // a standing, or a change in one
extern const Record price_record;

// The same, where the amount need not be whole.
typedef struct {
    const char *id;
    double amount;
} Rate;

typedef LIST(Rate) Rates;

extern const Record rate_record;

// NULL when absent.
Tally *tally_find(Tallies tallies, const char *id);
int64_t tally_get(Tallies tallies, const char *id);
// Keeps the pointer `id`, not a copy. An amount of 0 leaves no entry.
void tally_set(Arena *arena, Tallies *tallies, const char *id, int64_t amount);
void tally_add(Arena *arena, Tallies *tallies, const char *id, int64_t change);
