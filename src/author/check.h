// `farhaul check`: reports the mistakes in stories, without playing them.
#pragma once

#include "platform/options.h"
#include "story/library.h"
#include "story/story.h"

// With no stories named, checks every one on the library. When `strict`, a warning fails too.
ExitStatus check_stories(const Library *library, Texts stories, bool strict);

// Loads the story with that id or folder. NULL, having said why or left errors, when it cannot.
Story *story_named(const Library *library, const char *name, Diagnostics *diagnostics);
