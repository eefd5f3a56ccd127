// A language that anyone can read, to show what is not translated and what has no room to grow.
#pragma once

#include "base/text.h"

// With an accent on each letter, and 40% more of them. Placeholders and markup go on working.
const char *pseudo_text(Arena *arena, const char *text);
