// The author's commands that print or write files.
#pragma once

#include "platform/options.h"
#include "story/library.h"

// `farhaul graph`
ExitStatus graph_story(const Library *library, const char *name);
// `farhaul new`
ExitStatus start_story(const Library *library, const char *name);
// `farhaul schema`
ExitStatus write_schemas(const char *folder);
