#include "story/derived_ids.h"

#include <string.h>

#include "story/ids.h"

enum { MOST_WORDS = 4, MOST_WORD_BYTES = 32 };

// An item while its id is being settled.
typedef struct Candidate Candidate;
struct Candidate {
    const void *item;
    const char *id;
    bool is_given;
    const char *trait; // the one in hand
    Candidate *first;  // of those that share its id
    bool is_shared;    // in the first: another has its id
    bool trait_varies; // in the first: they do not all agree on the trait in hand
};

static bool is_word_byte(char byte) {
    const bool is_letter = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
    return is_letter || (byte >= '0' && byte <= '9') || (unsigned char)byte >= 0x80;
}

const char *derived_id_words(Arena *arena, const char *text) {
    char words[MOST_WORD_BYTES + 8]; // with room to finish a character
    size_t size = 0;
    int count = 0;
    bool in_word = false;
    for (const char *at = text; at && *at; at++) {
        const bool continues_character = ((unsigned char)*at & 0xC0) == 0x80;
        if (size >= MOST_WORD_BYTES && !continues_character) break;
        if (*at == '\'') continue;
        const bool starts_word = is_word_byte(*at) && !in_word;
        in_word = is_word_byte(*at);
        if (starts_word && count++ == MOST_WORDS) break;
        if (starts_word && size) words[size++] = '_';
        if (in_word) words[size++] = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
    }
    return size ? text_slice(arena, words, words + size) : NULL;
}

const char *derived_id_name(Arena *arena, const char *name) {
    static const char awkward[] = " \t\r\n\"\\";
    if (!name || !*name) return NULL;
    if (!strpbrk(name, awkward)) return name;
    char *plain = text_copy(arena, name);
    for (char *at = strpbrk(plain, awkward); at; at = strpbrk(at, awkward)) *at = '_';
    return plain;
}

const char *derived_id_digest(Arena *arena, uint64_t hash) {
    return text_format(arena, "%06x", (unsigned)(hash & 0xFFFFFF));
}

// Sets `first` and `is_shared`, and says whether any id is shared.
static bool group_namesakes(Arena *scratch, Candidate *candidates, int count) {
    Index firsts = {0};
    bool any_shared = false;
    for (Candidate *candidate = candidates; candidate < candidates + count; candidate++) {
        const Candidate *earlier = index_find(&firsts, candidate->id);
        candidate->first = earlier ? candidates + (earlier - candidates) : candidate;
        candidate->first->is_shared = earlier != NULL;
        candidate->trait_varies = false;
        if (earlier)
            any_shared = true;
        else
            index_add(scratch, &firsts, candidate->id, candidate);
    }
    return any_shared;
}

// A trait that all namesakes share would make their ids longer and no more distinct.
static void add_trait(Arena *scratch, const DerivedIdRule *rule, int nth, Candidate *candidates,
                      int count) {
    for (Candidate *candidate = candidates; candidate < candidates + count; candidate++) {
        const bool needs_one = candidate->first->is_shared && !candidate->is_given;
        candidate->trait = needs_one ? rule->trait(scratch, candidate->item, nth) : NULL;
        if (!text_equal(candidate->trait, candidate->first->trait))
            candidate->first->trait_varies = true;
    }
    for (Candidate *candidate = candidates; candidate < candidates + count; candidate++)
        if (candidate->trait && candidate->first->trait_varies)
            candidate->id = text_format(scratch, "%s.%s", candidate->id, candidate->trait);
}

static const char **id_of(const DerivedIdRule *rule, void *items, int nth) {
    return (void *)((char *)items + rule->size * (size_t)nth + rule->id_offset);
}

// Given ids go first, so that it is always a derived one that gets a number.
static void number_twins(Reader *reader, const DerivedIdRule *rule, const Candidate *candidates,
                         void *items, int count) {
    IdsInUse ids = {0};
    for (int i = 0; i < count; i++) {
        const Where *where = (const void *)((const char *)candidates[i].item + rule->where_offset);
        if (candidates[i].is_given) ids_assign(reader, &ids, id_of(rule, items, i), NULL, *where);
    }
    for (int i = 0; i < count; i++)
        if (!candidates[i].is_given)
            ids_assign(reader, &ids, id_of(rule, items, i),
                       text_copy(reader->arena, candidates[i].id), (Where){0});
}

void derived_ids_assign(Reader *reader, const DerivedIdRule *rule, void *items, int count) {
    if (count == 0) return;
    if (count == 1) {
        const char **id = id_of(rule, items, 0);
        if (!*id) *id = rule->trait(reader->arena, items, 0);
        return;
    }
    Arena scratch = {0};
    Candidate *candidates = ARENA_ARRAY(&scratch, Candidate, count);
    for (int i = 0; i < count; i++) {
        const void *item = (const char *)items + rule->size * (size_t)i;
        const char *given = *id_of(rule, items, i);
        candidates[i] = (Candidate){.item = item,
                                    .id = given ? given : rule->trait(&scratch, item, 0),
                                    .is_given = given != NULL};
    }
    bool any_shared = group_namesakes(&scratch, candidates, count);
    for (int nth = 1; any_shared && nth < rule->trait_count; nth++) {
        add_trait(&scratch, rule, nth, candidates, count);
        any_shared = group_namesakes(&scratch, candidates, count);
    }
    if (any_shared) number_twins(reader, rule, candidates, items, count);
    for (int i = 0; i < count; i++) {
        const char **id = id_of(rule, items, i);
        if (!*id) *id = text_copy(reader->arena, candidates[i].id);
    }
    arena_free(&scratch);
}
