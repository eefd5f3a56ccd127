// A notice, in words.
#pragma once

#include "world/state/world.h"

const char *notice_text(Arena *arena, const World *world, const Notice *notice);
