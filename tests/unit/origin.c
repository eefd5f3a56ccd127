#include "origin.h"

#include "data/json_layers.h"

static const SourceDocument *document_of(const StorySource *source, Where where) {
    // By address, since what is built in has the path of story.json.
    for (int i = 0; i < source->built_in.count; i++)
        if (source->built_in.items[i]->path == where.file) return source->built_in.items[i];
    return index_find(&source->documents_by_path, where.file);
}

Origin origin_of(Arena *arena, const StorySource *source, Where where) {
    const SourceDocument *document = document_of(source, where);
    const char *pointer = document ? json_pointer_to(arena, document->root, where) : NULL;
    if (!pointer) return (Origin){0};
    return (Origin){.document = document,
                    .pointer = pointer,
                    .value = json_pointer_get(document->root, pointer)};
}

Origins origin_setters(Arena *arena, const StorySource *source, const char *name,
                       const char *pointer) {
    Origins origins = {0};
    pointer = text_copy(arena, pointer);
    for (int i = 0; i < source->documents.count; i++) {
        const SourceDocument *document = source->documents.items[i];
        if (!text_equal(document->name, name)) continue;
        const Json *value = json_pointer_get(document->root, pointer);
        if (value)
            *LIST_PUSH(arena, origins) =
                (Origin){.document = document, .pointer = pointer, .value = value};
    }
    return origins;
}
