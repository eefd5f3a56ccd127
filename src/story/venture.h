// What a pilot's company is made of: ventures, which are ports that they have a stake in, and the
// captains who can be given a ship.
#pragma once

#include "story/gate.h"

typedef struct {
    const char *name, *next;
    Credits income; // a day
    Gate gate;
} VentureStage;

typedef struct {
    const char *id;
    Link site; // a marketplace's key
    LIST(VentureStage) stages;
    Rates needs;   // units a day
    Texts threats; // incidents
    int threat_days;
    Where where;
} Venture;

typedef struct {
    const char *id, *name, *description;
    double share, pace, caution;
    Gate gate;
    Where where;
} Captain;

extern const Record venture_record, captain_record;
