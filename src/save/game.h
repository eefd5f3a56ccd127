// A game is a story with a world that is playing it. It owns both.
#pragma once

#include "save/format.h"
#include "story/load.h"

typedef struct {
    Story *story;
    World *world;
    bool was_loaded;
    Lineage origin; // of the save that it was loaded from
} Game;

// Writes a capture of a game of that story. NULL when it worked, or the cause. Whatever was at
// `path` is untouched by a failure.
const char *game_write(SaveCapture capture, const Story *story, const Library *library,
                       const char *path);
// The request may be empty, for the save's own story, and its add-ons join the save's. The game is
// all NULL when there are errors.
Game game_load(const char *path, const Library *library, StoryRequest request,
               Diagnostics *diagnostics);
// The folder of the story that a save plays, or NULL when that is gone.
const char *game_story_folder(Arena *arena, const Library *library, const SaveLabel *label);
// The same world in `story`, by way of a save's text. NULL, with errors, if that cannot be read.
World *game_carry_over(const World *world, const Story *story, const char *file,
                       Diagnostics *diagnostics);
void game_free(Game *game);
