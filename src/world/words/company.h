// What the company's ventures and captains have to say.
#pragma once

#include "world/state/world.h"

// NULL for TROUBLE_NONE.
const char *trouble_text(Trouble trouble);
MessageWords company_message_words(Arena *arena, const World *world, const Message *message);
