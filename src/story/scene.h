// Scenes, which are conversations that the story starts; passengers; and the voices in both.
#pragma once

#include "story/dialogue.h"
#include "story/looks.h"

// Whoever a node's `speaker` may name.
typedef struct {
    const char *id; // their name
    const char *title;
    Look look;
} Voice;

typedef struct {
    const char *id;
    LIST(Voice) cast;
    LIST(Node) lines; // copied into the dialogue, where their ids are "line 1" and so on
    Effects effects;
    Dialogue dialogue;
    Where where;
} Scene;

typedef struct {
    const char *id, *description;
    Voice voice;
    int berths;
} Passenger;

extern const Record scene_record, passenger_record;
