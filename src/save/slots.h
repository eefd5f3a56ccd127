// The folder of saves. A save's name is kept inside its file, so any name is safe: the file's own
// name is made of plain letters, and never that of a file that is already there.
#pragma once

#include "save/format.h"
#include "story/shelf.h"

// The game names the last two itself. Their files' names have dots, which a named save's never has.
typedef enum { SLOT_NAMED, SLOT_AUTOSAVE, SLOT_QUICK } SlotKind;

typedef struct {
    const char *path;
    SlotKind kind;
    SaveLabel label;     // a damaged save has only a name, which is its file's
    const char *problem; // NULL when it can be read
} SaveSlot;

typedef LIST(SaveSlot) SaveSlots;

// A story with a world that is playing it.
typedef struct {
    Story *story;
    World *world;
} Game;

Texts slots_paths(Arena *arena, const char *folder);
SaveSlot slot_read(Arena *arena, const char *path);
// Newest first, and then the damaged ones.
SaveSlots slots_list(Arena *arena, const char *folder);
// The good save of that name, or NULL.
const SaveSlot *slots_find(SaveSlots slots, const char *name);
// Whether it is a good save of that pilot in that story.
bool slot_is_of(const SaveSlot *slot, const World *world);
// The newest good save to offer in place of a damaged one: the same pilot's, where that is known.
// NULL when there is none.
const SaveSlot *slots_fallback(SaveSlots slots, const char *damaged_path);
const char *slots_new_path(Arena *arena, const char *folder, const char *name);
// Where the pilot's next autosave or quick save goes: over the oldest, once there are three
// autosaves or one quick save. A damaged one is left alone.
const char *slots_rolling_path(Arena *arena, const char *folder, SlotKind kind, const World *world);
// Of the save's picture, which it may lack.
const char *slots_thumbnail_path(Arena *arena, const char *save_path);

// NULL when it worked, or the cause. Whatever was at `path` is untouched by a failure.
const char *game_save(const World *world, const Shelf *shelf, const char *path, const char *name);
// `story_folder` may be NULL, for the save's own. The game is all NULL when there are errors.
Game game_load(const char *path, const Shelf *shelf, const char *story_folder,
               Diagnostics *diagnostics);
void game_free(Game *game);
