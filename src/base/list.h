// Typed arrays that grow inside an arena. A zeroed list is empty; growing one moves its items.
#pragma once

#include "base/arena.h"

#define LIST(Type)                                                                                 \
    struct {                                                                                       \
        Type *items;                                                                               \
        int count, capacity;                                                                       \
    }

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#define EACH(Type, item, list)                                                                     \
    for (Type *item = (list).items; (list).count && item < (list).items + (list).count; item++)

// Opens a zeroed slot at `at` and yields a pointer to it.
#define LIST_INSERT(arena, list, at)                                                               \
    ((list).items = list_open_slot(arena, (list).items, &(list).count, &(list).capacity, at,       \
                                   sizeof *(list).items),                                          \
     &(list).items[at])

// Appends a zeroed item and yields a pointer to it.
#define LIST_PUSH(arena, list)                                                                     \
    ((list).items = list_open_slot(arena, (list).items, &(list).count, &(list).capacity,           \
                                   (list).count, sizeof *(list).items),                            \
     &(list).items[(list).count - 1])

// Removes the item that `item` points to, keeping the order of the rest.
#define LIST_REMOVE(list, item)                                                                    \
    list_close_slot((list).items, &(list).count, (int)((item) - (list).items), sizeof *(list).items)

// Gives a list that was copied by assignment its own items.
#define LIST_UNSHARE(arena, list)                                                                  \
    ((list).items = arena_copy(arena, (list).items, sizeof *(list).items * (size_t)(list).count),  \
     (list).capacity = (list).count)

void *list_open_slot(Arena *arena, void *items, int *count, int *capacity, int at, size_t size)
    __attribute__((returns_nonnull));
void list_close_slot(void *items, int *count, int at, size_t size);
