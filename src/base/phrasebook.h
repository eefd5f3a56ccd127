// Translations, ready to be looked up. It owns its texts; zero it to start.
#pragma once

#include "base/hash_set.h"
#include "base/index.h"

// Joins a context to an original, as gettext does, to make a key.
#define CONTEXT_JOINT "\4"

typedef struct {
    Texts forms;             // one, unless it varies with a count
    const char *plural_rule; // of the file that it came from
} Translated;

typedef struct {
    Arena arena;
    Index by_key;
    Index unfinished; // keys that a file has, with no translation that can be shown
    // A story's text is known by its address, since one sentence may be put differently in two
    // mouths. Each value is one more than a place in `addressed`.
    HashSet addresses;
    LIST(const Translated *) addressed;
} Phrasebook;

const char *phrasebook_key(Arena *arena, const char *context, const char *original);
// Of two with one key, the first stays. The book borrows both.
void phrasebook_add(Phrasebook *book, const char *key, const Translated *translated);
void phrasebook_add_at(Phrasebook *book, const char *address, const Translated *translated);
// Each is NULL when it has none.
const Translated *phrasebook_find(const Phrasebook *book, const char *key);
const Translated *phrasebook_find_at(const Phrasebook *book, const char *address);
void phrasebook_free(Phrasebook *book);
