// A message, in words.
#pragma once

#include "world/state/world.h"

// Its text is NULL when the story has lost what it was about. {pilot} and {key:ACTION} are left for
// placeholders_fill.
MessageWords message_words(Arena *arena, const World *world, const Message *message);
// NULL when there is no such discovery, or it has none.
const char *rumour_text(Arena *arena, const World *world, const Discovery *discovery);
