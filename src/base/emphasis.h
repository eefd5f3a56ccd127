// Stressed words in a text that is ready to be shown. Each is marked by itself, so that a line can
// break between any two.
#pragma once

#include "base/text.h"

#define EMPHASIS_ON '\x0e'
#define EMPHASIS_OFF '\x0f'
#define EMPHASIS_MARKS "\x0e\x0f"

const char *emphasis_add(Arena *arena, const char *text);
// The same words with no marks. It may be the text itself.
const char *emphasis_removed(Arena *arena, const char *text);
