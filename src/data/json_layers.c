#include "data/json_layers.h"

#include <string.h>

#include "base/index.h"

typedef LIST(JsonLayers) LayersByKey;

// For each key, in the order that they first appear, the values that the layers give it.
static LayersByKey group_members(Arena *scratch, JsonLayers layers) {
    int most = 0;
    for (int i = 0; i < layers.count; i++) most += layers.items[i]->count;
    LayersByKey groups = {ARENA_ARRAY(scratch, JsonLayers, most), .capacity = most};
    Index places = {0}; // by key, an int: its place in `groups`
    for (int i = 0; i < layers.count; i++) {
        if (layers.items[i]->kind != JSON_OBJECT) continue;
        JSON_EACH (member, layers.items[i]) {
            const int *place = index_find(&places, member->key);
            if (!place) {
                place = arena_copy(scratch, &groups.count, sizeof *place);
                index_add(scratch, &places, member->key, place);
                groups.count++;
            }
            JsonLayers *values = &groups.items[*place];
            *LIST_PUSH(scratch, *values) = member;
        }
    }
    return groups;
}

// Always a new node, since a node can be the child of only one parent.
static Json *merge(Arena *arena, Arena *scratch, JsonLayers layers) {
    Json *merged = arena_copy(arena, layers.items[0], sizeof *merged);
    if (layers.count == 1 || merged->kind != JSON_OBJECT) return merged;
    merged->first = merged->last = NULL;
    merged->count = 0;
    const LayersByKey groups = group_members(scratch, layers);
    EACH (const JsonLayers, values, groups)
        json_add(merged, values->items[0]->key, merge(arena, scratch, *values));
    return merged;
}

const Json *json_layers_merge(Arena *arena, JsonLayers layers) {
    if (!layers.count) return NULL;
    Arena scratch = {0};
    const Json *merged = merge(arena, &scratch, layers);
    arena_free(&scratch);
    return merged;
}

static const char *escaped(Arena *arena, const char *key) {
    char *token = ARENA_ARRAY(arena, char, 2 * strlen(key) + 1), *end = token;
    for (const char *at = key; *at; at++) {
        if (*at == '~' || *at == '/') {
            *end++ = '~';
            *end++ = *at == '~' ? '0' : '1';
        } else {
            *end++ = *at;
        }
    }
    return token;
}

const char *json_pointer_with(Arena *arena, const char *pointer, const char *key) {
    return text_format(arena, "%s/%s", pointer, escaped(arena, key));
}

const char *json_pointer_key(Arena *arena, const char *token) {
    char *key = text_copy(arena, token), *end = key;
    for (const char *at = token; *at; at++)
        *end++ = (char)(at[0] == '~' && (at[1] == '0' || at[1] == '1') ? (*++at == '0' ? '~' : '/')
                                                                       : *at);
    *end = '\0';
    return key;
}

// What stands for a child in a pointer.
static const char *token_of(Arena *arena, const Json *child, int nth) {
    return child->key ? escaped(arena, child->key) : text_format(arena, "%d", nth);
}

static const Json *child_at(Arena *scratch, const Json *parent, const char *token) {
    int nth = 0;
    JSON_EACH (child, parent)
        if (text_equal(token_of(scratch, child, nth++), token)) return child;
    return NULL;
}

const Json *json_pointer_get(const Json *root, const char *pointer) {
    Arena scratch = {0};
    const Json *value = root;
    while (value && *pointer == '/') {
        const char *start = pointer + 1;
        pointer = start + strcspn(start, "/");
        value = child_at(&scratch, value, text_slice(&scratch, start, pointer));
    }
    arena_free(&scratch);
    return *pointer ? NULL : value;
}

static int compare_places(Where a, Where b) {
    return a.line != b.line ? a.line - b.line : a.column - b.column;
}

const char *json_pointer_to(Arena *arena, const Json *root, Where where) {
    const char *pointer = "";
    const Json *value = root;
    while (compare_places(value->where, where) != 0 &&
           compare_places(value->key_where, where) != 0) {
        // Children are in the order of the text, so it can only be in the last that starts by then.
        const Json *holder = NULL;
        int nth = -1;
        JSON_EACH (child, value) {
            if (compare_places(child->key_where, where) > 0) break;
            holder = child;
            nth++;
        }
        if (!holder) return NULL;
        pointer = text_format(arena, "%s/%s", pointer, token_of(arena, holder, nth));
        value = holder;
    }
    return pointer;
}
