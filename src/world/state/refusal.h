// Why a rule says no. The refusal that dims a button is the one that turns its command away.
#pragma once

#include "base/text.h"

typedef enum {
    REFUSAL_NONE,
    REFUSAL_NOT_NOW,
    REFUSAL_CREDITS,
    REFUSAL_TOO_RICH,
    REFUSAL_TOO_MANY,
    REFUSAL_LACKS,
    REFUSAL_NO_SHIP,
    REFUSAL_NO_SHIP_DOCKED,
    REFUSAL_HOLD_FULL,
    REFUSAL_CARGO_STRANDED,
    REFUSAL_BERTHS,
    REFUSAL_PASSENGERS_STRANDED,
    REFUSAL_LOAN_LIMIT,
    REFUSAL_CREDIT_LIMIT,
    REFUSAL_NO_DEBT,
    REFUSAL_JOB_LIMIT,
    REFUSAL_SAME_JOB,
    REFUSAL_UNARMED,
    REFUSAL_NOTORIOUS,
    REFUSAL_SEE_IN_PERSON,
    REFUSAL_MUST_REPLY,
    REFUSAL_SOLD_OUT,
    REFUSAL_BANNED,
    REFUSAL_NOTHING_TO_UNDO,
    REFUSAL_NOT_STOCKED,
    REFUSAL_NOT_WANTED,
    REFUSAL_NO_SHOP,
    REFUSAL_WRONG_SLOT,
    REFUSAL_EMPTY_SLOT,
    REFUSAL_NO_TARGET,
    REFUSAL_NO_SHIP_TARGET,
    REFUSAL_NOBODY_NEAR,
    REFUSAL_NO_EXIT_NEAR,
    REFUSAL_NO_WAY,
    REFUSAL_TOO_FAR,
    REFUSAL_TOO_FAST,
    REFUSAL_NOWHERE_TO_LAND,
    REFUSAL_DOCKED,
    REFUSAL_NO_DESTINATION,
    REFUSAL_ALREADY_HERE,
    REFUSAL_LOCKED,
    REFUSAL_NO_LANE,
    REFUSAL_NO_FUEL,
    REFUSAL_NOT_IN_PORT,
    REFUSAL_NOT_IN_SPACE,
    REFUSAL_ESCORT_LIMIT,
    REFUSAL_ALREADY_HIRED,
    REFUSAL_NOT_YOURS,
    REFUSAL_NO_NAME,
    REFUSAL_SHIP_IN_USE,
    REFUSAL_LAST_SHIP,
    REFUSAL_NO_ESCORTS,
    REFUSAL_NO_QUARRY,
    REFUSAL_NOTHING_NEAR,
    REFUSAL_NOTHING_TO_BOARD,
    REFUSAL_TOO_FAST_TO_BOARD,
} RefusalKind;

// Zero means yes. Some kinds mention an amount or a name.
typedef struct {
    RefusalKind kind;
    int64_t amount;
    const char *name;
} Refusal;

#define ALLOWED ((Refusal){REFUSAL_NONE, 0, NULL})

static inline Refusal refuse_if(bool refused, RefusalKind kind) {
    return (Refusal){.kind = refused ? kind : REFUSAL_NONE};
}

// For the player. NULL when it is no refusal.
const char *refusal_text(Arena *arena, Refusal refusal);
