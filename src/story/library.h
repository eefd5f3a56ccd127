// Where stories and add-ons are found: the player's own, and those that come with the game. Each is
// a folder, which may be in a zip.
#pragma once

#include "base/text.h"

typedef struct {
    const char *own, *shipped, *modules; // folders
    const char *fonts;                   // the game's own; may be NULL
} Library;

// A story or an add-on as the picker lists it, before it is loaded. Any text but the first three
// may be NULL.
typedef struct {
    const char *id, *folder, *name, *description, *difficulty, *author, *version;
    const char *language; // that it is written in; never NULL
    const char *cover;    // the path of a picture that can be drawn
    const char *extends;  // the id of the story that it lies over
    const char *file;     // its name among the player's own; NULL for one of the game's
    const char *fault;    // why it cannot be read
} StoryCard;

typedef LIST(StoryCard) StoryCards;

// Stories and then add-ons: `default` first, and then by id. Several may have one id.
StoryCards library_list(Arena *arena, const Library *library);
// Those in one folder or zip. If there are none, it is one card with a fault.
StoryCards library_cards_in(Arena *arena, const char *path);
// Of the story in just that folder.
StoryCard library_card(Arena *arena, const char *folder);
// The folder of the story with that id, or NULL. The game's own come first, and zips last.
const char *library_find_id(Arena *arena, const Library *library, const char *id);
// The same for an id, a folder or a zip. When there is none, `complaint` says so.
const char *library_find(Arena *arena, const Library *library, const char *story,
                         const char **complaint);
// The id of the story in `folder`.
const char *library_story_id(Arena *arena, const char *folder);
// Whether it came with the game or is in a zip, so that it is nobody's to change.
bool library_is_read_only(const Library *library, const char *path);
