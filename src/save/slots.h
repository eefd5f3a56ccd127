// A slot is one file in the folder of saves. A save's name is kept inside its file, so any name is
// safe: the file's own name is made of plain letters, and never that of a file that is already
// there.
#pragma once

#include "save/format.h"

// The game names the last two itself. Their files' names have dots, which a named save's never has.
typedef enum { SLOT_NAMED, SLOT_AUTOSAVE, SLOT_QUICK } SlotKind;

// All that a file's name tells. The game's own saves are PILOT-PLAYTHROUGH.ORDER.KIND.json, so that
// the newest, or those of one playthrough, are found without opening any other.
typedef struct {
    const char *file;
    SlotKind kind;
    uint64_t playthrough;
    int64_t order; // 0 when the name has neither this nor the playthrough
} SlotName;

typedef struct {
    const char *path;
    SlotKind kind;
    SaveLabel label;     // a damaged save has only a name, which is its file's
    const char *problem; // NULL unless it has been found to be damaged
    bool is_checked;     // all of it has been read, and not only its label
} SaveSlot;

typedef LIST(SaveSlot) SaveSlots;

SlotName slot_name_parse(const char *file);
// For an autosave or a quick save with that label.
const char *slot_rolling_path(Arena *arena, const char *folder, SlotKind kind,
                              const SaveLabel *label);
// For a save that the player has named.
const char *slot_new_path(Arena *arena, const char *folder, const char *name);
// What a file's name starts with, for a pilot or a save of that name.
const char *slot_stem(Arena *arena, const char *name);
// Of the save's picture, which it may lack.
const char *slot_thumbnail_path(Arena *arena, const char *save_path);

// Each copies the path. Peeking reads only the label, and so can miss damage further in.
SaveSlot slot_peek(Arena *arena, const char *path);
SaveSlot slot_read(Arena *arena, const char *path);
// Reads all of one that has only been peeked at. Returns whether it is good.
bool slot_check(Arena *arena, SaveSlot *slot);

// Newest first, and then the damaged ones.
void slots_sort(SaveSlots *slots);
