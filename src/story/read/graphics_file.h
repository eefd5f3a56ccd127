// Reads graphics.json, the one catalogue whose entries may stand in sections.
#pragma once

#include "data/reader.h"
#include "story/story.h"

// Reads the whole file into the story's `graphics` and `graphic_sections`.
void graphics_file_read(Reader *reader, const Json *file, Story *story);
