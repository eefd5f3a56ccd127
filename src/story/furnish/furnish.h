// Makes a walkable, furnished port out of a list of kinds of room. The result is an ordinary
// interior, and follows from the story's text and the seed alone.
#pragma once

#include "data/reader.h"
#include "story/story.h"

// False when it cannot, for a mistake that is reported elsewhere.
bool furnish(Reader *reader, const Story *story, Interior *interior, uint64_t seed);
