// Finds a story's files, merges its modules in, and reads the result.
#include <string.h>

#include "story/graphics.h"
#include "story/link.h"
#include "story/zoom.h"

enum { SYSTEM_LIMIT = 10000, MODULE_LIMIT = 1000, MODULE_DEPTH_LIMIT = 64 };

// A folder that modules are sought in.
typedef struct {
    const char *folder;
    const char *fence; // that a link there must not lead out of; NULL for the game's own modules
} ModuleRoot;

typedef struct {
    Reader reader;
    Story *story;
    LIST(ModuleRoot) roots; // in the order that they are searched
    Texts layers;           // folders, strongest first
    Texts pending;          // the chain of modules being opened
    Index opened;
    bool unreadable[NAME_KIND_COUNT];
} Loader;

// NULL when the file is absent, which is fine, or broken, which has been reported.
static Json *load_object(Loader *loader, const char *folder, const char *name, bool *broken) {
    const char *path = path_join(loader->reader.scratch, folder, name);
    if (!path_exists(path)) return NULL;
    Json *json = reader_load(&loader->reader, folder, name, (Where){path, 1, 1});
    if (json && reader_expect(&loader->reader, json, JSON_OBJECT)) return json;
    *broken = true;
    return NULL;
}

// `modules/` beside the `stories/` that holds the story. NULL if it is in no such folder, or if
// that name is a link, which could lead anywhere.
static const char *find_shelf_modules(Arena *arena, const char *story_folder) {
    const char *library = path_resolve(arena, path_join(arena, story_folder, ".."));
    if (!library || !text_equal(path_name(library), "stories")) return NULL;
    const char *modules =
        text_format(arena, "%smodules", text_slice(arena, library, path_name(library)));
    const char *target = path_resolve(arena, modules);
    return !target || text_equal(target, modules) ? modules : NULL;
}

static void list_module_roots(Loader *loader, const char *shipped) {
    Arena *scratch = loader->reader.scratch;
    const Story *story = loader->story;
    const char *own = path_join(scratch, story->folder, "modules");
    if (path_is_inside(story->folder, own))
        *LIST_PUSH(scratch, loader->roots) = (ModuleRoot){own, .fence = story->folder};
    if (story->library_modules)
        *LIST_PUSH(scratch, loader->roots) =
            (ModuleRoot){story->library_modules, .fence = story->library_modules};
    *LIST_PUSH(scratch, loader->roots) = (ModuleRoot){.folder = shipped};
}

static const char *find_module(Loader *loader, const Json *name) {
    Arena *scratch = loader->reader.scratch;
    if (!name->text[0] || name->text[0] == '.' || strchr(name->text, '/')) {
        reader_error(&loader->reader, name->where,
                     "a module is named by its folder alone, not \"%s\"", name->text);
        return NULL;
    }
    NearestName nearest = {.typed = name->text};
    for (int i = 0; i < loader->roots.count; i++) {
        const ModuleRoot root = loader->roots.items[i];
        const char *folder = path_join(scratch, root.folder, name->text);
        if (path_is_folder(folder) && (!root.fence || path_is_inside(root.fence, folder)))
            return folder;
        if (diagnostics_are_full(loader->reader.diagnostics)) continue;
        const Texts others = folder_list(scratch, root.folder);
        EACH (const Text, other, others)
            if (!text_equal(*other, name->text)) nearest_consider(&nearest, *other);
    }
    diagnose(loader->reader.diagnostics, SEVERITY_WARNING, name->where,
             "there is no module \"%s\"%s", name->text, nearest_hint(scratch, &nearest));
    return NULL;
}

// Adds the modules that `manifest` names to the layers, depth first.
static void open_modules(Loader *loader, const Json *manifest) {
    Reader *reader = &loader->reader;
    const Json *names = json_get(manifest, "modules");
    for (const Json *name = names ? names->first : NULL; name; name = name->next) {
        if (name->kind != JSON_TEXT) continue;
        if (loader->opened.count == MODULE_LIMIT) {
            reader_error(reader, name->where, "more modules than the limit of 1,000");
            return;
        }
        if (texts_has(loader->pending, name->text))
            reader_error(reader, name->where, "a cycle of modules: \"%s\" ends up needing itself",
                         name->text);
        else if (loader->pending.count == MODULE_DEPTH_LIMIT)
            reader_error(reader, name->where, "modules nest deeper than the limit of 64");
        else if (index_add(reader->scratch, &loader->opened, name->text, name)) {
            const char *folder = find_module(loader, name);
            if (!folder) continue;
            *LIST_PUSH(reader->scratch, loader->layers) = folder;
            const Json *inner =
                load_object(loader, folder, "module.json", &loader->unreadable[NAME_NONE]);
            read_record(reader, &module_record, inner, &(Story){0});
            texts_add(reader->scratch, &loader->pending, name->text);
            open_modules(loader, inner);
            texts_remove(&loader->pending, name->text);
        }
    }
}

// `merged` with the file of that name from each layer, starting at `first`.
static Json *merge_layers(Loader *loader, Json *merged, int first, const char *name, bool *broken) {
    for (int i = first; i < loader->layers.count; i++) {
        Json *layer = load_object(loader, loader->layers.items[i], name, broken);
        if (layer && merged)
            json_merge(merged, layer);
        else if (layer)
            merged = layer;
    }
    return merged;
}

static void read_systems(Loader *loader) {
    Reader *reader = &loader->reader;
    Story *story = loader->story;
    const char *folder = path_join(reader->scratch, story->folder, "systems");
    const Texts all = folder_list(reader->scratch, folder);
    Texts files = {0};
    EACH (const Text, name, all)
        if (text_ends_with(*name, ".json")) *LIST_PUSH(reader->scratch, files) = *name;
    if (!files.count || files.count > SYSTEM_LIMIT) {
        reader_error(reader, (Where){path_join(reader->scratch, story->folder, "story.json"), 1, 1},
                     "%s",
                     files.count ? "more systems than the limit of 10,000"
                                 : "a story needs a system: add systems/default.json");
        loader->unreadable[NAME_SYSTEM] = true;
        return;
    }
    EACH (const Text, name, files) {
        const Json *json =
            load_object(loader, story->folder, path_join(reader->scratch, "systems", *name),
                        &loader->unreadable[NAME_SYSTEM]);
        if (!json) continue;
        System *system = LIST_PUSH(reader->arena, story->systems);
        read_record(reader, &system_record, json, system);
        system->id = text_slice(reader->arena, *name, strrchr(*name, '.'));
    }
}

// Every entry's struct begins with its id.
static void index_catalogue(Story *story, NameKind kind) {
    const Field *field = &catalogues[kind].field;
    AnyList list;
    memcpy(&list, (const char *)story + field->offset, sizeof list);
    for (int i = 0; i < list.count; i++) {
        const void *entry = list.items + field->size * (size_t)i;
        index_add(&story->arena, &story->names[kind], *(const Text *)entry, entry);
    }
}

static const Json *usual_jobs(Reader *reader, Where where) {
    const FileBytes source = {text_copy(reader->scratch, USUAL_JOBS), strlen(USUAL_JOBS)};
    return json_parse(reader->scratch, source, where.file, reader->diagnostics);
}

// Such as dispatch.json, which nothing would read.
static void warn_of_misnamed_files(Loader *loader) {
    Arena *scratch = loader->reader.scratch;
    const char *folder = loader->story->folder;
    const Texts names = folder_list(scratch, folder);
    EACH (const Text, name, names) {
        if (!text_ends_with(*name, ".json")) continue;
        const char *stem = text_slice(scratch, *name, strrchr(*name, '.'));
        for (NameKind kind = NAME_SYSTEM + 1; kind < NAME_KIND_COUNT; kind++) {
            const char *meant = catalogues[kind].field.key, *rest = text_after(meant, stem);
            if ((text_equal(rest, "s.json") || text_equal(rest, "es.json")) &&
                !path_exists(path_join(scratch, folder, meant)))
                diagnose(loader->reader.diagnostics, SEVERITY_WARNING,
                         (Where){path_join(scratch, folder, *name), 1, 1},
                         "this file is not a catalogue; did you mean \"%s\"?", meant);
        }
    }
}

static void read_story(Loader *loader) {
    Reader *reader = &loader->reader;
    Story *story = loader->story;
    const Where top = {path_join(reader->arena, story->folder, "story.json"), 1, 1};
    Json *manifest = reader_load(reader, story->folder, "story.json", top);
    if (manifest && !reader_expect(reader, manifest, JSON_OBJECT)) manifest = NULL;
    // Without the manifest, or a module's, any name may be one that a module would have declared.
    loader->unreadable[NAME_NONE] = !manifest;
    *LIST_PUSH(reader->scratch, loader->layers) = story->folder;
    open_modules(loader, manifest);
    if (manifest) merge_layers(loader, manifest, 1, "story.json", &loader->unreadable[NAME_NONE]);
    read_record(reader, &story_record, manifest, story);
    zoom_settle(story, manifest);

    warn_of_misnamed_files(loader);
    read_systems(loader);
    for (NameKind kind = NAME_SYSTEM + 1; kind < NAME_KIND_COUNT; kind++) {
        const Field *field = &catalogues[kind].field;
        const Json *entries = merge_layers(loader, NULL, 0, field->key, &loader->unreadable[kind]);
        if (!entries && kind == NAME_JOB) entries = usual_jobs(reader, top);
        if (entries && kind == NAME_GRAPHIC)
            graphics_read(reader, entries, story);
        else if (entries)
            read_field(reader, field, entries, story);
    }
    for (NameKind kind = NAME_SYSTEM; kind < NAME_KIND_COUNT; kind++) index_catalogue(story, kind);
    if (!loader->unreadable[NAME_NONE]) link_story(reader, story, manifest, loader->unreadable);
}

Story *story_load(const char *folder, const char *modules_folder, Diagnostics *diagnostics) {
    Arena arena = {0}, scratch = {0};
    Story *story = ARENA_NEW(&arena, Story);
    story->arena = arena;
    story->folder = text_copy(&story->arena, folder);
    story->id = library_story_id(&story->arena, folder);
    story->library_modules = find_shelf_modules(&story->arena, folder);
    Loader loader = {
        .reader = {.arena = &story->arena,
                   .scratch = &scratch,
                   .diagnostics = diagnostics,
                   .folder = story->folder},
        .story = story,
    };
    list_module_roots(&loader, modules_folder);
    const int errors_before = diagnostics->errors;
    read_story(&loader);
    reader_note_unused_art(&loader.reader);
    arena_free(&scratch);
    if (diagnostics->errors == errors_before) return story;
    story_free(story);
    return NULL;
}
