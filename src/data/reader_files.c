// Finds and loads the files that a reader is sent to, within its folder and its limits.
#include <string.h>

#include "base/random.h"
#include "data/reader.h"

// In bytes. A name is copied into the names of other things, and a text is laid out on every frame.
enum { LONGEST_NAME = 300, LONGEST_TEXT = 30000 };

// Long texts count too, or a file of few values could be included without end.
static int64_t values_in_text(const char *text) {
    return text ? (int64_t)(strlen(text) / sizeof(Json)) : 0;
}

static int64_t count_values(const Json *json) {
    int64_t count = 1 + values_in_text(json->key);
    if (json->kind == JSON_TEXT) count += values_in_text(json->text);
    JSON_EACH (child, json) count += count_values(child);
    return count;
}

static bool lengths_are_within_limits(Reader *reader, const Json *json) {
    if (json_is_note(json)) return true;
    if (json->key && strlen(json->key) > LONGEST_NAME)
        return reader_error(reader, json->key_where,
                            "this key is longer than the limit of 300 bytes");
    const size_t size = json->kind == JSON_TEXT ? strlen(json->text) : 0;
    if (size > LONGEST_NAME && (text_equal(json->key, "name") || text_equal(json->key, "id")))
        return reader_error(reader, json->where, "this %s is longer than the limit of 300 bytes",
                            json->key);
    if (size > LONGEST_TEXT)
        return reader_error(reader, json->where,
                            "this text is longer than the limit of 30,000 bytes");
    JSON_EACH (child, json)
        if (!lengths_are_within_limits(reader, child)) return false;
    return true;
}

const char *reader_path(Reader *reader, const char *folder, const char *name, Where asked_at) {
    const char *relative = path_with_slashes(reader->scratch, name),
               *path = path_join(reader->arena, folder, relative);
    const bool climbs = path_is_absolute(relative) || text_after(relative, "../"),
               exists = !climbs && path_exists(path);
    if (climbs || (exists && !path_is_inside(folder, path)))
        reader_error(reader, asked_at, "\"%s\" leads outside the story's folder", name);
    else if (!exists)
        reader_error(reader, asked_at, "there is no file \"%s\"", name);
    else
        return path;
    return NULL;
}

const char *reader_asset(Reader *reader, const Json *name) {
    const char *folder = reader->folder, *plain = path_with_slashes(reader->scratch, name->text);
    EACH (const Text, other, reader->other_folders)
        if (name->where.file &&
            text_after(name->where.file, path_join(reader->scratch, *other, "")) &&
            path_exists(path_join(reader->scratch, *other, plain)))
            folder = *other;
    return reader_path(reader, folder, name->text, name->where);
}

typedef struct {
    const Json *root; // NULL when it cannot be used
    int64_t values;
} LoadedFile;

static LoadedFile checked(Reader *reader, const Json *root) {
    if (!root) return (LoadedFile){0};
    return (LoadedFile){lengths_are_within_limits(reader, root) ? root : NULL, count_values(root)};
}

// By eight bytes at a time, since every file is hashed for every edit.
static uint64_t hash_file(uint64_t hash, FileBytes file) {
    size_t done = 0;
    for (uint64_t word; done + sizeof word <= file.size; done += sizeof word) {
        memcpy(&word, file.bytes + done, sizeof word);
        hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 29;
    }
    return hash_bytes(hash, file.bytes + done, file.size - done);
}

// One with any mistake is not kept, so that each load reports it.
static LoadedFile load_remembered(Reader *reader, Arena *trees, const char *path) {
    FileBytes source = {0};
    if (!reader->memo || file_read(reader->scratch, path, &source))
        return checked(reader, json_load(trees, path, reader->diagnostics));
    MemoEntry *entry = memo_entry(reader->memo, hash_file(hash_text(0, path), source));
    if (entry->result) return *(const LoadedFile *)entry->result;
    const int errors = reader->diagnostics->errors, warnings = reader->diagnostics->warnings;
    Arena *arena = &entry->arena;
    const LoadedFile file =
        checked(reader, json_parse(arena, source, text_copy(arena, path), reader->diagnostics));
    if (errors == reader->diagnostics->errors && warnings == reader->diagnostics->warnings)
        entry->result = arena_copy(arena, &file, sizeof file);
    return file;
}

const Json *reader_load(Reader *reader, Arena *trees, const char *folder, const char *name,
                        Where asked_at) {
    const char *path = reader->is_exhausted ? NULL : reader_path(reader, folder, name, asked_at);
    if (!path) return NULL;
    const LoadedFile file = load_remembered(reader, trees, path);
    reader->values_loaded += file.values;
    if (reader->values_loaded > JSON_VALUE_LIMIT)
        reader_stop_at_limit(reader, asked_at,
                             "the files hold more values than the limit of 2,000,000");
    return reader->is_exhausted ? NULL : file.root;
}
