// Scenes, which are conversations that the story starts; passengers; and who speaks in both.
#pragma once

#include "story/dialogue.h"
#include "story/looks.h"

// Whoever a node's `speaker` may name.
typedef struct {
    const char *id; // their name
    const char *title;
    Look look;
} CastMember;

typedef struct {
    const char *id;
    LIST(CastMember) cast;
    LIST(Node) lines; // copied into the dialogue, where their ids are "line 1" and so on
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
