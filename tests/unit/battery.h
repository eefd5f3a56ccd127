// The autopilot's battery: the whole range of ships, from every kind of start, to a 35-unit berth.
#pragma once

#include "world/space/autopilot.h"

typedef struct {
    ShipStats stats;
    Motion start;
    DockingZone berth;
} Trial;

typedef struct {
    int steps;      // -1 if it had not docked after ten minutes
    double winding; // the furthest that it went around the berth, in degrees
} Flown;

enum { TRIAL_COUNT = 4 * 4 * 4 * 2 * 16 * 3 };

Trial battery_trial(int nth);
Flown battery_fly(Trial trial);
