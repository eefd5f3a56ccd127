// The part of files.h that is the same on every platform.
#include "base/files.h"

#include <string.h>

const char *file_read(Arena *arena, const char *path, FileBytes *file) {
    return file_read_start(arena, path, FILE_SIZE_LIMIT, file);
}

const char *path_join(Arena *arena, const char *folder, const char *name) {
    return text_format(arena, "%s%s%s", folder, text_ends_with(folder, "/") ? "" : "/", name);
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}
