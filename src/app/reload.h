// Loading the story afresh under a game, as `--watch` does whenever its files change.
#pragma once

#include "app/screen_hooks.h"
#include "base/file_watcher.h"
#include "story/load.h"

// The `file` of a warning about what the game has lost by it.
#define RELOADED_GAME "the game"

// Zero it to start.
typedef struct {
    FileWatcher watcher;
    uint64_t watched;     // a hash of the folders
    Diagnostics problems; // of the last edit, while it is broken
    Memo memo;            // which the story may borrow from
} Reload;

// Between passes. False, with errors and no change, when the story cannot be loaded.
bool reload_story(App *app, StoryRequest request, Diagnostics *problems);
// Once a frame, after input. It turns to whichever story is being played.
void reload_follow(App *app);
// Once a frame, before input. Returns whether the game was replaced.
bool reload_step(App *app);
void reload_stop(Reload *reload);
