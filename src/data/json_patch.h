// Lays patches over a JSON document, by the field table that will read it. docs/addons.md has the
// rules. Nothing here changes a document, and each value of the result keeps the place that it had.
#pragma once

#include "data/reader.h"

typedef struct {
    const Json *json;
    const char *author; // for a warning that two of them change the same thing
    bool is_whole;      // its key began with "="
} Patch;

typedef LIST(Patch) Patches; // weakest first

// `field` says what `base` is, which may be NULL. The result is in `arena`, and borrows from the
// documents. It is NULL if a patch removes it all.
const Json *json_patched(Reader *reader, Arena *arena, const Field *field, const Json *base,
                         Patches patches);
// Whether a patch's "match" picks out that item of a list.
bool json_patch_matches(const Json *match, const Json *item);
