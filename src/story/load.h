// Loading for tools that must know where each thing was written. Play needs only `story_load`.
#pragma once

#include "story/source/origin.h"
#include "story/story.h"

// As `story_load`, but the story keeps its documents, as `source`, until it is freed.
Story *story_load_with_source(const char *folder, const char *modules_folder,
                              Diagnostics *diagnostics);
