#include "story/source/documents.h"

#include <string.h>

#include "data/json_layers.h"

SourceLayer *source_add_layer(StorySource *source, SourceLayer layer) {
    SourceLayer *added = arena_copy(&source->arena, &layer, sizeof layer);
    *LIST_PUSH(&source->arena, source->layers) = added;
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

SourceObject source_own(StorySource *source, Reader *reader, const char *name) {
    if (text_equal(name, "story.json"))
        return (SourceObject){.object = source->story_json, .is_broken = !source->story_json};
    return source_layer_object(source, reader, story_layer(source), name);
}

SourceObject source_merged(StorySource *source, Reader *reader, const char *name) {
    JsonLayers objects = {0};
    bool is_broken = false;
    for (int i = 0; i < source->layers.count; i++) {
        const SourceObject found =
            i == 0 ? source_own(source, reader, name)
                   : source_layer_object(source, reader, source->layers.items[i], name);
        if (found.object) *LIST_PUSH(reader->scratch, objects) = found.object;
        is_broken |= found.is_broken;
    }
    return (SourceObject){.object = json_layers_merge(&source->arena, objects),
                          .is_broken = is_broken};
}

const Json *source_include(StorySource *source, Reader *reader, const char *name, Where asked_at) {
    return load(source, reader, story_layer(source), name, asked_at);
}

const Json *source_built_in(StorySource *source, Reader *reader, const char *name,
                            const char *text) {
    static const SourceLayer built_in = {.kind = SOURCE_BUILT_IN};
    const FileBytes bytes = {text_copy(reader->scratch, text), strlen(text)};
    // A copy of its own, whose address tells its places from those of the real story.json.
    const char *path = path_join(reader->arena, story_layer(source)->folder, "story.json");
    const Json *root = json_parse(&source->arena, bytes, path, reader->diagnostics);
    if (!root) return NULL;
    const SourceDocument *document = new_document(source, &built_in, name, root);
    *LIST_PUSH(&source->arena, source->documents) = document;
    *LIST_PUSH(&source->arena, source->built_in) = document;
    return root;
}

Where source_place(StorySource *source, const char *name) {
    return (Where){path_join(&source->arena, story_layer(source)->folder, name), 1, 1};
}

bool source_has(StorySource *source, const char *name) {
    return path_exists(source_place(source, name).file);
}

Texts source_list(StorySource *source, const char *subfolder) {
    const char *top = story_layer(source)->folder;
    const char *folder = *subfolder ? path_join(&source->arena, top, subfolder) : top;
    const Texts all = folder_list(&source->arena, folder);
    Texts names = {0};
    EACH (const Text, name, all)
        if (text_ends_with(*name, ".json")) *LIST_PUSH(&source->arena, names) = *name;
    return names;
}

void source_free(StorySource *source) {
    arena_free(&source->arena);
    *source = (StorySource){0};
}
