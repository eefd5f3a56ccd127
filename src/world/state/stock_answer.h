// What the game says over the radio on behalf of a ship or a port, in place of an author's line.
// words/speech.c says it in words.
#pragma once

#include "world/state/gossip.h"

// Each row is a kind, and its name in a save.
// clang-format off
#define STOCK_ANSWER_KINDS(X) \
    X(NONE, "none") \
    X(VERBATIM, "verbatim")         /* text; it comes only from a save of format 1 */ \
    X(STATIC, "static") \
    X(BEATEN, "beaten") \
    X(STRANDED, "stranded") \
    X(TOLL, "toll")                 /* toll, or 0 when the raider names no price */ \
    X(HOSTILE, "hostile") \
    X(ON_YOUR_WING, "on_your_wing") \
    X(NO_CLEARANCE, "no_clearance") \
    X(CLEARED, "cleared") \
    X(PARDONED, "pardoned") \
    X(OUTGUNNED, "outgunned") \
    X(BRIBED, "bribed") \
    X(TOOK_SURRENDER, "took_surrender") \
    X(DEFIANT, "defiant") \
    X(GAVE_UP, "gave_up") \
    X(SENT_FUEL, "sent_fuel") \
    X(GOSSIP, "gossip")             /* gossip */ \
    X(THREAT, "threat")             /* ship, compass_point */ \
    X(SHIP_ADRIFT, "ship_adrift")   /* compass_point */ \
    X(RUMOUR, "rumour")             /* rumour */ \
    X(FEUD, "feud")                 /* faction */ \
    X(ALL_QUIET, "all_quiet")

#define STOCK_ANSWER_ENUMERATOR(name, saved) ANSWER_##name,
typedef enum { STOCK_ANSWER_KINDS(STOCK_ANSWER_ENUMERATOR) } StockAnswerKind;
// clang-format on

enum { COMPASS_POINTS = 8 };

typedef struct {
    StockAnswerKind kind;
    const char *text;
    int64_t toll;
    Gossip gossip;
    const char *ship;    // its name
    int compass_point;   // clockwise from north
    int rumour;          // among the system's
    const char *faction; // its id
} StockAnswer;
