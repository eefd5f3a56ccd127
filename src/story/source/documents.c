#include "story/source/documents.h"

#include <string.h>

#include "data/json_layers.h"
#include "data/json_patch.h"

SourceLayer *source_add_layer(StorySource *source, SourceLayer layer) {
    SourceLayer *added = arena_copy(&source->arena, &layer, sizeof layer);
    SourceLayers *layers = layer.kind == SOURCE_ADDON ? &source->addons : &source->layers;
    *LIST_PUSH(&source->arena, *layers) = added;
    return added;
}

static const SourceLayer *story_layer(const StorySource *source) {
    return source->layers.items[0];
}

static SourceDocument *new_document(StorySource *source, const SourceLayer *layer, const char *name,
                                    const Json *root) {
    SourceDocument *document = ARENA_NEW(&source->arena, SourceDocument);
    *document = (SourceDocument){.layer = layer,
                                 .name = text_copy(&source->arena, name),
                                 .path = root->where.file,
                                 .root = root};
    return document;
}

// A file that is named twice is loaded twice, so that it counts twice toward the limits, but it is
// one document.
static const Json *load(StorySource *source, Reader *reader, const SourceLayer *layer,
                        const char *name, Where asked_at) {
    const Json *root = reader_load(reader, &source->arena, layer->folder, name, asked_at);
    if (!root) return NULL;
    const SourceDocument *document = new_document(source, layer, name, root);
    if (index_add(&source->arena, &source->documents_by_path, document->path, document))
        *LIST_PUSH(&source->arena, source->documents) = document;
    return root;
}

SourceObject source_layer_object(StorySource *source, Reader *reader, const SourceLayer *layer,
                                 const char *name) {
    const char *path = path_join(reader->scratch, layer->folder, name);
    if (!path_exists(path)) return (SourceObject){0};
    const Json *root = load(source, reader, layer, name, (Where){path, 1, 1});
    if (root && reader_expect(reader, root, JSON_OBJECT)) return (SourceObject){.object = root};
    return (SourceObject){.is_broken = true};
}

// An add-on has few of the story's files, so its folders are listed once, and not asked for each.
static Texts addon_listing(StorySource *source, const SourceLayer *addon, const char *subfolder) {
    char key[FILENAME_MAX];
    snprintf(key, sizeof key, "%s/%s", addon->folder, subfolder);
    const Texts *known = index_find(&source->listings, key);
    if (known) return *known;
    const Texts names = folder_list(&source->arena, key);
    index_add(&source->arena, &source->listings, text_copy(&source->arena, key),
              arena_copy(&source->arena, &names, sizeof names));
    return names;
}

static bool addon_has(StorySource *source, const SourceLayer *addon, const char *name) {
    char subfolder[FILENAME_MAX];
    snprintf(subfolder, sizeof subfolder, "%.*s", (int)(path_name(name) - name), name);
    return texts_has(addon_listing(source, addon, subfolder), path_name(name));
}

// What an add-on's story.json says of the add-on itself is no change to the story.
static const Json *manifest_patch(StorySource *source, const Json *manifest) {
    static const char *const own_keys[] = {"id",    "name",    "description", "author",  "version",
                                           "cover", "extends", "modules",     "language"};
    Json *patch = json_new(&source->arena, JSON_OBJECT);
    patch->where = patch->key_where = manifest->where;
    JSON_EACH (member, manifest) {
        bool is_own = false;
        for (int i = 0; i < COUNT_OF(own_keys); i++) is_own |= text_equal(member->key, own_keys[i]);
        if (!is_own)
            json_add(patch, member->key, arena_copy(&source->arena, member, sizeof *member));
    }
    return patch;
}

static void keep_tree(StorySource *source, const char *name, const Json *root) {
    if (root)
        *LIST_PUSH(&source->arena, source->trees) =
            (SourceTree){text_copy(&source->arena, name), root};
}

static void patch_last_tree_through(StorySource *source, Where named_at) {
    source->trees.items[source->trees.count - 1].named_at = named_at;
}

static SourceObject patched(StorySource *source, Reader *reader, const char *name,
                            const Field *field, SourceObject base) {
    Patches patches = {0};
    EACH (const SourceLayerPointer, addon, source->addons) {
        SourceObject found = {0};
        if (!text_equal(name, "story.json") && addon_has(source, *addon, name))
            found = source_layer_object(source, reader, *addon, name);
        else if (text_equal(name, "story.json") && (*addon)->manifest)
            found.object = manifest_patch(source, (*addon)->manifest);
        base.is_broken |= found.is_broken;
        if (found.object)
            *LIST_PUSH(reader->scratch, patches) = (Patch){found.object, (*addon)->id};
    }
    if (patches.count)
        base.object = json_patched(reader, &source->arena, field, base.object, patches);
    keep_tree(source, name, base.object);
    return base;
}

SourceObject source_own(StorySource *source, Reader *reader, const char *name,
                        const Record *record) {
    return patched(source, reader, name, &(Field){.kind = FIELD_STRUCT, .record = record},
                   source_layer_object(source, reader, story_layer(source), name));
}

static const Json *built_in(StorySource *source, Reader *reader, const char *name,
                            const char *text) {
    static const SourceLayer layer = {.kind = SOURCE_BUILT_IN};
    const FileBytes bytes = {text_copy(reader->scratch, text), strlen(text)};
    // A copy of its own, whose address tells its places from those of the real story.json.
    const char *path = path_join(reader->arena, story_layer(source)->folder, "story.json");
    const Json *root = json_parse(&source->arena, bytes, path, reader->diagnostics);
    if (!root) return NULL;
    const SourceDocument *document = new_document(source, &layer, name, root);
    *LIST_PUSH(&source->arena, source->documents) = document;
    *LIST_PUSH(&source->arena, source->built_in) = document;
    return root;
}

SourceObject source_merged(StorySource *source, Reader *reader, const char *name,
                           const Field *field, const char *otherwise) {
    JsonLayers objects = {0};
    SourceObject merged = {0};
    EACH (const SourceLayerPointer, layer, source->layers) {
        const bool is_read = *layer == story_layer(source) && text_equal(name, "story.json");
        const SourceObject found = is_read ? (SourceObject){(*layer)->manifest, !(*layer)->manifest}
                                           : source_layer_object(source, reader, *layer, name);
        if (found.object) *LIST_PUSH(reader->scratch, objects) = found.object;
        merged.is_broken |= found.is_broken;
    }
    merged.object = json_layers_merge(&source->arena, objects);
    if (!merged.object && otherwise) merged.object = built_in(source, reader, name, otherwise);
    return patched(source, reader, name, field, merged);
}

const Json *source_manifest(StorySource *source, Reader *reader, const SourceLayer *layer) {
    const Where top = {path_join(reader->scratch, layer->folder, "story.json"), 1, 1};
    const Json *root = load(source, reader, layer, "story.json", top);
    return root && reader_expect(reader, root, JSON_OBJECT) ? root : NULL;
}

// Two add-ons may each bring a file of one name, so only the story's are patched by name.
const Json *source_include(StorySource *source, Reader *reader, const Record *record,
                           const char *name, Where asked_at) {
    const SourceDocument *asker = index_find(&source->documents_by_path, asked_at.file);
    const char *plain = path_with_slashes(reader->scratch, name);
    plain = text_or(text_after(plain, "./"), plain);
    if (asker && asker->layer->kind == SOURCE_ADDON &&
        !path_exists(path_join(reader->scratch, story_layer(source)->folder, plain))) {
        const Json *root = load(source, reader, asker->layer, name, asked_at);
        keep_tree(source, plain, root);
        if (root) patch_last_tree_through(source, asked_at);
        return root;
    }
    const Json *root = load(source, reader, story_layer(source), name, asked_at);
    if (!root) return NULL;
    root = patched(source, reader, plain, &(Field){.kind = FIELD_STRUCT, .record = record},
                   (SourceObject){root})
               .object;
    // A name that climbs could lead anywhere from an add-on's folder.
    if (root && strstr(plain, "../")) patch_last_tree_through(source, asked_at);
    if (!root)
        reader_error(reader, asked_at, "an add-on removes \"%s\", and this still names it", name);
    return root;
}

Where source_place(StorySource *source, const char *name) {
    const char *path = path_join(&source->arena, story_layer(source)->folder, name);
    EACH (const SourceLayerPointer, addon, source->addons)
        if (addon_has(source, *addon, name) && !path_exists(path))
            path = path_join(&source->arena, (*addon)->folder, name);
    return (Where){path, 1, 1};
}

bool source_has(StorySource *source, const char *name) {
    return path_exists(source_place(source, name).file);
}

static void add_json_names(Arena *arena, Texts *names, Texts all) {
    EACH (const Text, name, all)
        if (text_ends_with(*name, ".json")) texts_add(arena, names, *name);
}

Texts source_list(StorySource *source, const char *subfolder) {
    Arena *arena = &source->arena;
    Texts names = {0};
    add_json_names(arena, &names,
                   folder_list(arena, path_join(arena, story_layer(source)->folder, subfolder)));
    EACH (const SourceLayerPointer, addon, source->addons)
        add_json_names(arena, &names, addon_listing(source, *addon, subfolder));
    return names;
}

static void warn_of_unread(StorySource *source, Reader *reader, const SourceLayer *addon,
                           const char *subfolder, int depth) {
    Arena *scratch = reader->scratch;
    const Texts names = addon_listing(source, addon, subfolder);
    EACH (const Text, name, names) {
        const char *path =
            path_join(scratch, addon->folder, text_format(scratch, "%s%s", subfolder, *name));
        if (!text_ends_with(*name, ".json")) {
            if (depth && !text_equal(*name, "modules") && path_is_folder(path))
                warn_of_unread(source, reader, addon,
                               text_format(scratch, "%s%s/", subfolder, *name), depth - 1);
        } else if (!index_find(&source->documents_by_path, path) &&
                   reader_afford(reader, 1000, (Where){path, 1, 1})) {
            NearestName nearest = {.typed = text_format(scratch, "%s%s", subfolder, *name)};
            EACH (const SourceTree, tree, source->trees) nearest_consider(&nearest, tree->name);
            diagnose(
                reader->diagnostics, SEVERITY_WARNING, (Where){path, 1, 1},
                "nothing reads this file: the story has none of this name, and no site names it%s",
                nearest_hint(scratch, &nearest));
        }
    }
}

void source_warn_of_unread(StorySource *source, Reader *reader) {
    EACH (const SourceLayerPointer, addon, source->addons)
        warn_of_unread(source, reader, *addon, "", 2);
}

void source_free(StorySource *source) {
    arena_free(&source->arena);
    *source = (StorySource){0};
}
