// Keeps the results of slow work from one load of a story to the next, each by a hash of all that
// it was worked out from. What is loaded may borrow from a result until a sweep drops that.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"

typedef struct MemoEntry MemoEntry;
struct MemoEntry {
    uint64_t key;
    Arena arena;        // for the result
    const void *result; // NULL until someone has worked it out
    bool is_wanted;
    MemoEntry *next;
};

enum { MEMO_BUCKETS = 512 };

// Zero it to start.
typedef struct {
    MemoEntry *buckets[MEMO_BUCKETS];
} Memo;

// Made empty if there is none.
MemoEntry *memo_entry(Memo *memo, uint64_t key);
// Drops those that have not been asked for since the last sweep.
void memo_sweep(Memo *memo);
void memo_free(Memo *memo);
