// Finds a story's layers: its own folder, its add-ons, and the modules that they name, depth first.
#include <string.h>

#include "story/library.h"
#include "story/source/documents.h"

enum { MODULE_LIMIT = 1000, MODULE_DEPTH_LIMIT = 64 };

// A folder that modules are sought in.
typedef struct {
    const char *folder;
    const char *boundary; // that a link there must not lead out of; NULL for the game's own modules
} ModuleRoot;

typedef struct {
    StorySource *source;
    Reader *reader;
    LIST(ModuleRoot) roots; // in the order that they are searched
    Texts pending;          // the chain of modules being opened
    Index opened;
} ModuleSearch;

const char *source_library_modules(Arena *arena, const char *story_folder) {
    const char *library = path_resolve(arena, path_join(arena, story_folder, ".."));
    if (!library || !text_equal(path_name(library), "stories")) return NULL;
    const char *parent = text_slice(arena, library, path_name(library));
    const char *modules = text_format(arena, "%smodules", parent);
    const char *target = path_resolve(arena, modules);
    return !target || text_equal(target, modules) ? modules : NULL;
}

static void list_roots(ModuleSearch *search, SourceFolders folders) {
    Arena *scratch = search->reader->scratch;
    const char *own = path_join(scratch, folders.folder, "modules");
    if (path_is_inside(folders.folder, own))
        *LIST_PUSH(scratch, search->roots) = (ModuleRoot){own, .boundary = folders.folder};
    if (folders.library_modules)
        *LIST_PUSH(scratch, search->roots) =
            (ModuleRoot){folders.library_modules, .boundary = folders.library_modules};
    *LIST_PUSH(scratch, search->roots) = (ModuleRoot){.folder = folders.shipped_modules};
}

static void warn_of_missing_module(const ModuleSearch *search, const Json *name) {
    Reader *reader = search->reader;
    NearestName nearest = {.typed = name->text};
    EACH (const ModuleRoot, root, search->roots) {
        if (diagnostics_are_full(reader->diagnostics)) break;
        const Texts others = folder_list(reader->scratch, root->folder);
        EACH (const Text, other, others)
            if (!text_equal(*other, name->text)) nearest_consider(&nearest, *other);
    }
    diagnose(reader->diagnostics, SEVERITY_WARNING, name->where, "there is no module \"%s\"%s",
             name->text, nearest_hint(reader->scratch, &nearest));
}

// Its folder; or NULL, which has been reported.
static const char *find_module(const ModuleSearch *search, const Json *name) {
    if (!path_is_plain_name(name->text)) {
        reader_error(search->reader, name->where,
                     "a module is named by its folder alone, not \"%s\"", name->text);
        return NULL;
    }
    EACH (const ModuleRoot, root, search->roots) {
        const char *folder = path_join(&search->source->arena, root->folder, name->text);
        if (!path_is_folder(folder)) continue;
        if (!root->boundary || path_is_inside(root->boundary, folder)) return folder;
    }
    warn_of_missing_module(search, name);
    return NULL;
}

static void add_modules_of(ModuleSearch *search, const Json *manifest);

static void add_module(ModuleSearch *search, const Json *name) {
    const char *folder = find_module(search, name);
    if (!folder) return;
    if (path_is_folder(path_join(search->reader->scratch, folder, "systems")))
        diagnose(search->reader->diagnostics, SEVERITY_WARNING, name->where,
                 "the module \"%s\" has a systems/ folder, which is not read; systems belong in "
                 "the story's own",
                 name->text);
    StorySource *source = search->source;
    SourceLayer *layer = source_add_layer(
        source, (SourceLayer){.kind = SOURCE_MODULE, .id = name->text, .folder = folder});
    const SourceObject manifest = source_layer_object(source, search->reader, layer, "module.json");
    layer->manifest = manifest.object;
    source->lacks_layers |= manifest.is_broken;
    texts_add(search->reader->scratch, &search->pending, name->text);
    add_modules_of(search, manifest.object);
    texts_remove(&search->pending, name->text);
}

static void add_modules_of(ModuleSearch *search, const Json *manifest) {
    Reader *reader = search->reader;
    const Json *names = json_get(manifest, "modules");
    if (!names) return;
    JSON_EACH (name, names) {
        if (name->kind != JSON_TEXT) continue;
        if (search->opened.count == MODULE_LIMIT) {
            reader_error(reader, name->where, "more modules than the limit of 1,000");
            return;
        }
        if (texts_has(search->pending, name->text))
            reader_error(reader, name->where, "a cycle of modules: \"%s\" ends up needing itself",
                         name->text);
        else if (search->pending.count == MODULE_DEPTH_LIMIT)
            reader_error(reader, name->where, "modules nest deeper than the limit of 64");
        else if (index_add(reader->scratch, &search->opened, name->text, name))
            add_module(search, name);
    }
}

static void add_with_modules(ModuleSearch *search, SourceLayerKind kind, SourceFolders folders) {
    StorySource *source = search->source;
    SourceLayer *layer = source_add_layer(source, (SourceLayer){kind, folders.id, folders.folder});
    layer->manifest = source_manifest(source, search->reader, layer);
    source->lacks_layers |= !layer->manifest;
    search->roots.count = 0;
    list_roots(search, folders);
    add_modules_of(search, layer->manifest);
}

void source_open(StorySource *source, Reader *reader, SourceFolders folders) {
    ModuleSearch search = {.source = source, .reader = reader};
    add_with_modules(&search, SOURCE_STORY, folders);
    EACH (const Text, addon, folders.addons)
        add_with_modules(
            &search, SOURCE_ADDON,
            (SourceFolders){.id = library_story_id(&source->arena, *addon),
                            .folder = *addon,
                            .library_modules = source_library_modules(&source->arena, *addon),
                            .shipped_modules = folders.shipped_modules});
}
