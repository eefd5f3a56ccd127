// The folder of saves. What the game does often, which is to find the newest save, find those of
// one playthrough and write another, opens no other save, however many there are.
//
// The game's own saves have their order in their files' names. A named save does not, so a hidden
// file points to the newest of those. It is only a short cut, and is made again if it is lost.
#pragma once

#include "base/folder_snapshot.h"
#include "save/game.h"
#include "save/slots.h"

#define SAVE_POINTER_FILE ".newest-named"

// Zero it, and set the first three, which it borrows.
typedef struct {
    const char *path;
    const Library *library;
    FolderSnapshot *snapshot; // told of each file before it is changed; may be NULL

    // As of the folder's `stamp`
    Arena arena;
    uint64_t stamp;
    LIST(SlotName) names;
    SaveSlot newest_named; // it has no path when there is none
    bool has_met_damage;   // while looking for that
    uint64_t recalled_playthrough;
    SaveSlots recalled;
    int64_t last_order;
} SaveFolder;

void save_folder_close(SaveFolder *folder);

// The file of each save, from the folder. The game's own come first, newest first.
Texts save_folder_files(Arena *arena, SaveFolder *folder);
// Each has only been peeked at, and has no path when there is none.
SaveSlot save_folder_newest(Arena *arena, SaveFolder *folder);
// A `playthrough` of 0 stands for any.
SaveSlot save_folder_newest_quick(Arena *arena, SaveFolder *folder, uint64_t playthrough);
// A playthrough's autosaves and quick saves, newest first, but for those that are seen to be
// damaged. They last until the folder is next used.
SaveSlots save_folder_history(SaveFolder *folder, uint64_t playthrough, const char *pilot);
// Whether no later save is known on that save's line of play.
bool save_folder_is_tip(SaveFolder *folder, Lineage lineage, const char *pilot);

// Above that of any save in the folder, and above `after`.
int64_t save_folder_next_order(SaveFolder *folder, int64_t after);
// Each returns NULL when it worked, or the cause.
const char *save_folder_write(SaveFolder *folder, const char *path, const SaveCapture *capture,
                              const Story *story);
const char *save_folder_adopt(SaveFolder *folder, const char *path, const char *text);
const char *save_folder_remove(SaveFolder *folder, const char *path);
