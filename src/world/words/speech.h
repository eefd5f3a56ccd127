// What is said by radio: an "answer" is another pilot's, and a "topic" is what the player says.
#pragma once

#include "world/state/command.h"

// The game's stock answer if there is one, or else the line in hand, as `placeholders_freeze`
// leaves it.
const char *speech_text(Arena *arena, const World *world);
// How the pilot would raise a topic on the radio, or NULL when it is not on offer.
const char *radio_label(Arena *arena, const World *world, Topic topic);
// How a raider opens. A toll of 0 names no price.
const char *toll_text(Arena *arena, Credits toll);
