// An arena owns memory that shares one lifetime: a story, a game, a screen or a frame.
// A zeroed Arena is empty and ready. Allocation never fails: with no memory left the program ends.
#pragma once

#include <stddef.h>

typedef struct ArenaBlock ArenaBlock;

typedef struct {
    ArenaBlock *newest;
} Arena;

// Zeroed memory, aligned for any type.
void *arena_alloc(Arena *arena, size_t size) __attribute__((returns_nonnull));
void *arena_copy(Arena *arena, const void *source, size_t size) __attribute__((returns_nonnull));

#define ARENA_NEW(arena, Type) ((Type *)arena_alloc(arena, sizeof(Type)))
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_alloc(arena, sizeof(Type) * (size_t)(count)))

// The bytes that have been handed out.
size_t arena_size(const Arena *arena);

// Forgets every allocation but keeps one block, so a frame's arena stops calling malloc.
void arena_reset(Arena *arena);
void arena_free(Arena *arena);
