// Replies, lines and rooms need not give an id. Those that give none have one derived from what
// they are, and never from where they stand, so that it survives a change of order.
#pragma once

#include "data/reader.h"

// One kind of list item, as far as its id is concerned.
typedef struct {
    size_t size, id_offset, where_offset;
    int trait_count;
    // A word for one thing about the item, or NULL when it has none. The most lasting come first.
    // Trait 0 is never NULL, and is the id; the rest are added only to tell namesakes apart.
    const char *(*trait)(Arena *arena, const void *item, int nth);
} DerivedIdRule;

#define DERIVED_ID_RULE(Type, count, function)                                                     \
    {                                                                                              \
        .size = sizeof(Type), .id_offset = offsetof(Type, id),                                     \
        .where_offset = offsetof(Type, where), .trait_count = (count), .trait = (function)         \
    }

// The `id` key. It is never suggested for an unknown key, since "if" is no slip for it.
#define DERIVED_ID_FIELD(Type, doc) ONE(Type, id, doc, .forgiving = true, .never_suggested = true)

// Leaves each of the items with an id that no other has. One that is given twice is an error.
void derived_ids_assign(Reader *reader, const DerivedIdRule *rule, void *items, int count);

// Traits. The first few words of `text`, as "where_is_the_ferry"; NULL when it has none.
const char *derived_id_words(Arena *arena, const char *text);
// A name as it is written, but for its blanks and quotes, which a script would have to escape.
const char *derived_id_name(Arena *arena, const char *name);
const char *derived_id_digest(Arena *arena, uint64_t hash);
