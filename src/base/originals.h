// Some files of a folder as they were at one moment, though the program has changed them since.
// Only a file that it changes is read, so it costs little however many there are.
#pragma once

#include "base/files.h"

typedef struct {
    const char *name; // within the folder
    FileBytes kept;   // its bytes are NULL while the file itself is the original
} Original;

// Zero it, and set the folder, which it borrows.
typedef struct {
    const char *folder;
    Arena arena;
    LIST(Original) files;
    size_t kept_size;
} Originals;

// It borrows the name.
void originals_add(Originals *originals, const char *name);
// Call it before a file is replaced or removed. Past FILE_SIZE_LIMIT in all, it keeps no more.
void originals_keep(Originals *originals, const char *path);
void originals_free(Originals *originals);
