// A story's source is its JSON documents, in layers: the story's own folder, and then its modules.
// It finds, parses and merges them, and never changes one. It knows no struct that they describe.
//
// A source owns its documents. Their paths belong to the arena of the reader that asked for them,
// since the places in what it reads point to them. That reader also keeps the limits on the whole.
#pragma once

#include "data/reader.h"

typedef enum { SOURCE_STORY, SOURCE_MODULE, SOURCE_BUILT_IN } SourceLayerKind;

typedef struct {
    SourceLayerKind kind;
    const char *id, *folder; // both NULL for what is built in
    const Json *module_json; // NULL unless it is a module that has one
} SourceLayer;

typedef struct {
    const SourceLayer *layer;
    const char *name; // within the layer's folder, as "systems/home.json"
    const char *path; // the `file` of each place in it
    const Json *root;
} SourceDocument;

typedef struct StorySource {
    Arena arena;
    LIST(const SourceLayer *) layers; // strongest first, which is the story's own
    // Those asked for so far. Of any with one name, the stronger comes first.
    LIST(const SourceDocument *) documents;
    Index documents_by_path;               // those that are files
    LIST(const SourceDocument *) built_in; // the rest
    const Json *story_json; // the story's own, unmerged; NULL when it is missing or broken
    // story.json or a module.json could not be read, so there may be modules that were not found.
    bool lacks_layers;
} StorySource;

typedef struct {
    const char *id, *folder;
    const char *library_modules; // may be NULL
    const char *shipped_modules;
} SourceFolders;

// `modules/` beside the `stories/` that holds the story. NULL if it is in no such folder, or if
// that name is a link, which could lead anywhere.
const char *source_library_modules(Arena *arena, const char *story_folder);

// Finds the layers of a zeroed source, which borrows the texts of `folders`.
void source_open(StorySource *source, Reader *reader, SourceFolders folders);
void source_free(StorySource *source);

// The names that end in ".json" in one of the story's own folders, sorted. "" is its top.
Texts source_list(StorySource *source, const char *subfolder);
// Where the story's own file of that name starts, whether or not it exists.
Where source_place(StorySource *source, const char *name);
bool source_has(StorySource *source, const char *name);

typedef struct {
    const Json *object; // NULL when no layer has a file of that name that can be read
    bool is_broken;     // one has it, and it cannot be read. That has been reported.
} SourceObject;

// The object in the story's own file of that name.
SourceObject source_own(StorySource *source, Reader *reader, const char *name);
// The same, merged with that of each module.
SourceObject source_merged(StorySource *source, Reader *reader, const char *name);
// A file that a value names, such as an interior's. NULL, with an error, when it cannot be had.
const Json *source_include(StorySource *source, Reader *reader, const char *name, Where asked_at);
// The game's own `text`, standing in for a file that no layer has. Its places are in story.json.
const Json *source_built_in(StorySource *source, Reader *reader, const char *name,
                            const char *text);
