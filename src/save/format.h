// What a save file holds, and the world to and from it. A save holds ids and state, never content.
#pragma once

#include "world/world.h"

enum { SAVE_FORMAT = 1, SAVE_NAME_LIMIT = 80 };

// What the list of saves shows, and what finds the story again.
typedef struct {
    const char *name, *pilot, *story, *story_name, *place;
    const char *story_folder; // only for a story that is not on the shelf
    Credits credits;
    int day;
    double saved_at; // seconds since 1970
} SaveLabel;

// The label's world parts. The caller adds the name, the time and any folder.
SaveLabel save_label_of(Arena *arena, const World *world);
const char *save_print(Arena *arena, const SaveLabel *label, const World *world);
// Of all that a save holds of the world. Equal games have equal hashes.
uint64_t save_hash(const World *world);

// Reads a save's label into `arena`. Returns its world, still to be given to world_bind, or NULL
// with errors.
World *save_read(Arena *arena, const Json *json, SaveLabel *label, Diagnostics *diagnostics);
