// What a step of flight has brought the pilot to. The plot acts on it.
#pragma once

#include "story/story.h"
#include "world/state/motion.h"

typedef enum {
    ARRIVAL_NONE,
    ARRIVAL_AT_PORT,
    ARRIVAL_AT_CRIPPLE,
    ARRIVAL_AT_FIND,
    ARRIVAL_IN_SYSTEM
} ArrivalKind;

typedef struct {
    ArrivalKind kind;
    const Site *site;     // the port
    const System *system; // at the end of a jump, and how the ship comes in
    Motion motion;
} Arrival;
