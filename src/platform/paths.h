// Where the game's own files are, and where the player's go.
#pragma once

#include "platform/options.h"
#include "story/library.h"

typedef struct {
    Library library;
    const char *browser_build, *home, *saves, *settings;
    bool home_is_temporary;
} Paths;

// NULL when it worked, or the complaint. To play, the home is made if it is missing.
const char *paths_find(Arena *arena, const Options *options, Paths *paths);
// The names of the settings and the saves in a home, from there.
Texts home_files(Arena *arena, const char *home);
// Copies those. NULL when it worked, or the cause.
const char *home_copy(const char *from, const char *to);
// Removes a temporary home.
void paths_release(const Paths *paths);
