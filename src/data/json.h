// JSON as a tree in an arena, where every value remembers its place in its file.
// Trees borrow the texts and keys that they are built from.
#pragma once

#include "base/files.h"
#include "data/diagnostics.h"

enum { JSON_DEPTH_LIMIT = 64, JSON_VALUE_LIMIT = 2000000 };

typedef enum { JSON_NULL, JSON_BOOL, JSON_NUMBER, JSON_TEXT, JSON_ARRAY, JSON_OBJECT } JsonKind;

typedef struct Json Json;
struct Json {
    JsonKind kind;
    int count; // of children
    union {
        bool truth;
        double number;
        const char *text;
        Json *last;
    };
    const char *key; // inside an object
    Json *first, *next;
    Where where, key_where;
};

#define JSON_EACH(child, parent)                                                                   \
    for (const Json *child = (parent)->first; child; child = child->next)

// NULL, with an error, for what is not one well-formed value in UTF-8.
Json *json_parse(Arena *arena, FileBytes source, const char *file, Diagnostics *diagnostics);
Json *json_load(Arena *arena, const char *path, Diagnostics *diagnostics);
// Blanks out the comments and the stray commas in `source`, each with a warning.
void json_mend(FileBytes source, const char *file, Diagnostics *diagnostics);

typedef enum { JSON_ONE_LINE, JSON_INDENTED } JsonLayout;

// Numbers read back exactly.
const char *json_print(Arena *arena, const Json *json, JsonLayout layout);

Json *json_new(Arena *arena, JsonKind kind);
Json *json_bool(Arena *arena, bool truth);
Json *json_number(Arena *arena, double number);
// A NULL text gives null.
Json *json_text(Arena *arena, const char *text);
// Appends `child`, under `key` in an object, and returns it.
Json *json_add(Json *parent, const char *key, Json *child);

// An object's member, or NULL. Anything else has none.
const Json *json_get(const Json *object, const char *key);
bool json_equal(const Json *a, const Json *b);
// Moves the members of `weaker` that `object` lacks into it, and merges objects that both have.
void json_merge(Json *object, Json *weaker);
// Keys that start with "_", and "$schema", are notes for people and editors.
bool json_is_note(const Json *member);
// "a number", "a list"...
const char *json_kind_name(JsonKind kind);
