// Some files of a folder as they were at one moment, though the program has changed them since.
// Only a file that it changes is read, so it costs little however many there are.
#pragma once

#include "base/files.h"

typedef struct {
    const char *name; // within the folder
    FileBytes kept;   // its bytes are NULL while the file itself is the original
} SnapshotFile;

// Zero it, and set the folder, which it borrows.
typedef struct {
    const char *folder;
    Arena arena;
    LIST(SnapshotFile) files;
    size_t kept_size;
} FolderSnapshot;

// It borrows the name.
void folder_snapshot_add(FolderSnapshot *snapshot, const char *name);
// Call it before a file is replaced or removed. Past FILE_SIZE_LIMIT in all, it keeps no more.
void folder_snapshot_keep(FolderSnapshot *snapshot, const char *path);
void folder_snapshot_free(FolderSnapshot *snapshot);
