#include "base/hash_set.h"

static HashSlot *slot_for(const HashSet *set, uint64_t key) {
    const uint64_t mask = (uint64_t)set->capacity - 1;
    uint64_t at = key & mask;
    while (set->slots[at].value && set->slots[at].key != key) at = (at + 1) & mask;
    return &set->slots[at];
}

static void grow(HashSet *set) {
    HashSet larger = {.count = set->count, .capacity = set->capacity ? 2 * set->capacity : 64};
    larger.slots = ARENA_ARRAY(&larger.arena, HashSlot, larger.capacity);
    for (int i = 0; i < set->capacity; i++)
        if (set->slots[i].value) *slot_for(&larger, set->slots[i].key) = set->slots[i];
    hash_set_free(set);
    *set = larger;
}

int hash_set_find(const HashSet *set, uint64_t key) {
    return set->capacity ? slot_for(set, key)->value : 0;
}

int hash_set_add(HashSet *set, uint64_t key, int value) {
    if (2 * set->count >= set->capacity) grow(set);
    HashSlot *slot = slot_for(set, key);
    if (slot->value) return slot->value;
    *slot = (HashSlot){key, value};
    set->count++;
    return value;
}

void hash_set_free(HashSet *set) {
    arena_free(&set->arena);
    *set = (HashSet){0};
}
