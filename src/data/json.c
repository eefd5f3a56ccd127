#include "data/json.h"

#include "base/index.h"

Json *json_new(Arena *arena, JsonKind kind) {
    Json *json = ARENA_NEW(arena, Json);
    json->kind = kind;
    return json;
}

Json *json_bool(Arena *arena, bool truth) {
    Json *json = json_new(arena, JSON_BOOL);
    json->truth = truth;
    return json;
}

Json *json_number(Arena *arena, double number) {
    Json *json = json_new(arena, JSON_NUMBER);
    json->number = number;
    return json;
}

Json *json_text(Arena *arena, const char *text) {
    Json *json = json_new(arena, text ? JSON_TEXT : JSON_NULL);
    json->text = text;
    return json;
}

Json *json_add(Json *parent, const char *key, Json *child) {
    child->key = key;
    child->next = NULL;
    if (parent->first)
        parent->last->next = child;
    else
        parent->first = child;
    parent->count++;
    return parent->last = child;
}

const Json *json_get(const Json *object, const char *key) {
    if (!object || object->kind != JSON_OBJECT) return NULL;
    JSON_EACH (member, object)
        if (text_equal(member->key, key)) return member;
    return NULL;
}

bool json_equal(const Json *a, const Json *b) {
    if (!a || !b || a->kind != b->kind || a->count != b->count) return false;
    if (a->kind == JSON_BOOL) return a->truth == b->truth;
    if (a->kind == JSON_NUMBER) return a->number == b->number;
    if (a->kind == JSON_TEXT) return text_equal(a->text, b->text);
    for (const Json *left = a->first, *right = b->first; left && right;
         left = left->next, right = right->next)
        if (!json_equal(left, a->kind == JSON_OBJECT ? json_get(b, left->key) : right))
            return false;
    return true;
}

void json_merge(Json *object, Json *weaker) {
    if (object->kind != JSON_OBJECT || weaker->kind != JSON_OBJECT) return;
    Arena scratch = {0};
    Index members = {0};
    for (Json *member = object->first; member; member = member->next)
        index_add(&scratch, &members, member->key, arena_copy(&scratch, &member, sizeof(Json *)));
    for (Json *member = weaker->first, *next = NULL; member; member = next) {
        next = member->next;
        Json *const *stronger = index_find(&members, member->key);
        if (stronger)
            json_merge(*stronger, member);
        else
            json_add(object, member->key, member);
    }
    arena_free(&scratch);
}

bool json_is_note(const Json *member) {
    return member->key && (member->key[0] == '_' || text_equal(member->key, "$schema"));
}

const char *json_kind_name(JsonKind kind) {
    static const char *const names[] = {"null", "true or false", "a number",
                                        "text", "a list",        "an object"};
    return names[kind];
}
