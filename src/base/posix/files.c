#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): how POSIX is asked for

#include "base/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <inttypes.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/entropy.h"
#include "base/random.h"

#define DRAFT ".draft-"

const char *file_read_start(Arena *arena, const char *path, size_t most, FileBytes *file) {
    struct stat status;
    if (stat(path, &status) != 0) return strerror(errno);
    if (S_ISDIR(status.st_mode)) return "it is a folder";
    if (!S_ISREG(status.st_mode)) return "it is not an ordinary file";
    if (status.st_size > FILE_SIZE_LIMIT) return "it is larger than the limit of 32 MiB";
    FILE *stream = fopen(path, "rb");
    if (!stream) return strerror(errno);
    const size_t size = (size_t)status.st_size < most ? (size_t)status.st_size : most;
    file->bytes = arena_alloc(arena, size + 1);
    file->size = fread(file->bytes, 1, size, stream);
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

// Where a link leads, even to a file that is yet to be made. Any other path is itself.
static const char *follow_links(Arena *arena, const char *path) {
    enum { MOST_LINKS = 40 };
    char target[PATH_MAX];
    for (int i = 0; i < MOST_LINKS; i++) {
        const ssize_t size = readlink(path, target, sizeof target);
        if (size <= 0) break;
        const char *folder = target[0] == '/' ? "" : text_slice(arena, path, path_name(path));
        path = text_format(arena, "%s%.*s", folder, (int)size, target);
    }
    return path;
}

// With the permissions of the file that it will replace, or else the usual ones.
static int open_draft(const char *draft, const char *path) {
    const int descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL, 0666);
    struct stat old;
    if (descriptor >= 0 && stat(path, &old) == 0) fchmod(descriptor, old.st_mode & 0777);
    return descriptor;
}

static const char *replace(const char *path, const char *bytes, size_t size) {
    Arena scratch = {0};
    path = follow_links(&scratch, path);
    const char *folder = text_slice(&scratch, path, path_name(path));
    const char *draft = text_format(&scratch, "%s" DRAFT "%016" PRIx64, folder, entropy_number());
    const int descriptor = open_draft(draft, path);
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

// The hidden ones too, in no order.
static Texts all_names(Arena *arena, const char *path) {
    Texts names = {0};
    DIR *folder = opendir(path);
    if (!folder) return names;
    for (const struct dirent *entry; (entry = readdir(folder));)
        *LIST_PUSH(arena, names) = text_copy(arena, entry->d_name);
    closedir(folder);
    return names;
}

static Texts without_hidden(Texts names) {
    Texts shown = {names.items, 0, names.capacity};
    EACH (const Text, name, names)
        if (**name != '.') shown.items[shown.count++] = *name;
    return shown;
}

Texts folder_list(Arena *arena, const char *path) {
    Texts names = without_hidden(all_names(arena, path));
    texts_sort(&names);
    return names;
}

// A young draft may be one that another copy of the program is still writing.
static bool is_abandoned(const char *draft) {
    enum { ABANDONED_AFTER = 3600 }; // seconds
    struct stat status;
    return lstat(draft, &status) == 0 && time(NULL) - status.st_mtime > ABANDONED_AFTER;
}

Texts folder_tidy(Arena *arena, const char *path) {
    const Texts names = all_names(arena, path);
    EACH (const Text, name, names)
        if (text_after(*name, DRAFT) && is_abandoned(path_join(arena, path, *name)))
            unlink(path_join(arena, path, *name));
    return without_hidden(names);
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
