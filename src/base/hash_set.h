// A table from 64-bit hashes to numbers. Its slots live in its own arena. Zero it to start.
#pragma once

#include <stdint.h>

#include "base/arena.h"

typedef struct {
    uint64_t key;
    int value; // 0 in an empty slot
} HashSlot;

typedef struct {
    Arena arena;
    HashSlot *slots;
    int count, capacity;
} HashSet;

// 0 when it is absent.
int hash_set_find(const HashSet *set, uint64_t key);
// The value that the key already has, or else `value`, which must not be 0, and which it now has.
int hash_set_add(HashSet *set, uint64_t key, int value);
void hash_set_free(HashSet *set);
