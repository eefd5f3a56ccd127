// What trade leaves behind it: markets' stock, news, remembered prices, and the pilot's record.
// All of it is saved, but for members under "Derived".
#pragma once

#include "base/random.h"
#include "story/story.h"
#include "world/state/gossip.h"

typedef LIST(Credits) Prices;

// One commodity in one market.
typedef struct {
    const char *id;
    int64_t stock;  // in thousandths of a unit, so that hauls and trades add up exactly
    int64_t sold;   // by the pilot, less what they have bought
    Prices history; // at the close of each of the last days, oldest first

    // Derived: what today's news is doing to it
    bool halted, cut_off;
} Stall;

// Markets are in the order of the story's marketplaces, and stalls in that of their type's
// dealings. Those that the story has lost come after, and stand still.
typedef struct {
    const char *id; // its marketplace's key
    bool visited;
    LIST(Stall) stalls;
} Market;

// A piece of news, at one market.
typedef struct {
    const char *id, *market;
    int starts, ends; // days; it ends when it is told to if `ends` is 0
    bool heard;
} Bulletin;

// A price as the pilot last saw it. A `buy` of 0 means that it was not on sale.
typedef struct {
    const char *id;
    Credits buy, sell;
    int day;
} Quote;

typedef struct {
    const char *system, *site;
    LIST(Quote) quotes;
} RememberedPort;

// A trade that can still be undone. Both amounts are negative for a sale.
typedef struct {
    const char *id;
    int64_t count;
    Credits paid;
    Credits cost_before; // of all that the hold had of it
} Deal;

typedef struct {
    Random random; // its own, so that what happens in flight does not move prices
    LIST(Market) markets;
    LIST(Bulletin) bulletins;
    LIST(RememberedPort) remembered_ports;
    LIST(Deal) deals;
    Gossip gossip; // the last thing heard, which text shows as {news}
} Commerce;

typedef struct {
    const char *id; // its template's
    int64_t serial;
    JobKind kind;
    const char *system;
    const char *spot;    // a site; or a body, for a survey; or NULL, for a bounty
    const char *faction; // whose standing it moves; may be NULL
    int pick;            // which of the template's subjects
    int64_t count;       // units or passengers
    int jumps, due_day;
    Credits pay;
    Credits ship_price; // of the ship for which the pay was raised, if it was
    int progress;       // steps of a survey; 1 once an escort's raider has come
    bool has_twisted;   // or has had its chance to
    int64_t vessel;     // the serial of its ship, while that is in this system
} Job;

typedef LIST(Job) Jobs;

// How a job ended. Each row is an outcome, and its name in a save.
// clang-format off
#define JOB_OUTCOMES(X) \
    X(DONE, "done") \
    X(LATE, "late") \
    X(GIVEN_UP, "given_up") \
    X(SURRENDERED, "surrendered") \
    X(NO_ROOM, "no_room") \
    X(DOCKED_ALONE, "docked_alone") \
    X(LEFT_ADRIFT, "left_adrift") \
    X(CHARGE_LOST, "charge_lost") \
    X(BEATEN_TO_IT, "beaten_to_it")

#define JOB_OUTCOME_ENUMERATOR(name, saved) JOB_OUTCOME_##name,
typedef enum { JOB_OUTCOMES(JOB_OUTCOME_ENUMERATOR) } JobOutcome;
// clang-format on

typedef struct {
    int day;
    Credits worth;
} WorthOnDay;

enum { MISSED_FOR_COLLECTORS = 2 }; // instalments

typedef struct {
    uint64_t seed;       // of the job boards
    Jobs offers;         // of the board that was opened last
    LIST(int64_t) taken; // the serials of those taken today
    int jobs_done, jobs_failed;
    Credits interest_charged;
    LIST(WorthOnDay) worth_history;
    Tallies clients;        // the jobs done for each, by name
    Tallies harm;           // credits' worth, by faction, that has not been made good
    Tallies suspicion;      // by faction, in tenths of a per cent
    Tallies helped;         // the day on which each faction last sent help
    Texts recent_incidents; // oldest first
    int pursued_on;         // the day that hunters or collectors last came
    int next_instalment;    // its day, or 0
    int missed_instalments; // in a row
} Career;
