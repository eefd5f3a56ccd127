// What a finished search for endings took on trust, and what it could not follow at all.
#pragma once

#include "author/solver/search.h"

Texts search_assumptions(Arena *arena, const Search *search);

typedef LIST(Unmodelled) Doubts;

// With any, the search is no proof.
Doubts search_doubts(Arena *arena, const Search *search);
