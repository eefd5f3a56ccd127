#include "story/edit/revision.h"

#include <string.h>

#include "data/json_edit.h"
#include "data/json_layers.h"
#include "data/json_patch.h"

static const char EMPTY_FILE[] = "{}\n";

// The way down from the top of a file to one of its values.
typedef struct {
    const SourceTree *tree;
    const Json *steps[2 * JSON_DEPTH_LIMIT];
    int count;
} Trail;

// A value in the new text of a file.
typedef struct {
    int file; // among the revision's
    const char *pointer;
} Cursor;

void revision_refuse(Revision *revision, const char *why) {
    revision->refusal = text_or(revision->refusal, why);
}

static bool is_same_place(Where a, Where b) {
    return a.line == b.line && a.column == b.column && text_equal(a.file, b.file);
}

// It looks for `wanted`, or with none for what is at `where`.
static bool descend(Trail *trail, const Json *json, const Json *wanted, Where where) {
    if (trail->count == COUNT_OF(trail->steps)) return false;
    trail->steps[trail->count++] = json;
    if (wanted ? json == wanted
               : json->kind != JSON_ARRAY &&
                     (is_same_place(json->key_where, where) || is_same_place(json->where, where)))
        return true;
    JSON_EACH (child, json)
        if (descend(trail, child, wanted, where)) return true;
    trail->count--;
    return false;
}

// It has no steps when there is no such value. A later tree may hold part of an earlier one,
// patched.
static Trail trail_to(const Revision *revision, const Json *wanted, Where where) {
    Trail trail = {0};
    const char *file = wanted ? wanted->where.file : where.file;
    // A value is most often in the tree that is named as its file is, so those are searched first.
    for (int is_namesake = 1; is_namesake >= 0 && (wanted || file); is_namesake--) {
        for (int i = revision->source->trees.count - 1; i >= 0; i--) {
            trail.tree = &revision->source->trees.items[i];
            if ((file && text_ends_with(file, trail.tree->name)) == is_namesake &&
                descend(&trail, trail.tree->root, wanted, where))
                return trail;
        }
    }
    return trail;
}

const Json *revision_find(const Revision *revision, Where where) {
    const Trail trail = trail_to(revision, NULL, where);
    return trail.count ? trail.steps[trail.count - 1] : NULL;
}

const Json *revision_file(const Revision *revision, const char *name) {
    EACH (const SourceTree, tree, revision->source->trees)
        if (text_equal(tree->name, name)) return tree->root;
    return NULL;
}

const Json *revision_parent(const Revision *revision, const Json *value) {
    const Trail trail = trail_to(revision, value, (Where){0});
    return trail.count > 1 ? trail.steps[trail.count - 2] : NULL;
}

// That which the value is written in, if it may be changed there. Otherwise NULL.
static const SourceDocument *own_document(const Revision *revision, const Json *value) {
    const SourceDocument *document =
        index_find(&revision->source->documents_by_path, value->where.file);
    if (!document) return NULL;
    const bool is_own_module = !revision->is_addon && document->layer->kind == SOURCE_MODULE &&
                               !library_is_read_only(revision->library, document->path);
    return is_own_module || path_is_inside(revision->folder, document->path) ? document : NULL;
}

static const char *text_in(Arena *arena, const char *path) {
    FileBytes file = {0};
    return file_read(arena, path, &file) ? NULL : file.bytes;
}

// Places were counted in the text that was loaded, so any other is refused.
static int open_file(Revision *revision, const char *path) {
    EACH (const FileChange, file, revision->files)
        if (text_equal(file->path, path)) return (int)(file - revision->files.items);
    const SourceDocument *loaded = index_find(&revision->source->documents_by_path, path);
    const char *text = text_in(revision->arena, path);
    const Json *now = text ? json_edit_read(revision->arena, text) : NULL;
    if (loaded ? !now || !json_equal(now, loaded->root) : path_exists(path)) {
        revision->is_stale |= !revision->refusal;
        revision_refuse(revision, text_format(revision->arena, "%s has been changed elsewhere",
                                              path_name(path)));
    }
    *LIST_PUSH(revision->arena, revision->files) =
        (FileChange){text_copy(revision->arena, path), text, text_or(text, EMPTY_FILE)};
    return revision->files.count - 1;
}

static const Json *value_at(Revision *revision, Cursor cursor) {
    const char *text = revision->refusal ? NULL : revision->files.items[cursor.file].after;
    const Json *root = text ? json_edit_read(revision->arena, text) : NULL;
    return root ? json_pointer_get(root, cursor.pointer) : NULL;
}

// With no value, it removes what is there.
static void put(Revision *revision, Cursor cursor, const Json *value) {
    if (revision->refusal) return;
    FileChange *file = &revision->files.items[cursor.file];
    const char *text = value ? json_edit_set(revision->arena, file->after, cursor.pointer, value)
                             : json_edit_remove(revision->arena, file->after, cursor.pointer);
    if (text)
        file->after = text;
    else
        revision_refuse(revision, "That is written in a way that the editor cannot change");
}

static Cursor within(Revision *revision, Cursor cursor, const char *key) {
    return (Cursor){cursor.file, json_pointer_with(revision->arena, cursor.pointer, key)};
}

// A patch may have it as "=KEY".
static Cursor member_of(Revision *revision, Cursor object, const char *key) {
    const char *whole = text_format(revision->arena, "=%s", key);
    return within(revision, object, json_get(value_at(revision, object), whole) ? whole : key);
}

static Json *holding(Arena *arena, JsonKind kind, const char *key, const Json *value) {
    Json *json = json_new(arena, kind);
    json_add(json, key, arena_copy(arena, value, sizeof *value));
    return json;
}

static void make_container(Revision *revision, Cursor cursor, JsonKind kind) {
    const Json *now = value_at(revision, cursor);
    if (!now || now->kind == JSON_NULL)
        put(revision, cursor, json_new(revision->arena, kind));
    else if (kind == JSON_ARRAY && now->kind != JSON_ARRAY)
        put(revision, cursor, holding(revision->arena, JSON_ARRAY, NULL, now));
}

static bool picks_out(const Json *match, const Json *list, const Json *item) {
    JSON_EACH (other, list)
        if (other != item && json_patch_matches(match, other)) return false;
    return match->count > 0;
}

static bool is_plain(const Json *json) {
    return json->kind != JSON_OBJECT && (!json->first || is_plain(json->first));
}

// As little as tells it from the rest of its list, and is likely to last.
static const Json *match_for(Arena *arena, const Json *list, const Json *item) {
    static const char *const names[] = {"id", "name", "label"};
    if (item->kind != JSON_OBJECT) return item;
    for (int i = 0; i < COUNT_OF(names); i++) {
        const Json *name = json_get(item, names[i]);
        const Json *match = name ? holding(arena, JSON_OBJECT, names[i], name) : NULL;
        if (match && picks_out(match, list, item)) return match;
    }
    Json *match = json_new(arena, JSON_OBJECT);
    for (int pass = 0; pass < 2 && !picks_out(match, list, item); pass++)
        JSON_EACH (member, item)
            if (!json_is_note(member) && is_plain(member) == !pass)
                json_add(match, member->key, arena_copy(arena, member, sizeof *member));
    return match;
}

static Cursor item_of(Revision *revision, Cursor cursor, int nth) {
    return within(revision, cursor, text_format(revision->arena, "%d", nth));
}

// The patch for an item of `list`, which is added if this revision has not yet done so.
static Cursor patch_for_item(Revision *revision, Cursor patches, const Json *list,
                             const Json *item) {
    const Json *match = match_for(revision->arena, list, item), *now = value_at(revision, patches);
    const FileChange *file = revision->refusal ? NULL : &revision->files.items[patches.file];
    const Json *before =
        file && file->before ? json_edit_read(revision->arena, file->before) : NULL;
    if (before) before = json_pointer_get(before, patches.pointer);
    int nth = 0;
    for (const Json *patch = now ? now->first : NULL; patch; patch = patch->next, nth++)
        if (nth >= (before ? before->count : 0) && json_equal(json_get(patch, "match"), match))
            return item_of(revision, patches, nth);
    put(revision, within(revision, patches, "-"),
        holding(revision->arena, JSON_OBJECT, "match", match));
    return item_of(revision, patches, nth);
}

static Cursor as_written(Revision *revision, const Json *own) {
    const SourceDocument *document = own_document(revision, own);
    const char *pointer =
        document ? json_pointer_to(revision->arena, document->root, own->where) : NULL;
    if (!pointer) revision_refuse(revision, "That is not written in any of the story's files");
    return pointer ? (Cursor){open_file(revision, document->path), pointer}
                   : (Cursor){.pointer = ""};
}

static Cursor reach(Revision *revision, const Json *value);

static Cursor top_of_patch(Revision *revision, const SourceTree *tree) {
    if (tree->named_at.file) return reach(revision, revision_find(revision, tree->named_at));
    return (Cursor){open_file(revision, path_join(revision->arena, revision->folder, tree->name)),
                    ""};
}

// Where the value is written, or else a patch for it, which is begun if need be.
static Cursor reach(Revision *revision, const Json *value) {
    const Trail trail = trail_to(revision, value, (Where){0});
    if (!trail.count) revision_refuse(revision, "That is not written in any of the story's files");
    if (revision->refusal || !trail.tree) return (Cursor){.pointer = ""};
    int last = trail.count - 1;
    while (last >= 0 && !own_document(revision, trail.steps[last])) last--;
    if (last < trail.count - 1 && !revision->is_addon) {
        revision_refuse(revision,
                        text_format(revision->arena, "That is in %s, which is not yours to change",
                                    value->where.file));
        return (Cursor){.pointer = ""};
    }
    Cursor cursor =
        last < 0 ? top_of_patch(revision, trail.tree) : as_written(revision, trail.steps[last]);
    for (int i = last < 0 ? 1 : last + 1; i < trail.count; i++) {
        const Json *parent = trail.steps[i - 1], *step = trail.steps[i];
        if (parent->kind == JSON_ARRAY) {
            make_container(revision, cursor, JSON_ARRAY);
            cursor = patch_for_item(revision, cursor, parent, step);
        } else {
            cursor = member_of(revision, cursor, step->key);
            make_container(revision, cursor, step->kind == JSON_ARRAY ? JSON_ARRAY : JSON_OBJECT);
        }
    }
    return cursor;
}

// Whether what is written there is all of the value, and no patch for part of it.
static bool is_all_of(const Json *written, const Json *value) {
    if (!written || json_get(written, "match")) return false;
    if (written->kind != JSON_OBJECT) return true;
    JSON_EACH (member, value)
        if (!json_get(written, member->key)) return false;
    return true;
}

void revision_set(Revision *revision, const Json *object, const char *shorthand, const char *key,
                  const Json *value) {
    const bool is_whole = object && object->kind != JSON_OBJECT && text_equal(key, shorthand);
    if (is_whole && object->key) {
        put(revision,
            member_of(revision, reach(revision, revision_parent(revision, object)), object->key),
            value);
        return;
    }
    const Cursor cursor = reach(revision, object);
    const Json *now = value_at(revision, cursor);
    if (now && now->kind != JSON_OBJECT && is_whole) {
        put(revision, cursor, value);
        return;
    }
    const Json *name = json_get(now, "name");
    const bool is_found_by_name = name && object && !object->key && !json_get(now, "id") &&
                                  !json_get(now, "match") && !is_all_of(now, object);
    if (is_found_by_name && text_equal(key, "name"))
        put(revision, within(revision, cursor, "match"),
            holding(revision->arena, JSON_OBJECT, "name", name));
    if (now && now->kind != JSON_OBJECT && shorthand)
        put(revision, cursor, holding(revision->arena, JSON_OBJECT, shorthand, now));
    put(revision, member_of(revision, cursor, key), value);
}

void revision_set_within(Revision *revision, const Json *object, const char *outer, const char *key,
                         const Json *value) {
    const Cursor cursor = member_of(revision, reach(revision, object), outer);
    make_container(revision, cursor, JSON_OBJECT);
    put(revision, within(revision, cursor, key), value);
}

void revision_append(Revision *revision, const Json *object, const char *key, const Json *item) {
    const Cursor cursor = member_of(revision, reach(revision, object), key);
    make_container(revision, cursor, JSON_ARRAY);
    put(revision, within(revision, cursor, "-"), item);
}

void revision_remove(Revision *revision, const Json *value) {
    const Cursor cursor = reach(revision, value);
    if (revision->refusal) return;
    if (revision->is_addon &&
        !(own_document(revision, value) && is_all_of(value_at(revision, cursor), value)))
        put(revision, within(revision, cursor, "remove"), json_bool(revision->arena, true));
    else if (*cursor.pointer)
        put(revision, cursor, NULL);
    else
        revision->files.items[cursor.file].after = NULL;
}

void revision_create(Revision *revision, const char *name, const Json *root) {
    const char *path = path_join(revision->arena, revision->folder, name);
    if (path_exists(path))
        revision_refuse(revision, text_format(revision->arena, "There is already a %s", name));
    if (revision->refusal) return;
    const Cursor top = {open_file(revision, path), ""};
    JSON_EACH (member, root) put(revision, within(revision, top, member->key), member);
}

static const char *write_text(Arena *arena, const char *path, const char *text) {
    if (!text) return file_remove(path);
    const char *cause = folder_make(text_slice(arena, path, path_name(path)));
    return cause ? cause : file_replace(path, text);
}

const char *revision_write(Arena *arena, FileChanges files, bool is_undoing) {
    EACH (const FileChange, file, files) {
        const char *expected = is_undoing ? file->after : file->before;
        if (expected ? !text_equal(text_in(arena, file->path), expected) : path_exists(file->path))
            return text_format(arena, "%s has been changed elsewhere", path_name(file->path));
    }
    EACH (const FileChange, file, files) {
        const char *cause = write_text(arena, file->path, is_undoing ? file->before : file->after);
        if (!cause) continue;
        for (const FileChange *done = files.items; done < file; done++)
            write_text(arena, done->path, is_undoing ? done->after : done->before);
        return text_format(arena, "%s cannot be written: %s", path_name(file->path), cause);
    }
    return NULL;
}
