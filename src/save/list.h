// Every save in the folder. It can be read a part at a time, so that thousands do not hold up a
// frame.
#pragma once

#include "save/folder.h"

// All of it lives in the arena, which it borrows.
typedef struct {
    Arena *arena;
    const char *folder;
    Texts files;
    SaveSlots slots; // of the files that have been read so far; as slots_sort leaves them
} SaveList;

SaveList save_list_open(Arena *arena, SaveFolder *folder);
// Peeks at up to that many more. Returns whether there were any.
bool save_list_read(SaveList *list, int most);
SaveList save_list_whole(Arena *arena, SaveFolder *folder);

// Each of these gives the newest save that is good and fits, or NULL.
const SaveSlot *save_list_find(SaveList *list, const char *name);
// One whose story is installed.
const SaveSlot *save_list_playable(SaveList *list, const Library *library);
// To offer in place of a damaged one: of the same playthrough, where that is known.
const SaveSlot *save_list_fallback(SaveList *list, const char *damaged_path);
// To offer a pilot who died at `step`, after the save `last`: a safe one on the way there if there
// is one, or else any of that playthrough that is safe, or else any.
const SaveSlot *save_list_refuge(SaveList *list, Lineage last, int64_t step);
