// The part of the state document that is about how the game sounds and looks.
#pragma once

#include "screens/app.h"

// An object: `sounds`, `music`, `ui_scale`, `shortened` and `flaws`.
Json *senses_document(Arena *arena, const App *app);
