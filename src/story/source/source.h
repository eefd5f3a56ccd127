// A story's source is its JSON documents, in layers: its modules, its own folder, and its add-ons.
// It finds, parses and merges them, and never changes one. It knows no struct that they describe.
//
// A source owns its documents. Their paths belong to the arena of the reader that asked for them,
// since the places in what it reads point to them. That reader also keeps the limits on the whole.
#pragma once

#include "data/reader.h"

typedef enum { SOURCE_STORY, SOURCE_MODULE, SOURCE_ADDON, SOURCE_BUILT_IN } SourceLayerKind;

typedef struct {
    SourceLayerKind kind;
    const char *id, *folder; // both NULL for what is built in
    const Json *manifest;    // its story.json or module.json; NULL when that is missing or broken
} SourceLayer;

typedef const SourceLayer *SourceLayerPointer;
typedef LIST(SourceLayerPointer) SourceLayers;

typedef struct {
    const SourceLayer *layer;
    const char *name; // within the layer's folder, as "systems/home.json"
    const char *path; // the `file` of each place in it
    const Json *root;
} SourceDocument;

// A file as it was read: that of each layer, merged.
typedef struct {
    const char *name;
    const Json *root;
    Where named_at; // nowhere, unless it can be patched only through the value there that names it
} SourceTree;

typedef struct StorySource {
    Arena arena;
    SourceLayers layers; // strongest first, which is the story's own
    SourceLayers addons; // over those, weakest first
    LIST(SourceTree) trees;
    Index listings; // by path, the Texts in one of an add-on's folders
    // Those asked for so far. Of any with one name, the stronger comes first.
    LIST(const SourceDocument *) documents;
    Index documents_by_path;               // those that are files
    LIST(const SourceDocument *) built_in; // the rest
    // story.json or a module.json could not be read, so there may be modules that were not found.
    bool lacks_layers;
} StorySource;

typedef struct {
    const char *id, *folder;
    Texts addons;
    const char *library_modules; // may be NULL
    const char *shipped_modules;
} SourceFolders;

// `modules/` beside the `stories/` that holds the story. NULL if it is in no such folder, or if
// that name is a link, which could lead anywhere.
const char *source_library_modules(Arena *arena, const char *story_folder);

// Finds the layers of a zeroed source, which borrows the texts of `folders`.
void source_open(StorySource *source, Reader *reader, SourceFolders folders);
// Once all is read: names each of the add-ons' files that was not.
void source_warn_of_unread(StorySource *source, Reader *reader);
void source_free(StorySource *source);

// The names that end in ".json" in one folder of the story and of its add-ons, sorted. "" is its
// top.
Texts source_list(StorySource *source, const char *subfolder);
// Where the story's own file of that name starts, whether or not it exists.
Where source_place(StorySource *source, const char *name);
bool source_has(StorySource *source, const char *name);

typedef struct {
    const Json *object; // NULL when no layer has a file of that name that can be read
    bool is_broken;     // one has it, and it cannot be read. That has been reported.
} SourceObject;

// Each of these is as the add-ons leave it, which `record` or `field` tells them how to patch.
// The object in the story's own file of that name.
SourceObject source_own(StorySource *source, Reader *reader, const char *name,
                        const Record *record);
// The same, merged with that of each module. If none has one, the game's own text `otherwise`
// stands in for it, with its places in story.json. That may be NULL.
SourceObject source_merged(StorySource *source, Reader *reader, const char *name,
                           const Field *field, const char *otherwise);
// A file that a value names, such as an interior's. NULL, with an error, when it cannot be had.
const Json *source_include(StorySource *source, Reader *reader, const Record *record,
                           const char *name, Where asked_at);
