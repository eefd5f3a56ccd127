// Scenes, which are conversations that the story starts; passengers; and who speaks in both.
#pragma once

#include "story/dialogue.h"
#include "story/looks.h"

#define SCENE_LINES "(lines)"

// Whoever a node's `speaker` may name.
typedef struct {
    const char *id; // their name
    const char *title;
    Look look;
} CastMember;

typedef struct {
    const char *id;
    LIST(CastMember) cast;
    Speeches lines; // folded into the dialogue, as the node SCENE_LINES
    Effects effects;
    Dialogue dialogue;
    Where where;
} Scene;

typedef struct {
    const char *id, *description;
    CastMember speaker;
    int berths;
} Passenger;

extern const Record scene_record, passenger_record;
