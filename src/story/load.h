// Loading a story with its add-ons.
#pragma once

#include "story/library.h"
#include "story/source/source.h"
#include "story/story.h"

typedef struct {
    const char *folder; // of a story; or of an add-on, which then goes first over its own
    AddOns addons;      // of which only a missing one needs more than its folder
    bool keeps_source;  // its documents, for tools that must know where each thing was written
    Memo *memo;         // makes loading it again quicker, and must outlast the story; may be NULL
} StoryRequest;

// A module is sought in the story's own `modules/`, then in its `library_modules`, and then in the
// game's. NULL if it has any error.
Story *story_open(const Library *library, StoryRequest request, Diagnostics *diagnostics);
// What would load it again. It borrows from the story.
StoryRequest story_request_for(const Story *story);
// For a story and any add-ons as the command line names them. NULL, or what could not be found.
const char *story_request_named(Arena *arena, const Library *library, const char *story,
                                Texts addons, StoryRequest *request);
