// Zip files. To files.h, one is a folder that can only be read, so nothing is ever unpacked to the
// disk. Names in it are found whatever their case, accents' form or kind of slash.
#pragma once

#include "base/native_files.h"

// Whether the name ends in ".zip", in any case.
bool archive_is_named(const char *path);
// Why the zip at `path` cannot be read, or NULL. It lasts until the file changes.
const char *archive_fault(const char *path);

typedef struct {
    const char *name;
    FileBytes bytes;
} PackedFile;

typedef LIST(PackedFile) PackedFiles;

// As file_replace. The same files always give the same bytes.
const char *archive_write(const char *path, PackedFiles files);

// The rest is for files.c.
typedef struct {
    const char *zip;   // NULL for a path that goes through none
    const char *inner; // "" for its top; or with no zip, the whole path
} ArchivePath;

ArchivePath archive_split(Arena *arena, const char *path);
PathFacts archive_facts(ArchivePath path);
Texts archive_names(Arena *arena, ArchivePath path);
const char *archive_read(Arena *arena, ArchivePath path, FileBytes *file);
