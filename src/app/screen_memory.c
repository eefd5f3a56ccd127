#include "app/screen_memory.h"

#include "base/text.h"

void *screen_memory_find(ScreenMemory *memory, const char *type, size_t size) {
    EACH (const ScreenMemoryEntry, known, memory->values)
        if (text_equal(known->type, type)) return known->value;
    void *value = arena_alloc(&memory->arena, size);
    *LIST_PUSH(&memory->arena, memory->values) = (ScreenMemoryEntry){type, value};
    return value;
}

void screen_memory_free(ScreenMemory *memory) {
    arena_free(&memory->arena);
    *memory = (ScreenMemory){0};
}
