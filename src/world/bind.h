// Joins a world that was read from a save to its story, which may have been edited since.
#pragma once

#include "world/state/world.h"

// Works out all that is derived, and fires nothing. What the story no longer has is kept for the
// day it returns, with a warning at `where`.
void world_bind(World *world, const Story *story, Diagnostics *diagnostics, Where where);
