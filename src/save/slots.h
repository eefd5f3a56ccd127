// The folder of saves. A save's name is kept inside its file, so any name is safe: the file's own
// name is made of plain letters, and never that of a file that is already there.
#pragma once

#include "save/format.h"
#include "story/shelf.h"

typedef struct {
    const char *path;
    SaveLabel label;     // a damaged save has only a name, which is its file's
    const char *problem; // NULL when it can be read
} SaveSlot;

typedef LIST(SaveSlot) SaveSlots;

// A story with a world that is playing it.
typedef struct {
    Story *story;
    World *world;
} Game;

// Newest first, and then the damaged ones.
SaveSlots slots_list(Arena *arena, const char *folder);
// The good save of that name, or NULL.
const SaveSlot *slots_find(SaveSlots slots, const char *name);
const char *slots_new_path(Arena *arena, const char *folder, const char *name);

// NULL when it worked, or the cause. Whatever was at `path` is untouched by a failure.
const char *game_save(const World *world, const Shelf *shelf, const char *path, const char *name);
// `story_folder` may be NULL, for the save's own. The game is all NULL when there are errors.
Game game_load(const char *path, const Shelf *shelf, const char *story_folder,
               Diagnostics *diagnostics);
void game_free(Game *game);
