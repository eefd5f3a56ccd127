// The fixed frame sizes on offer, grouped by aspect ratio.
#pragma once

#include "base/geometry.h"
#include "base/text.h"

// "16:9", say. A size that is within 4% of no common ratio is "Other".
const char *aspect_of(Vec2 size);
// Those with a size that fits the desktop, its own first.
Texts aspects_fitting(Arena *arena, Vec2 desktop);
// Small to large, with the desktop's own size if it is of that aspect.
Points resolutions_fitting(Arena *arena, const char *aspect, Vec2 desktop);
