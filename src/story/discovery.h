// Something to find in space. Each game deals it to one of its systems.
#pragma once

#include "story/effect.h"

typedef enum { FIND_CACHE, FIND_BUOY, FIND_HUT, FIND_HULK, FIND_ROCK, FIND_BEACON } FindLook;

typedef struct {
    const char *id, *name, *entry, *rumour, *unfinished;
    const char *target_id; // apart from any site's
    Texts systems;
    const char *site; // where it is, in its one system; or NULL, for anywhere there
    FindLook look;
    const char *ship_type;
    Color color;
    bool stays; // it can be come back to, for as long as its gate is open
    Effects actions;
    Gate gate;
    Where where;
} Discovery;

extern const Record discovery_record;
