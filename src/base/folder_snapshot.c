#include "base/folder_snapshot.h"

void folder_snapshot_add(FolderSnapshot *snapshot, const char *name) {
    LIST_PUSH(&snapshot->arena, snapshot->files)->name = name;
}

void folder_snapshot_keep(FolderSnapshot *snapshot, const char *path) {
    const char *name = text_after(path, snapshot->folder);
    if (!name || snapshot->kept_size > FILE_SIZE_LIMIT) return;
    name += *name == '/';
    EACH (SnapshotFile, file, snapshot->files) {
        if (file->kept.bytes || !text_equal(file->name, name)) continue;
        file_read(&snapshot->arena, path, &file->kept);
        snapshot->kept_size += file->kept.size;
    }
}

void folder_snapshot_free(FolderSnapshot *snapshot) {
    arena_free(&snapshot->arena);
    *snapshot = (FolderSnapshot){0};
}
