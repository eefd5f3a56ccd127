// The part of the state document that is about how the game sounds and looks.
#pragma once

#include "app/app.h"

// An object: `sounds`, `music`, `ui_scale`, `shortened` and `flaws`.
Json *presentation_document(Arena *arena, const App *app);
