// Changed bytes are seldom still JSON, so most mutations change a value of the tree instead.
#include <string.h>

#include "base/random.h"
#include "fuzz.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);

typedef struct {
    Json *value, *parent;
} Branch;

typedef LIST(Branch) Branches;

static void gather(Arena *arena, Branches *branches, Json *parent) {
    for (Json *child = parent->first; child; child = child->next) {
        *LIST_PUSH(arena, *branches) = (Branch){child, parent};
        gather(arena, branches, child);
    }
}

static Json *copy_of(Arena *arena, const Json *json) {
    if (!json->first) return arena_copy(arena, json, sizeof *json);
    Json *copy = json_new(arena, json->kind);
    JSON_EACH (child, json) json_add(copy, child->key, copy_of(arena, child));
    return copy;
}

static void replace(Json *old, const Json *new) {
    const Json place = *old;
    *old = *new;
    old->key = place.key;
    old->next = place.next;
}

static void prune(Branch branch) {
    Json **link = &branch.parent->first;
    while (*link != branch.value) link = &(*link)->next;
    *link = branch.value->next;
}

// Of the same kind, and if possible under the same key.
static const Json *relative_of(const Json *value, Branches branches, Random *random) {
    const Json *found = value;
    for (int tries = 0; tries < 40; tries++) {
        const Json *other = branches.items[random_below(random, branches.count)].value;
        if (other == value || other->kind != value->kind) continue;
        found = other;
        if (text_equal(other->key, value->key)) break;
    }
    return found;
}

static void tweak(Arena *arena, Json *value, Random *random) {
    static const double extremes[] = {0,   1,    -1,  2,   0.01, 1e-300, 0.5,  5,    30,   100,
                                      360, 1000, 1e4, 1e6, -1e6, 1e9,    -1e9, 1e15, 1e300};
    enum { LONGEST = 200 };
    if (value->kind == JSON_BOOL) value->truth = !value->truth;
    if (value->kind == JSON_NUMBER)
        value->number = extremes[random_below(random, COUNT_OF(extremes))];
    if (value->kind != JSON_TEXT) return;
    char *text = arena_alloc(arena, LONGEST + 1);
    strncpy(text, value->text, LONGEST);
    text[LLVMFuzzerMutate((uint8_t *)text, strlen(text), LONGEST)] = '\0';
    value->text = text;
}

static void mutate(Arena *arena, Branches branches, Random *random) {
    static const JsonKind empties[] = {JSON_NULL, JSON_NUMBER, JSON_ARRAY, JSON_OBJECT};
    const Branch branch = branches.items[random_below(random, branches.count)];
    const Json *other = branches.items[random_below(random, branches.count)].value;
    const Json *relative = relative_of(branch.value, branches, random);
    switch (random_below(random, 10)) {
    case 0: prune(branch); break;
    case 1:
        replace(branch.value, json_new(arena, empties[random_below(random, COUNT_OF(empties))]));
        break;
    case 2: replace(branch.value, copy_of(arena, other)); break;
    case 3:
    case 4: replace(branch.value, copy_of(arena, relative)); break;
    case 5:
        json_add(branch.parent, branch.value->key ? text_or(relative->key, "") : NULL,
                 copy_of(arena, relative));
        break;
    default: tweak(arena, branch.value, random);
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Random random = {seed};
    Branches branches = {0};
    const FileBytes source = {text_slice(&arena, (char *)data, (char *)data + size), size};
    Json *root =
        random_below(&random, 8) ? json_parse(&arena, source, "input", &diagnostics) : NULL;
    if (root) gather(&arena, &branches, root);
    if (branches.count) mutate(&arena, branches, &random);

    const char *text = branches.count ? json_print(&arena, root, JSON_ONE_LINE) : NULL;
    const size_t printed = text ? strlen(text) : 0;
    if (printed && printed <= most)
        memcpy(data, text, size = printed);
    else
        size = LLVMFuzzerMutate(data, size, most);
    diagnostics_free(&diagnostics);
    arena_free(&arena);
    return size;
}
