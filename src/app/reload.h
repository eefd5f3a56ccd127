// `--watch`: the story is loaded afresh whenever its files change.
#pragma once

#include "app/screen_hooks.h"
#include "base/file_watcher.h"
#include "data/diagnostics.h"

// Zero it to start.
typedef struct {
    FileWatcher watcher;
    Diagnostics problems; // of the last edit, while it is broken
} Reload;

// Once a frame, after input. It turns to whichever story is being played.
void reload_follow(App *app);
// Once a frame, before input. Returns whether the game was replaced.
bool reload_step(App *app);
void reload_stop(Reload *reload);
