// Whether a translation keeps the placeholders and the markup of its original.
#pragma once

#include "story/translation.h"

// What is wrong with it, or NULL. Its language has so many `plural_forms`.
const char *translation_fault(Arena *arena, const PoEntry *entry, int plural_forms,
                              TranslationKind kind);
