// What a save file holds, and a world to and from it. A save holds ids and state, never content.
#pragma once

#include "save/anchors.h"
#include "save/label.h"

enum { SAVE_FORMAT = 2 };

// A world as it stood at some moment, ready to print. It borrows texts from the world and its
// story.
typedef struct {
    SaveLabel label; // the caller adds the name, the time, the lineage and any folder
    Json *world, *anchors;
} SaveCapture;

SaveCapture save_capture(Arena *arena, const World *world);
const char *save_print(Arena *arena, const SaveCapture *capture);
// A save that was read, of any format, under another label.
const char *save_print_relabelled(Arena *arena, const Json *save, const SaveLabel *label);
// Of all that a save holds of the world. Equal games have equal hashes.
uint64_t save_hash(const World *world);

// Reads a save's label into `arena`. False with errors. Of its "world", only the start is needed.
bool save_read_label(Arena *arena, const Json *save, SaveLabel *label, Diagnostics *diagnostics);
// The world of a save whose label was good, or NULL with errors. With a story it is ready to play,
// and without one it only shows that the save is whole.
World *save_read_world(const Json *save, const Story *story, Diagnostics *diagnostics);
// As much of a save's file as its label needs, in a fiftieth of the time that all of it takes. NULL
// when the file is not laid out as the game writes it.
const Json *save_load_start(Arena *arena, const char *path);
