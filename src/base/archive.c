#include "base/archive.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unzip.h>
#include <utf8proc.h>
#include <zip.h>

#include "base/index.h"

enum { MOST_ENTRIES = 20000, LONGEST_NAME = 1000, UNPACKED_LIMIT = 256 << 20, MOST_KEPT = 256 };
enum { IS_ENCRYPTED = 1, IS_UTF_8 = 1 << 11 }; // of an entry's flags
static const char DAMAGED[] = "the zip is damaged";

typedef struct {
    Texts names; // of a folder's contents
    bool is_folder;
    unz64_file_pos place;
    size_t size;
} Entry;

typedef struct {
    Arena arena;
    const char *path, *fault;
    uint64_t stamp;
    LIST(Entry) entries; // the first is its top
    Index places;        // by key, an int: its place in `entries`
} Archive;

bool archive_is_named(const char *path) {
    static const char ending[] = ".zip";
    const size_t size = strlen(path), tail = strlen(ending);
    for (size_t i = 0; i < tail; i++)
        if (size <= tail || tolower((unsigned char)path[size - tail + i]) != ending[i])
            return false;
    return true;
}

static const char *mapped(Arena *arena, const char *name, utf8proc_option_t options) {
    uint8_t *result = NULL;
    utf8proc_map((const uint8_t *)name, 0, &result,
                 UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | options);
    const char *copy = text_copy(arena, result ? (const char *)result : name);
    free(result);
    return copy;
}

static const char *key_of(Arena *arena, const char *name) {
    return mapped(arena, name, UTF8PROC_CASEFOLD);
}

// Windows writes names in code page 437. Of that, only the letters are worth knowing.
static const char *decoded(Arena *arena, const char *name) {
    static const char letters[] = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿";
    enum { SHARP_S = 0xE1 };
    if (!text_first_invalid(name, strlen(name))) return name;
    Texts parts = {0};
    for (const char *at = name; *at; at++) {
        const int byte = (unsigned char)*at;
        const char *letter = byte < 0x80 ? at : byte == SHARP_S ? "ß" : letters;
        for (int i = 0x80; i < byte && byte != SHARP_S && *letter; i++) letter = text_next(letter);
        *LIST_PUSH(arena, parts) =
            *letter ? text_slice(arena, letter, byte < 0x80 ? at + 1 : text_next(letter)) : "_";
    }
    return text_join(arena, parts, "");
}

// Without "." and doubled slashes, and with ".." followed. Any that are left over come first.
static Texts path_parts(Arena *arena, const char *path) {
    Texts parts = {0};
    for (const char *at = path; *at; at += *at == '/') {
        const char *part = text_slice(arena, at, at + strcspn(at, "/"));
        at += strlen(part);
        if (text_equal(part, "..") && parts.count &&
            !text_equal(parts.items[parts.count - 1], ".."))
            parts.count--;
        else if (*part && !text_equal(part, "."))
            *LIST_PUSH(arena, parts) = part;
    }
    return parts;
}

static Entry *entry_at(const Archive *archive, const char *key) {
    const int *place = index_find(&archive->places, key);
    return place ? &archive->entries.items[*place] : NULL;
}

static void add_entry(Archive *archive, const char *key, Entry entry) {
    Arena *arena = &archive->arena;
    index_add(arena, &archive->places, text_copy(arena, key),
              arena_copy(arena, &archive->entries.count, sizeof(int)));
    *LIST_PUSH(arena, archive->entries) = entry;
}

// With the folders that lead to it, which a zip need not list. NULL, or what is wrong.
static const char *add_path(Archive *archive, Arena *scratch, const char *name, Entry entry) {
    const Texts parts = path_parts(scratch, name);
    if (path_is_absolute(name) || (parts.count && text_equal(parts.items[0], "..")))
        return text_format(&archive->arena, "\"%s\" leads outside the zip", name);
    const char *outer = "";
    EACH (const Text, part, parts) {
        if (text_equal(*part, "__MACOSX")) break;
        const char *own = key_of(scratch, *part),
                   *key = *outer ? path_join(scratch, outer, own) : own;
        const bool is_folder = entry.is_folder || part < parts.items + parts.count - 1;
        const Entry *known = entry_at(archive, key);
        if (known && !(known->is_folder && is_folder))
            return text_format(&archive->arena, "the zip has \"%s\" twice", name);
        if (archive->entries.count > MOST_ENTRIES)
            return "the zip has more files than the limit of 20,000";
        if (!known) {
            Texts *siblings = &entry_at(archive, outer)->names;
            *LIST_PUSH(&archive->arena, *siblings) = mapped(&archive->arena, *part, 0);
            add_entry(archive, key, is_folder ? (Entry){.is_folder = true} : entry);
        }
        outer = key;
    }
    return NULL;
}

static const char *list_current(Archive *archive, Arena *scratch, unzFile zip, uint64_t *total) {
    char raw[LONGEST_NAME + 1] = "";
    unz_file_info64 info;
    Entry entry = {0};
    if (unzGetCurrentFileInfo64(zip, &info, raw, LONGEST_NAME, NULL, 0, NULL, 0) != UNZ_OK ||
        unzGetFilePos64(zip, &entry.place) != UNZ_OK)
        return DAMAGED;
    if (info.size_filename > LONGEST_NAME)
        return "a name in the zip passes the limit of 1,000 bytes";
    const char *name = path_with_slashes(scratch, decoded(scratch, raw));
    if (info.flag & IS_ENCRYPTED) return "the zip needs a password; make it again without one";
    if (info.compression_method && info.compression_method != Z_DEFLATED)
        return "the zip is not compressed in the usual way; make it again with Deflate";
    if (info.uncompressed_size > FILE_SIZE_LIMIT)
        return text_format(&archive->arena, "\"%s\" is larger than the limit of 32 MiB", name);
    if ((*total += info.uncompressed_size) > UNPACKED_LIMIT)
        return "the zip holds more than the limit of 256 MiB";
    entry.is_folder = text_ends_with(name, "/");
    entry.size = (size_t)info.uncompressed_size;
    return add_path(archive, scratch, name, entry);
}

static const char *list_entries(Archive *archive, PathFacts facts) {
    if (facts.kind == PATH_MISSING) return facts.cause;
    if (facts.kind != PATH_FILE) return "it is not an ordinary file";
    if (facts.size > FILE_SIZE_LIMIT) return "the zip is larger than the limit of 32 MiB";
    unzFile zip = unzOpen64(archive->path);
    if (!zip) return "it is not a zip file, or it was cut short";
    Arena scratch = {0};
    unz_global_info64 whole = {0};
    uint64_t total = 0;
    unzGetGlobalInfo64(zip, &whole);
    const char *fault = whole.number_entry > MOST_ENTRIES
                            ? "the zip has more files than the limit of 20,000"
                            : NULL;
    for (uint64_t i = 0; i < whole.number_entry && !fault; i++) {
        arena_reset(&scratch);
        fault = (i ? unzGoToNextFile(zip) : unzGoToFirstFile(zip)) == UNZ_OK
                    ? list_current(archive, &scratch, zip, &total)
                    : DAMAGED;
    }
    arena_free(&scratch);
    unzClose(zip);
    return fault;
}

// Its list of files is kept until it changes. The file itself is never held open.
static const Archive *archive_at(const char *path) {
    static Archive kept[MOST_KEPT];
    static int opened;
    const PathFacts facts = native_facts(path);
    Archive *archive = NULL;
    for (int i = 0; i < MOST_KEPT && !archive; i++)
        if (text_equal(kept[i].path, path)) archive = &kept[i];
    if (archive && archive->stamp == facts.stamp) return archive;
    if (!archive) archive = &kept[opened++ % MOST_KEPT];
    arena_free(&archive->arena);
    *archive = (Archive){.stamp = facts.stamp};
    archive->path = text_copy(&archive->arena, path);
    add_entry(archive, "", (Entry){.is_folder = true});
    archive->fault = list_entries(archive, facts);
    return archive;
}

const char *archive_fault(const char *path) {
    return archive_at(path)->fault;
}

ArchivePath archive_split(Arena *arena, const char *path) {
    for (const char *dot = strchr(path, '.'); dot; dot = strchr(dot + 1, '.')) {
        if (tolower((unsigned char)dot[1]) != 'z') continue;
        const char *end = dot + strcspn(dot, "/"), *zip = text_slice(arena, path, end);
        if (!archive_is_named(zip) || native_facts(zip).kind != PATH_FILE) continue;
        const char *inner = text_join(arena, path_parts(arena, end), "/");
        const char *beside = text_equal(inner, "..") ? "." : text_after(inner, "../");
        if (!beside) return (ArchivePath){zip, inner};
        return archive_split(
            arena, text_format(arena, "%s%s", text_slice(arena, zip, path_name(zip)), beside));
    }
    return (ArchivePath){.inner = path};
}

// NULL when there is none. One that cannot be read has only its top.
static const Entry *find(const Archive *archive, const char *inner) {
    static const Entry nothing = {.is_folder = true};
    if (archive->fault) return *inner ? NULL : &nothing;
    Arena scratch = {0};
    const Entry *entry = entry_at(archive, key_of(&scratch, inner));
    arena_free(&scratch);
    return entry;
}

PathFacts archive_facts(ArchivePath path) {
    const Archive *archive = archive_at(path.zip);
    const Entry *entry = find(archive, path.inner);
    if (!entry) return (PathFacts){PATH_MISSING, text_or(archive->fault, "it is not in the zip")};
    return (PathFacts){entry->is_folder ? PATH_FOLDER : PATH_FILE, .size = (int64_t)entry->size,
                       .stamp = archive->stamp};
}

Texts archive_names(Arena *arena, ArchivePath path) {
    const Entry *entry = find(archive_at(path.zip), path.inner);
    Texts names = {0};
    for (int i = 0; entry && i < entry->names.count; i++)
        *LIST_PUSH(arena, names) = text_copy(arena, entry->names.items[i]);
    return names;
}

// No more is unpacked than the size that was listed, whatever the stream holds.
const char *archive_read(Arena *arena, ArchivePath path, FileBytes *file) {
    const Entry *entry = find(archive_at(path.zip), path.inner);
    unzFile zip = entry ? unzOpen64(path.zip) : NULL;
    if (!zip) return DAMAGED;
    *file = (FileBytes){arena_alloc(arena, entry->size + 1), entry->size};
    const bool is_whole =
        unzGoToFilePos64(zip, &entry->place) == UNZ_OK && unzOpenCurrentFile(zip) == UNZ_OK &&
        unzReadCurrentFile(zip, file->bytes, (unsigned)file->size) == (int)file->size &&
        unzCloseCurrentFile(zip) == UNZ_OK;
    unzClose(zip);
    return is_whole ? NULL : DAMAGED;
}

static bool add_to_zip(zipFile zip, const PackedFile *file) {
    enum { MADE_ON_UNIX = 3 << 8, USUAL_MEMORY = 8 };
    const uLong ordinary_file = 0100644UL << 16;
    const zip_fileinfo info = {{.tm_mday = 1, .tm_year = 2000}, .external_fa = ordinary_file};
    return zipOpenNewFileInZip4(zip, file->name, &info, NULL, 0, NULL, 0, NULL, Z_DEFLATED,
                                Z_BEST_COMPRESSION, 0, -MAX_WBITS, USUAL_MEMORY, Z_DEFAULT_STRATEGY,
                                NULL, 0, MADE_ON_UNIX, IS_UTF_8) == ZIP_OK &&
           zipWriteInFileInZip(zip, file->bytes.bytes, (unsigned)file->bytes.size) == ZIP_OK &&
           zipCloseFileInZip(zip) == ZIP_OK;
}

const char *archive_write(const char *path, PackedFiles files) {
    Arena scratch = {0};
    const char *draft = draft_beside(&scratch, path);
    zipFile zip = zipOpen64(draft, APPEND_STATUS_CREATE);
    bool is_written = zip != NULL;
    EACH (const PackedFile, file, files)
        is_written = is_written && strlen(file->name) <= LONGEST_NAME && add_to_zip(zip, file);
    if (zip && zipClose(zip, NULL) != ZIP_OK) is_written = false;
    const char *cause = is_written ? archive_fault(draft) : "it cannot be written there";
    if (!cause) cause = file_copy(draft, path);
    file_remove(draft);
    arena_free(&scratch);
    return cause;
}
