// What screens keep from one visit to the next. Each declares its own type, and finds it here by
// the type's name, so nothing else need know of it. Zero it to start.
#pragma once

#include "base/list.h"

typedef struct {
    const char *type;
    void *value;
} ScreenMemoryEntry;

typedef struct {
    Arena arena;
    LIST(ScreenMemoryEntry) values;
} ScreenMemory;

// The one value of that type, which is zero until it is first changed.
#define SCREEN_MEMORY(memory, Type) ((Type *)screen_memory_find(memory, #Type, sizeof(Type)))

void *screen_memory_find(ScreenMemory *memory, const char *type, size_t size);
void screen_memory_free(ScreenMemory *memory);
