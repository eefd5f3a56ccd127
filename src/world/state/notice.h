// Something to tell the player in passing. The rules say what happened, and words/notices.c says it
// in words. Notices are not saved.
#pragma once

#include "world/state/commerce.h"
#include "world/state/refusal.h"

// After each kind come the members that it uses.
typedef enum {
    NOTICE_REFUSED,           // refusal
    NOTICE_MISSION_DONE,      // name
    NOTICE_MISSION_ABANDONED, // name
    NOTICE_MISSION_FAILED,    // name
    NOTICE_NOW_HOSTILE,       // name, of a faction
    NOTICE_NO_LONGER_HOSTILE, // the same

    NOTICE_JOB_PAID,          // job
    NOTICE_BOUNTY_PAID,       // amount
    NOTICE_SURVIVOR_PAID,     // name, amount
    NOTICE_PORT_BILL,         // bill
    NOTICE_ESCORT_LEFT,       // name
    NOTICE_ESCORT_TOOK_CARGO, // name
    NOTICE_CARGO_LEFT_BEHIND, // name, amount
    NOTICE_CAPTAIN_ROBBED,    // name, amount
    NOTICE_FOUND,             // name, of a discovery

    NOTICE_COURSE_SET,
    NOTICE_FUEL_RUNS_OUT, // name, of a system
    NOTICE_FUEL_STOP,     // name, of a site
    NOTICE_REFUELLED,
    NOTICE_OFF_TO_SURVEY, // name, of a planet
    NOTICE_SURVEYING,     // the same
    NOTICE_TUG_PASSED,
    NOTICE_TOWED, // name, of a site
    NOTICE_ESCORTS_GATHER,
    NOTICE_ESCORTS_ATTACK,
    NOTICE_ESCORTS_HOLD,

    // Each of these has a name, of a ship or its pilot
    NOTICE_QUARRY_HERE,
    NOTICE_RAIDER_WAITING,
    NOTICE_TIME_IS_UP,
    NOTICE_HUNTED,
    NOTICE_RUNNING,
    NOTICE_CRIPPLED,
    NOTICE_DESTROYED,
    NOTICE_THANKED,
    NOTICE_SCAN_PASSED,
    NOTICE_PRIZE_TAKEN,
    NOTICE_PATCHED_UP,

    NOTICE_TRAP,
    NOTICE_NOBODY_ABOARD,
    NOTICE_NOTHING_TO_SALVAGE, // name, of what was searched
    NOTICE_SALVAGED,           // salvage
    NOTICE_SALVAGE_LEFT,

    NOTICE_SKIMMED,
    NOTICE_LOST_YOU,
    NOTICE_ROBBED,
    NOTICE_RACE_LOST,       // name, of a ship
    NOTICE_REWARD,          // name, of an incident; amount
    NOTICE_SEEN_RUNNING,    // name, of an incident
    NOTICE_LOST_NERVE,      // name, of a ship
    NOTICE_HELP_COMES,      // name, of a faction
    NOTICE_TROPHY,          // name, of an outfit
    NOTICE_STORMED,         // name, of a ship
    NOTICE_REPELLED,        // the same
    NOTICE_SEARCH_PASSED,   // name, of a site
    NOTICE_INSTALMENT_SOON, // name, of the lender; amount
} NoticeKind;

typedef struct {
    Credits arrears, instalments, fuel, repairs, ammunition, berth;
    bool is_on_account;
} PortBill;

typedef struct {
    Tallies cargo;
    Credits credits;
    Texts items;
} Salvaged;

typedef struct {
    NoticeKind kind;
    const char *name; // as the player knows it
    int64_t amount;
    Refusal refusal;
    Job job;
    PortBill bill;
    Salvaged salvage;
} Notice;
