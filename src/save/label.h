// What is known of a save without playing it: what the list shows, what finds its story again, and
// its place among the other saves of its playthrough.
#pragma once

#include "world/state/world.h"

enum { SAVE_NAME_LIMIT = 80 };

// How safe it is to go on from a save.
typedef enum { SAFETY_DANGER, SAFETY_CALM, SAFETY_PORT, SAFETY_ENDED } SaveSafety;

// A playthrough is all that comes of one New Game. Loading an older save of it, and playing on,
// starts another line of play.
typedef struct {
    uint64_t playthrough;
    int64_t order;          // rises with each save in the folder, whatever the clock says
    int64_t line;           // the order of the save that branched off; 0 for the first line
    const char *checkpoint; // the moment of the story that it is kept for, or NULL
    bool is_glance;         // its game had been loaded, and was left with nothing done
} Lineage;

typedef struct {
    const char *name, *pilot, *story, *story_name, *place;
    const char *story_folder; // only for a story that is not on the library
    AddOns addons;            // likewise for their folders
    bool prefers_own_story;   // to one of the game's with the same id, as when format 1 was written
    double saved_at;          // seconds since 1970; only ever shown
    Lineage lineage;
    SaveSafety safety;
    Credits credits;
    // How far it has come
    int stages_passed, day;
    int64_t step;
} SaveLabel;

// The parts that come from the world. Its texts last as long as `arena` and the world do.
SaveLabel save_label_of(Arena *arena, const World *world);

typedef struct {
    const char *site, *system; // `site` is NULL in flight
} PlaceNames;

// What a label's `place` was made of.
PlaceNames save_label_place(Arena *arena, const char *place);
// Whether a pilot who goes on from here is not already in a fight, or past the end.
bool save_is_survivable(SaveSafety safety);
