// The game in hand as one of a playthrough: which line of play it is on, and what has happened in
// it since it was last saved. None of this is part of the world, nor of its hash.
#pragma once

#include "save/folder.h"

typedef struct {
    Lineage last; // of the save that it goes on from; only the playthrough, until there is one
    bool has_save;
    // As of that save
    int64_t saved_beat, saved_step;
    uint64_t saved_deeds;
    // Until something is done in a game that was loaded, the player is only looking in.
    bool is_looking_in;
    int64_t loaded_step;
    bool has_new_addons; // some have been turned on or off since then
} Playthrough;

// The one that a game was loaded from, or else a new one.
Playthrough playthrough_of(const Game *game);

// Whether anything at all has changed since the last save; and whether more than where things
// stand.
bool playthrough_is_unsaved(const Playthrough *playthrough, const World *world);
bool playthrough_has_new_deeds(const Playthrough *playthrough, const World *world);
// Whether an autosave would keep anything. A look at an older save would only hide the newer.
bool playthrough_wants_autosave(Playthrough *playthrough, SaveFolder *folder, const World *world);

typedef struct {
    SlotKind kind;
    const char *name;
    const char *path;           // of a named save
    const char *checkpoint;     // or NULL
    const SaveCapture *earlier; // an earlier moment of this game to write, or NULL for the present
    const char *spared;         // a save that this one must not push out, or NULL
} SaveRequest;

typedef struct {
    const char *path;
    const char *cause; // NULL when it worked
} SaveResult;

// Writes a save, and removes those that history.h then has no use for.
SaveResult playthrough_save(Arena *arena, Playthrough *playthrough, SaveFolder *folder,
                            const World *world, SaveRequest request);
