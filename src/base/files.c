// The part of files.h that is the same on every platform.
#include "base/native_files.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/archive.h"
#include "base/machine.h"

static PathFacts facts_at(ArchivePath path) {
    return path.zip ? archive_facts(path) : native_facts(path.inner);
}

static PathFacts facts_of(const char *path) {
    Arena scratch = {0};
    const PathFacts facts = facts_at(archive_split(&scratch, path));
    arena_free(&scratch);
    return facts;
}

// A zip is a file too.
const char *file_read_start(Arena *arena, const char *path, size_t most, FileBytes *file) {
    ArchivePath split = archive_split(arena, path);
    if (split.zip && !*split.inner) split = (ArchivePath){.inner = split.zip};
    const PathFacts facts = facts_at(split);
    if (facts.kind == PATH_MISSING) return facts.cause;
    if (facts.kind == PATH_FOLDER) return "it is a folder";
    if (facts.kind != PATH_FILE) return "it is not an ordinary file";
    if (facts.size > FILE_SIZE_LIMIT) return "it is larger than the limit of 32 MiB";
    if (split.zip) return archive_read(arena, split, file);
    FILE *stream = native_open(split.inner);
    if (!stream) return strerror(errno);
    const size_t size = (size_t)facts.size < most ? (size_t)facts.size : most;
    file->bytes = arena_alloc(arena, size + 1);
    file->size = fread(file->bytes, 1, size, stream);
    const char *cause = ferror(stream) ? strerror(errno) : NULL;
    fclose(stream);
    return cause;
}

const char *file_read(Arena *arena, const char *path, FileBytes *file) {
    return file_read_start(arena, path, FILE_SIZE_LIMIT, file);
}

const char *draft_beside(Arena *arena, const char *path) {
    return text_format(arena, "%s" DRAFT_PREFIX "%016" PRIx64,
                       text_slice(arena, path, path_name(path)), entropy_number());
}

const char *file_replace(const char *path, const char *text) {
    return native_replace(path, text, strlen(text));
}

const char *file_copy(const char *from, const char *to) {
    Arena scratch = {0};
    FileBytes file = {0};
    const char *cause = file_read(&scratch, from, &file);
    if (!cause) cause = native_replace(to, file.bytes, file.size);
    arena_free(&scratch);
    return cause;
}

const char *folder_make(const char *path) {
    if (path_is_folder(path)) return NULL;
    Arena scratch = {0};
    const char *slash = strrchr(path, '/');
    const char *cause =
        slash && slash > path ? folder_make(text_slice(&scratch, path, slash)) : NULL;
    arena_free(&scratch);
    if (!cause) cause = native_make_folder(path);
    return cause || path_is_folder(path) ? cause : "a file is in the way";
}

static Texts without_hidden(Texts names) {
    Texts shown = {names.items, 0, names.capacity};
    EACH (const Text, name, names)
        if (**name != '.') shown.items[shown.count++] = *name;
    return shown;
}

Texts folder_list(Arena *arena, const char *path) {
    const ArchivePath split = archive_split(arena, path);
    Texts names =
        without_hidden(split.zip ? archive_names(arena, split) : native_names(arena, split.inner));
    texts_sort(&names);
    return names;
}

// A young draft may be one that another copy of the program is still writing.
static bool is_abandoned(const char *draft) {
    enum { ABANDONED_AFTER = 3600 }; // seconds
    const PathFacts facts = native_facts(draft);
    return facts.kind == PATH_FILE && machine_seconds() - facts.written_at > ABANDONED_AFTER;
}

Texts folder_tidy(Arena *arena, const char *path) {
    const Texts names = native_names(arena, path);
    EACH (const Text, name, names)
        if (text_after(*name, DRAFT_PREFIX) && is_abandoned(path_join(arena, path, *name)))
            file_remove(path_join(arena, path, *name));
    return without_hidden(names);
}

bool path_is_folder(const char *path) {
    return facts_of(path).kind == PATH_FOLDER;
}

bool path_exists(const char *path) {
    Arena scratch = {0};
    const ArchivePath split = archive_split(&scratch, path);
    const bool exists =
        split.zip ? archive_facts(split).kind != PATH_MISSING : native_exists(split.inner);
    arena_free(&scratch);
    return exists;
}

const char *path_resolve(Arena *arena, const char *path) {
    const ArchivePath split = archive_split(arena, path);
    if (!split.zip) return native_resolve(arena, split.inner);
    const char *zip =
        archive_facts(split).kind == PATH_MISSING ? NULL : native_resolve(arena, split.zip);
    return zip && *split.inner ? path_join(arena, zip, split.inner) : zip;
}

uint64_t path_stamp(const char *path) {
    const PathFacts facts = facts_of(path);
    return facts.kind == PATH_MISSING ? 0 : facts.stamp | 1;
}

const char *path_join(Arena *arena, const char *folder, const char *name) {
    return text_format(arena, "%s%s%s", folder, text_ends_with(folder, "/") ? "" : "/", name);
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_with_slashes(Arena *arena, const char *path) {
    char *copy = text_copy(arena, path);
    for (char *at = copy; (at = strchr(at, '\\'));) *at = '/';
    return copy;
}

bool path_is_absolute(const char *path) {
    const char letter = (char)(path[0] | ('a' - 'A'));
    return path[0] == '/' || (letter >= 'a' && letter <= 'z' && path[1] == ':');
}

bool path_is_plain_name(const char *name) {
    return name[0] && name[0] != '.' && !strpbrk(name, "/\\") && !path_is_absolute(name);
}

bool path_is_inside(const char *folder, const char *path) {
    Arena scratch = {0};
    const char *outer = path_resolve(&scratch, folder), *inner = path_resolve(&scratch, path);
    const char *rest = outer && inner ? text_after(inner, outer) : NULL;
    const bool is_inside = rest && *rest == '/';
    arena_free(&scratch);
    return is_inside;
}
