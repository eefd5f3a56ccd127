// Files and folders. Paths are UTF-8, with forward slashes. Each platform has its own part of this.
// A path may lead through a zip, as archive.h says.
// A function that can fail returns NULL when it worked, and otherwise the cause in plain words.
#pragma once

#include "base/text.h"

enum { FILE_SIZE_LIMIT = 32 << 20 };

typedef struct {
    char *bytes; // followed by a NUL that `size` leaves out
    size_t size;
} FileBytes;

// Reads a regular file of at most FILE_SIZE_LIMIT.
const char *file_read(Arena *arena, const char *path, FileBytes *file);
// The same, of no more than its first `most` bytes.
const char *file_read_start(Arena *arena, const char *path, size_t most, FileBytes *file);
// Writes a draft beside `path`, flushes, then renames: a reader finds the old text or the new,
// never part. The file keeps its permissions, and a link to it stays a link.
const char *file_replace(const char *path, const char *text);
// The same, with the bytes of another file.
const char *file_copy(const char *from, const char *to);
const char *file_remove(const char *path);

// Makes the folder, and any that lead to it.
const char *folder_make(const char *path);
// A new private folder under the system's temporary one, or NULL.
const char *folder_make_temporary(Arena *arena);
void folder_remove_tree(const char *path);
// Sorted names, without the hidden ones. Empty when the folder cannot be read.
Texts folder_list(Arena *arena, const char *path);
// The same in no order. On the way it removes any draft that a killed program left.
Texts folder_tidy(Arena *arena, const char *path);

bool path_exists(const char *path);
bool path_is_folder(const char *path);
// Changes whenever the file or folder does. 0 when it does not exist.
uint64_t path_stamp(const char *path);
const char *path_join(Arena *arena, const char *folder, const char *name);
// What follows the last slash.
const char *path_name(const char *path);
// As the player or their system gave it, where a backslash may be a slash.
const char *path_from_user(Arena *arena, const char *path);
// These three go by the rules of every platform at once, for what must mean the same on each.
const char *path_with_slashes(Arena *arena, const char *path);
bool path_is_absolute(const char *path);
// Whether it is that of one thing in a folder, and not hidden.
bool path_is_plain_name(const char *name);
// Absolute, with links followed. NULL when it does not exist.
const char *path_resolve(Arena *arena, const char *path);
// Whether an existing `path` is within `folder` once links are followed.
bool path_is_inside(const char *folder, const char *path);
