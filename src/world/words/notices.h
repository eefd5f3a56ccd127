// A notice, in words.
#pragma once

#include "world/state/world.h"

const char *notice_text(Arena *arena, const World *world, const Notice *notice);
// Whether it has a title in it, with placeholders to fill. Any other may have a typed name.
bool notice_has_title(const Notice *notice);
