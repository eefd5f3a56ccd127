#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): how POSIX is asked for
#define _DARWIN_C_SOURCE  // NOLINT(bugprone-reserved-identifier): macOS hides mkdtemp without it

#include "base/native_files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/random.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

static PathKind kind_of(mode_t mode) {
    if (S_ISREG(mode)) return PATH_FILE;
    return S_ISDIR(mode) ? PATH_FOLDER : PATH_DEVICE;
}

PathFacts native_facts(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return (PathFacts){.cause = strerror(errno)};
    const int64_t parts[] = {(int64_t)status.st_ino, status.st_size,        status.st_mtim.tv_sec,
                             status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
    return (PathFacts){.kind = kind_of(status.st_mode),
                       .size = status.st_size,
                       .written_at = (double)status.st_mtim.tv_sec,
                       .stamp = hash_bytes(0, parts, sizeof parts)};
}

FILE *native_open(const char *path) {
    return fopen(path, "rb");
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

const char *native_replace(const char *path, const char *bytes, size_t size) {
    Arena scratch = {0};
    path = follow_links(&scratch, path);
    const char *folder = text_slice(&scratch, path, path_name(path));
    const char *draft = draft_beside(&scratch, path);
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

const char *file_remove(const char *path) {
    return unlink(path) == 0 ? NULL : strerror(errno);
}

const char *native_make_folder(const char *path) {
    return mkdir(path, 0777) == 0 || errno == EEXIST ? NULL : strerror(errno);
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

Texts native_names(Arena *arena, const char *folder) {
    Texts names = {0};
    DIR *listing = opendir(folder);
    if (!listing) return names;
    for (const struct dirent *entry; (entry = readdir(listing));)
        *LIST_PUSH(arena, names) = text_copy(arena, entry->d_name);
    closedir(listing);
    return names;
}

bool native_exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

const char *native_resolve(Arena *arena, const char *path) {
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? text_copy(arena, resolved) : NULL;
}

const char *path_from_user(Arena *arena, const char *path) {
    (void)arena;
    return path;
}
