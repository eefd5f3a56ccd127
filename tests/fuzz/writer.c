// The input is a document. One of its values is set, added or removed, and the text that comes of
// it must be JSON that differs in just that.
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "data/json_edit.h"
#include "data/json_layers.h"
#include "fuzz.h"

typedef enum { SETS, ADDS, REMOVES, CHANGE_COUNT } Change;

static bool is_finite(const Json *json) {
    JSON_EACH (child, json)
        if (!is_finite(child)) return false;
    return json->kind != JSON_NUMBER || isfinite(json->number);
}

// Of notes that share a key, only the first can be pointed at.
static const Json *pick(Arena *arena, Random *random, const Json *json, const char **pointer) {
    *pointer = "";
    for (int depth = 0; json->count && depth < 20 && random_below(random, 4); depth++) {
        const int nth = random_below(random, json->count);
        const Json *child = json->first;
        for (int i = 0; i < nth; i++) child = child->next;
        *pointer = json_pointer_with(arena, *pointer,
                                     child->key ? child->key : text_format(arena, "%d", nth));
        json = child->key ? json_get(json, child->key) : child;
    }
    return json;
}

static int depth_of(const Json *json) {
    int deepest = 0;
    JSON_EACH (child, json) deepest = (int)whole_max(deepest, depth_of(child));
    return deepest + 1;
}

// NULL for one that is removed.
static Json *expected(Arena *arena, const Json *json, const Json *target, Change change,
                      const Json *value) {
    if (json == target && change != ADDS)
        return change == SETS ? arena_copy(arena, value, sizeof *value) : NULL;
    if (json->kind != JSON_ARRAY && json->kind != JSON_OBJECT)
        return arena_copy(arena, json, sizeof *json);
    Json *copy = json_new(arena, json->kind);
    JSON_EACH (child, json) {
        Json *changed = expected(arena, child, target, change, value);
        if (changed) json_add(copy, child->key, changed);
    }
    if (json == target)
        json_add(copy, json->kind == JSON_OBJECT ? "-" : NULL,
                 arena_copy(arena, value, sizeof *value));
    return copy;
}

// In order, and with notes that share a key.
static bool are_alike(const Json *a, const Json *b) {
    if (a->kind != b->kind || a->count != b->count) return false;
    for (const Json *left = a->first, *right = b->first; left && right;
         left = left->next, right = right->next)
        if (!text_equal(left->key, right->key) || !are_alike(left, right)) return false;
    return a->count || json_equal(a, b);
}

static void try_a_change(Arena *arena, Random *random, const char *text, const Json *root) {
    const char *pointer = NULL, *unused = NULL;
    const Json *target = pick(arena, random, root, &pointer),
               *value = pick(arena, random, root, &unused);
    Change change = (Change)random_below(random, CHANGE_COUNT);
    const bool has_room =
        target->kind == JSON_ARRAY || (target->kind == JSON_OBJECT && !json_get(target, "-"));
    if ((change == ADDS && !has_room) || (change == REMOVES && target == root)) change = SETS;
    const char *after =
        change == REMOVES
            ? json_edit_remove(arena, text, pointer)
            : json_edit_set(arena, text,
                            change == ADDS ? json_pointer_with(arena, pointer, "-") : pointer,
                            value);
    const Json *result = after ? json_edit_read(arena, after) : NULL;
    if (!result || !are_alike(result, expected(arena, root, target, change, value))) abort();
    if (!text_equal(json_edit_set(arena, text, pointer, target), text)) abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    const char *text = text_slice(&arena, (const char *)data, (const char *)data + size);
    const Json *root = json_edit_read(&arena, text);
    Random random = {hash_text(0, text)};
    for (int i = 0; i < 4 && root && is_finite(root) && depth_of(root) < JSON_DEPTH_LIMIT / 2; i++)
        try_a_change(&arena, &random, text, root);
    arena_free(&arena);
    return 0;
}
