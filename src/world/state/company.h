// The state of the pilot's company: its ventures, and the ships that captains fly for it.
#pragma once

#include "world/state/ship.h"

typedef struct {
    const char *id; // its venture's
    Credits earned;
    Tallies stores;     // in thousandths of a unit, by commodity
    Tallies counted;    // what the pilot had sold there, when the stores were last counted
    int next_threat;    // the company's day; 0 until it earns
    const char *threat; // the incident that waits there, or NULL
} Stake;

// What a captain needs the pilot for.
typedef enum { TROUBLE_NONE, TROUBLE_WORN_OUT, TROUBLE_NO_WAY } Trouble;

typedef struct {
    const char *captain;
    Ship ship;
    const char *from, *to; // marketplaces' keys: the one last left, and the one ahead
    const char *supplies;  // the venture that they keep in stores, or NULL on a plain route
    int days_left;
    int poor_trips; // in a row
    int robberies;
    Trouble trouble;
    Credits earned, last_trip; // the pilot's part
} Commission;

typedef struct {
    Random random;
    int day;             // it leaves out those on which it waited for the pilot
    Credits lead;        // what it has earned beyond the pilot, since they last did something new
    Credits pilot_worth; // at the end of the last day
    int deeds;           // the most flags that have been set at once
    LIST(Stake) stakes;
    LIST(Commission) commissions;
} Company;
