#include "base/index.h"

#include "base/random.h"

static IndexSlot *slot_for(const Index *index, const char *name) {
    const uint64_t mask = (uint64_t)index->capacity - 1;
    uint64_t at = hash_text(0, name) & mask;
    while (index->slots[at].name && !text_equal(index->slots[at].name, name)) at = (at + 1) & mask;
    return &index->slots[at];
}

static void grow(Arena *arena, Index *index) {
    const Index old = *index;
    index->capacity = old.capacity ? old.capacity * 2 : 8;
    index->slots = ARENA_ARRAY(arena, IndexSlot, index->capacity);
    for (int i = 0; i < old.capacity; i++)
        if (old.slots[i].name) *slot_for(index, old.slots[i].name) = old.slots[i];
}

const void *index_find(const Index *index, const char *name) {
    return name && index->count ? slot_for(index, name)->thing : NULL;
}

bool index_add(Arena *arena, Index *index, const char *name, const void *thing) {
    if (index->count * 2 >= index->capacity) grow(arena, index);
    IndexSlot *slot = slot_for(index, name);
    if (slot->name) return false;
    *slot = (IndexSlot){name, thing};
    index->count++;
    return true;
}

const char *index_intern(Arena *arena, Index *index, const char *text) {
    const char *kept = index_find(index, text);
    if (kept || !text) return kept;
    kept = text_copy(arena, text);
    index_add(arena, index, kept, kept);
    return kept;
}

const char *index_hint(Arena *arena, const Index *index, const char *typed) {
    NearestName nearest = {.typed = typed};
    for (int i = 0; i < index->capacity; i++)
        if (index->slots[i].name) nearest_consider(&nearest, index->slots[i].name);
    return nearest_hint(arena, &nearest);
}
