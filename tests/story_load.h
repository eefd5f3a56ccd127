// For tests, benchmarks and fuzzers, which know a story by its folder and have no player's home.
#pragma once

#include "base/files.h"
#include "story/load.h"

// NULL if it has any error.
static inline Story *story_load(const char *path, const char *modules, Diagnostics *found) {
    Arena scratch = {0};
    const Library around = {path_join(&scratch, path, ".."),
                            path_join(&scratch, modules, "../stories"), modules};
    Story *story = story_open(&around, (StoryRequest){path}, found);
    arena_free(&scratch);
    return story;
}
