#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): how POSIX is asked for

#include "base/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/random.h"

#define DRAFT ".draft-"

const char *file_read(Arena *arena, const char *path, FileBytes *file) {
    struct stat status;
    if (stat(path, &status) != 0) return strerror(errno);
    if (S_ISDIR(status.st_mode)) return "it is a folder";
    if (!S_ISREG(status.st_mode)) return "it is not an ordinary file";
    if (status.st_size > FILE_SIZE_LIMIT) return "it is larger than the limit of 32 MiB";
    FILE *stream = fopen(path, "rb");
    if (!stream) return strerror(errno);
    file->bytes = arena_alloc(arena, (size_t)status.st_size + 1);
    file->size = fread(file->bytes, 1, (size_t)status.st_size, stream);
    const char *cause = ferror(stream) ? strerror(errno) : NULL;
    fclose(stream);
    return cause;
}

static const char *write_and_flush(int descriptor, const char *text, size_t size) {
    signal(SIGXFSZ, SIG_IGN); // a size quota should fail the write, not end the program
    for (size_t left = size; left;) {
        const ssize_t written = write(descriptor, text, left);
        if (written < 0) return strerror(errno);
        text += written;
        left -= (size_t)written;
    }
    return fsync(descriptor) == 0 ? NULL : strerror(errno);
}

// Makes a rename last through a power cut. The file is whole either way, so failure is no error.
static void flush_folder(const char *folder) {
    const int descriptor = open(text_or(folder, "."), O_RDONLY);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

// A program that was killed in mid-write leaves its draft. A young one may be another copy's.
static void sweep_drafts(Arena *scratch, const char *path) {
    enum { ABANDONED_AFTER = 3600 }; // seconds
    DIR *folder = opendir(path);
    if (!folder) return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (!text_after(entry->d_name, DRAFT)) continue;
        const char *draft = path_join(scratch, path, entry->d_name);
        struct stat status;
        if (lstat(draft, &status) == 0 && time(NULL) - status.st_mtime > ABANDONED_AFTER)
            unlink(draft);
    }
    closedir(folder);
}

static const char *replace(const char *path, const char *bytes, size_t size) {
    Arena scratch = {0};
    const char *folder = text_slice(&scratch, path, path_name(path));
    sweep_drafts(&scratch, text_or(folder, "."));
    char *draft = text_format(&scratch, "%s" DRAFT "XXXXXX", folder);
    const int descriptor = mkstemp(draft);
    const char *cause = descriptor < 0 ? strerror(errno) : write_and_flush(descriptor, bytes, size);
    if (descriptor >= 0) {
        if (close(descriptor) != 0 && !cause) cause = strerror(errno);
        if (!cause && rename(draft, path) != 0) cause = strerror(errno);
        if (cause)
            unlink(draft);
        else
            flush_folder(folder);
    }
    arena_free(&scratch);
    return cause;
}

const char *file_replace(const char *path, const char *text) {
    return replace(path, text, strlen(text));
}

const char *file_copy(const char *from, const char *to) {
    Arena scratch = {0};
    FileBytes file = {0};
    const char *cause = file_read(&scratch, from, &file);
    if (!cause) cause = replace(to, file.bytes, file.size);
    arena_free(&scratch);
    return cause;
}

const char *file_remove(const char *path) {
    return unlink(path) == 0 ? NULL : strerror(errno);
}

const char *folder_make(const char *path) {
    Arena scratch = {0};
    char *partial = text_format(&scratch, "%s/", path);
    const char *cause = NULL;
    for (char *slash = partial; !cause && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (!path_is_folder(partial) && mkdir(partial, 0777) != 0 && errno != EEXIST)
            cause = strerror(errno);
        *slash = '/';
    }
    arena_free(&scratch);
    return cause || path_is_folder(path) ? cause : "a file is in the way";
}

const char *folder_make_temporary(Arena *arena) {
    return mkdtemp(text_format(arena, "%s/farhaul-XXXXXX", text_or(getenv("TMPDIR"), "/tmp")));
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void folder_remove_tree(const char *path) {
    enum { OPEN_FOLDERS = 16 };
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

Texts folder_list(Arena *arena, const char *path) {
    Texts names = {0};
    DIR *folder = opendir(path);
    if (!folder) return names;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (entry->d_name[0] != '.') *LIST_PUSH(arena, names) = text_copy(arena, entry->d_name);
    closedir(folder);
    texts_sort(&names);
    return names;
}

bool path_exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

bool path_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

uint64_t path_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return 0;
    const int64_t facts[] = {(int64_t)status.st_ino, status.st_size,        status.st_mtim.tv_sec,
                             status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
    return hash_bytes(0, facts, sizeof facts) | 1;
}

const char *path_join(Arena *arena, const char *folder, const char *name) {
    return text_format(arena, "%s%s%s", folder, text_ends_with(folder, "/") ? "" : "/", name);
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_resolve(Arena *arena, const char *path) {
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? text_copy(arena, resolved) : NULL;
}

bool path_is_inside(const char *folder, const char *path) {
    char outer[PATH_MAX], inner[PATH_MAX];
    if (!realpath(folder, outer) || !realpath(path, inner)) return false;
    const char *rest = text_after(inner, outer);
    return rest && *rest == '/';
}
