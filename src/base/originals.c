#include "base/originals.h"

void originals_add(Originals *originals, const char *name) {
    LIST_PUSH(&originals->arena, originals->files)->name = name;
}

void originals_keep(Originals *originals, const char *path) {
    const char *name = text_after(path, originals->folder);
    if (!name || originals->kept_size > FILE_SIZE_LIMIT) return;
    name += *name == '/';
    EACH (Original, file, originals->files) {
        if (file->kept.bytes || !text_equal(file->name, name)) continue;
        file_read(&originals->arena, path, &file->kept);
        originals->kept_size += file->kept.size;
    }
}

void originals_free(Originals *originals) {
    arena_free(&originals->arena);
    *originals = (Originals){0};
}
