// Where stories are found: the player's own, and those that come with the game.
#pragma once

#include "base/text.h"

typedef struct {
    const char *own, *shipped, *modules; // folders
} Library;

// A story as the picker lists it, before it is loaded.
typedef struct {
    const char *id, *folder, *name, *description, *difficulty;
} StoryCard;

typedef LIST(StoryCard) StoryCards;

// `default` first, and then by id. A player's story hides a shipped one of the same id.
StoryCards library_list(Arena *arena, const Library *library);
// The folder of the story with that id, or NULL.
const char *library_find_id(Arena *arena, const Library *library, const char *id);
// The same for an id or a folder. When there is none, `complaint` says so.
const char *library_find(Arena *arena, const Library *library, const char *story,
                         const char **complaint);
// The id of the story in `folder`.
const char *library_story_id(Arena *arena, const char *folder);
