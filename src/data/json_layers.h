// Several JSON documents seen as one, and the way back from a value to its place in a document.
// Nothing here changes a document. A place is a JSON Pointer (RFC 6901), such as "/rooms/0/label".
#pragma once

#include "data/json.h"

typedef LIST(const Json *) JsonLayers; // strongest first

// Objects merge key by key, and of anything else the strongest wins. NULL when there are no layers.
// The result borrows from the layers, and each of its values keeps the place that it had there.
const Json *json_layers_merge(Arena *arena, JsonLayers layers);

// The pointer to a member of what `pointer` leads to; and the key that its last part stands for.
const char *json_pointer_with(Arena *arena, const char *pointer, const char *key);
const char *json_pointer_key(Arena *arena, const char *token);
// The value at `pointer`, or NULL.
const Json *json_pointer_get(const Json *root, const char *pointer);
// The pointer to the value, or the key, that starts at that line and column of a parsed document.
// NULL when none does.
const char *json_pointer_to(Arena *arena, const Json *root, Where where);
