// A hash table from names to things. It borrows both; its slots live in an arena.
#pragma once

#include "base/text.h"

typedef struct {
    const char *name;
    const void *thing;
} IndexSlot;

typedef struct {
    IndexSlot *slots;
    int count, capacity;
} Index;

// NULL when the name is absent, or is itself NULL.
const void *index_find(const Index *index, const char *name);
// False, and no change, when the name is already there.
bool index_add(Arena *arena, Index *index, const char *name, const void *thing);
// The one copy of `text` that the index keeps, made on first use. NULL stays NULL.
const char *index_intern(Arena *arena, Index *index, const char *text);
// A "did you mean" for a name that is not in the index.
const char *index_hint(Arena *arena, const Index *index, const char *typed);
