// What files.c asks of each platform, beyond their own parts of files.h.
#pragma once

#include <stdio.h>

#include "base/files.h"

#define DRAFT_PREFIX ".draft-"

typedef enum { PATH_MISSING, PATH_FILE, PATH_FOLDER, PATH_DEVICE } PathKind;

typedef struct {
    PathKind kind;
    const char *cause; // of its being missing
    int64_t size;
    double written_at; // seconds since 1970
    uint64_t stamp;
} PathFacts;

// Of what any link leads to.
PathFacts native_facts(const char *path);
// Even a link that leads nowhere.
bool native_exists(const char *path);
const char *native_resolve(Arena *arena, const char *path);
// The hidden ones too, in no order.
Texts native_names(Arena *arena, const char *folder);
// NULL, and `errno`, when it cannot be read.
FILE *native_open(const char *path);
// A name for a draft, which no other has.
const char *draft_beside(Arena *arena, const char *path);
const char *native_replace(const char *path, const char *bytes, size_t size);
// Its parent is there. It is no failure if something has that name already.
const char *native_make_folder(const char *path);
