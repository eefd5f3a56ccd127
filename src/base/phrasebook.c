#include "base/phrasebook.h"

#include "base/random.h"

const char *phrasebook_key(Arena *arena, const char *context, const char *original) {
    return context ? text_format(arena, "%s" CONTEXT_JOINT "%s", context, original) : original;
}

void phrasebook_add(Phrasebook *book, const char *key, const Translated *translated) {
    index_add(&book->arena, &book->by_key, key, translated);
}

void phrasebook_add_at(Phrasebook *book, const char *address, const Translated *translated) {
    const int place = book->addressed.count + 1;
    if (hash_set_add(&book->addresses, hash_number(0, (uintptr_t)address), place) == place)
        *LIST_PUSH(&book->arena, book->addressed) = translated;
}

const Translated *phrasebook_find(const Phrasebook *book, const char *key) {
    return index_find(&book->by_key, key);
}

const Translated *phrasebook_find_at(const Phrasebook *book, const char *address) {
    const int place = hash_set_find(&book->addresses, hash_number(0, (uintptr_t)address));
    return place ? book->addressed.items[place - 1] : NULL;
}

void phrasebook_free(Phrasebook *book) {
    hash_set_free(&book->addresses);
    arena_free(&book->arena);
    *book = (Phrasebook){0};
}
