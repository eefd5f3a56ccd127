#include "base/arena.h"

#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if __has_include(<sanitizer/asan_interface.h>)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, size)
#define ASAN_UNPOISON_MEMORY_REGION(start, size)
#endif

// Each ship in space has an arena, and a thousand of them must still fit in the cache.
// The largest is small enough for malloc to serve from memory that was freed, without the kernel.
enum { SMALLEST_BLOCK = 256, LARGEST_BLOCK = 1 << 18 };

struct ArenaBlock {
    ArenaBlock *older;
    size_t size, used;
    size_t used_before; // in all the older blocks
    alignas(max_align_t) unsigned char bytes[];
};

static ArenaBlock *add_block(Arena *arena, size_t at_least) {
    size_t size = arena->newest ? arena->newest->size * 2 : SMALLEST_BLOCK;
    if (size > LARGEST_BLOCK) size = LARGEST_BLOCK;
    if (size < at_least) size = at_least;
    ArenaBlock *block = malloc(sizeof *block + size);
    if (!block) {
        fputs("farhaul: error: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    *block = (ArenaBlock){.older = arena->newest, .size = size, .used_before = arena_size(arena)};
    ASAN_POISON_MEMORY_REGION(block->bytes, size);
    return arena->newest = block;
}

void *arena_alloc(Arena *arena, size_t size) {
    // Always some padding, which stays poisoned so that the sanitizer sees an overrun.
    const size_t padded = (size / alignof(max_align_t) + 1) * alignof(max_align_t);
    ArenaBlock *block = arena->newest;
    if (!block || block->size - block->used < padded) block = add_block(arena, padded);
    void *memory = block->bytes + block->used;
    block->used += padded;
    ASAN_UNPOISON_MEMORY_REGION(memory, size);
    return memset(memory, 0, size);
}

void *arena_copy(Arena *arena, const void *source, size_t size) {
    void *copy = arena_alloc(arena, size);
    return size ? memcpy(copy, source, size) : copy;
}

size_t arena_size(const Arena *arena) {
    return arena->newest ? arena->newest->used_before + arena->newest->used : 0;
}

void arena_reset(Arena *arena) {
    ArenaBlock *kept = arena->newest;
    if (!kept) return;
    arena_free(&(Arena){kept->older});
    ASAN_POISON_MEMORY_REGION(kept->bytes, kept->used);
    kept->older = NULL;
    kept->used = kept->used_before = 0;
}

void arena_free(Arena *arena) {
    ArenaBlock *block = arena->newest;
    arena->newest = NULL;
    while (block) {
        ArenaBlock *older = block->older;
        free(block);
        block = older;
    }
}
