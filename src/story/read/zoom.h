// Turns the zooms that an author wrote into ones that the camera can use, where 1 is an ordinary
// view. Stories of the original game count on a larger scale, where 14 is an ordinary view on foot.
#pragma once

#include "story/story.h"

// `manifest` is the story.json that `story` was read from.
void zoom_settle(Story *story, const Json *manifest);
