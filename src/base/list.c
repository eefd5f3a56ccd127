#include "base/list.h"

#include <string.h>

void *list_open_slot(Arena *arena, void *items, int *count, int *capacity, int at, size_t size) {
    char *bytes = items;
    if (*count == *capacity) {
        *capacity = *capacity ? *capacity * 2 : 2;
        bytes = arena_alloc(arena, size * (size_t)*capacity);
        if (*count) memcpy(bytes, items, size * (size_t)*count);
    }
    char *slot = bytes + size * (size_t)at;
    memmove(slot + size, slot, size * (size_t)(*count - at));
    memset(slot, 0, size);
    ++*count;
    return bytes;
}

void list_close_slot(void *items, int *count, int at, size_t size) {
    char *slot = (char *)items + size * (size_t)at;
    --*count;
    memmove(slot, slot + size, size * (size_t)(*count - at));
}
