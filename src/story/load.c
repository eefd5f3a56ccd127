// Loads a story in three steps: find its documents, read them into structs, and link those.
#include "story/load.h"

#include "story/link/steps.h"
#include "story/read/read.h"

static void add_addon(Story *story, AddOn addon) {
    Arena *arena = &story->arena;
    if (addon.folder) addon.id = library_story_id(arena, addon.folder);
    const AddOn own = {text_copy(arena, addon.id), text_copy(arena, text_or(addon.name, addon.id)),
                       addon.folder ? text_copy(arena, addon.folder) : NULL,
                       addon.last_folder ? text_copy(arena, addon.last_folder) : NULL};
    EACH (AddOn, other, story->addons) {
        if (!text_equal(other->id, own.id)) continue;
        if (!other->folder) *other = own;
        return;
    }
    *LIST_PUSH(arena, story->addons) = own;
}

static Story *new_story(const char *folder) {
    Arena arena = {0};
    Story *story = ARENA_NEW(&arena, Story);
    story->arena = arena;
    story->folder = text_copy(&story->arena, folder);
    story->id = library_story_id(&story->arena, story->folder);
    story->library_modules = source_library_modules(&story->arena, folder);
    story->source = ARENA_NEW(&story->arena, StorySource);
    return story;
}

// The one beside an add-on serves if the library has none. NULL, with an error, when there is none.
static const char *find_extended(Arena *arena, const Library *library, const StoryCard *addon,
                                 Diagnostics *diagnostics) {
    const char *folder = library_find_id(arena, library, addon->extends);
    const Library beside = {path_join(arena, addon->folder, ".."), library->shipped};
    if (!folder) folder = library_find_id(arena, &beside, addon->extends);
    const bool is_addon = folder && library_card(arena, folder).extends;
    if (folder && !is_addon) return folder;
    const Json *manifest =
        json_load(arena, path_join(arena, addon->folder, "story.json"), diagnostics);
    diagnose(diagnostics, SEVERITY_ERROR, manifest ? where_of(manifest, "extends") : (Where){0},
             is_addon ? "\"%s\" is an add-on itself; extend the story that it does"
                      : "this add-on needs the story \"%s\", which is not installed",
             addon->extends);
    return NULL;
}

static void list_folders(Story *story) {
    const StorySource *source = story->source;
    EACH (const SourceLayerPointer, layer, source->layers)
        *LIST_PUSH(&story->arena, story->folders) = text_copy(&story->arena, (*layer)->folder);
    EACH (const SourceLayerPointer, addon, source->addons)
        *LIST_INSERT(&story->arena, story->folders, 0) = text_copy(&story->arena, (*addon)->folder);
}

static void load(Story *story, Arena *scratch, const char *modules, Memo *memo,
                 Diagnostics *diagnostics) {
    Reader reader = {.arena = &story->arena,
                     .scratch = scratch,
                     .diagnostics = diagnostics,
                     .memo = memo,
                     .passages = &story->passages,
                     .folder = story->folder};
    EACH (const AddOn, addon, story->addons)
        if (addon->folder) *LIST_PUSH(scratch, reader.other_folders) = addon->folder;
    source_open(story->source, &reader,
                (SourceFolders){.id = story->id,
                                .folder = story->folder,
                                .addons = reader.other_folders,
                                .library_modules = story->library_modules,
                                .shipped_modules = modules});
    const ReadOutcome read = read_story(&reader, story->source, story);
    if (read.can_be_linked) link_story(&reader, story, read.manifest, read.unreadable);
    reader_note_unused_art(&reader);
    list_folders(story);
    LIST_UNSHARE(&story->arena, story->passages);
}

Story *story_open(const Library *library, StoryRequest request, Diagnostics *diagnostics) {
    const int errors_before = diagnostics->errors;
    Arena scratch = {0};
    const StoryCard card = library_card(&scratch, request.folder);
    const char *folder =
        card.extends ? find_extended(&scratch, library, &card, diagnostics) : request.folder;
    Story *story = folder ? new_story(folder) : NULL;
    if (story) {
        if (card.extends) add_addon(story, (AddOn){.folder = card.folder});
        EACH (const AddOn, addon, request.addons) add_addon(story, *addon);
        load(story, &scratch, library->modules, request.memo, diagnostics);
    }
    arena_free(&scratch);
    if (!story || diagnostics->errors > errors_before) {
        story_free(story);
        return NULL;
    }
    if (!request.keeps_source) {
        source_free(story->source);
        story->source = NULL;
    }
    return story;
}

StoryRequest story_request_for(const Story *story) {
    return (StoryRequest){story->folder, story->addons, story->source != NULL};
}

const char *story_request_named(Arena *arena, const Library *library, const char *story,
                                Texts addons, StoryRequest *request) {
    const char *complaint = NULL;
    *request = (StoryRequest){story ? library_find(arena, library, story, &complaint) : NULL};
    EACH (const Text, name, addons)
        if (!complaint)
            *LIST_PUSH(arena, request->addons) =
                (AddOn){.folder = library_find(arena, library, *name, &complaint)};
    return complaint;
}

void story_free(Story *story) {
    if (!story) return;
    if (story->source) source_free(story->source);
    Arena arena = story->arena; // the story lives inside it
    arena_free(&arena);
}
