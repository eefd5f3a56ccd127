#include "base/memo.h"

MemoEntry *memo_entry(Memo *memo, uint64_t key) {
    MemoEntry **bucket = &memo->buckets[key % MEMO_BUCKETS], *entry = *bucket;
    while (entry && entry->key != key) entry = entry->next;
    if (!entry) {
        Arena arena = {0};
        entry = ARENA_NEW(&arena, MemoEntry);
        *entry = (MemoEntry){key, arena, .next = *bucket};
        *bucket = entry;
    }
    entry->is_wanted = true;
    return entry;
}

void memo_sweep(Memo *memo) {
    for (int i = 0; i < MEMO_BUCKETS; i++) {
        for (MemoEntry **link = &memo->buckets[i]; *link;) {
            MemoEntry *entry = *link;
            if (entry->is_wanted) {
                entry->is_wanted = false;
                link = &entry->next;
            } else {
                *link = entry->next;
                Arena arena = entry->arena; // the entry lives inside it
                arena_free(&arena);
            }
        }
    }
}

void memo_free(Memo *memo) {
    memo_sweep(memo);
    memo_sweep(memo); // the first left none wanted
}
