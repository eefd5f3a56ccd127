// The author's commands that print or write files.
#pragma once

#include "platform/paths.h"

// `farhaul graph`
ExitStatus graph_story(const Library *library, const Options *options);
// `farhaul new`. With a story that it `extends`, it starts an add-on.
ExitStatus start_story(const Library *library, const char *name, const char *extends);
// `farhaul pack`
ExitStatus pack_story(const Options *options, const Paths *paths);
// `farhaul translate`
ExitStatus translate(const Options *options, const Paths *paths);
// `farhaul schema`
ExitStatus write_schemas(const char *folder);
