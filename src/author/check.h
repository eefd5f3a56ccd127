// `farhaul check`: reports the mistakes in stories, without playing them.
#pragma once

#include "platform/options.h"
#include "story/load.h"

// With no stories named, checks every one on the library. Add-ons of one story are also checked
// together. When `strict`, a warning fails too.
ExitStatus check_stories(const Library *library, Texts stories, bool strict);

// Loads the story that the command names, with its add-ons. NULL, having said why or left errors,
// when it cannot.
Story *story_named(const Library *library, const Options *options, Diagnostics *diagnostics);
