// Loads a story in three steps: find its documents, read them into structs, and link those.
#include "story/load.h"

#include "story/library.h"
#include "story/link/steps.h"
#include "story/read/read.h"

static Story *new_story(const char *folder) {
    Arena arena = {0};
    Story *story = ARENA_NEW(&arena, Story);
    story->arena = arena;
    story->folder = text_copy(&story->arena, folder);
    story->id = library_story_id(&story->arena, folder);
    story->library_modules = source_library_modules(&story->arena, folder);
    story->source = ARENA_NEW(&story->arena, StorySource);
    return story;
}

Story *story_load_with_source(const char *folder, const char *modules_folder,
                              Diagnostics *diagnostics) {
    const int errors_before = diagnostics->errors;
    Story *story = new_story(folder);
    Arena scratch = {0};
    Reader reader = {.arena = &story->arena,
                     .scratch = &scratch,
                     .diagnostics = diagnostics,
                     .folder = story->folder};
    source_open(story->source, &reader,
                (SourceFolders){.id = story->id,
                                .folder = story->folder,
                                .library_modules = story->library_modules,
                                .shipped_modules = modules_folder});
    const ReadOutcome read = read_story(&reader, story->source, story);
    if (read.can_be_linked) link_story(&reader, story, read.manifest, read.unreadable);
    reader_note_unused_art(&reader);
    arena_free(&scratch);
    if (diagnostics->errors == errors_before) return story;
    story_free(story);
    return NULL;
}

Story *story_load(const char *folder, const char *modules_folder, Diagnostics *diagnostics) {
    Story *story = story_load_with_source(folder, modules_folder, diagnostics);
    if (!story) return NULL;
    source_free(story->source);
    story->source = NULL;
    return story;
}

void story_free(Story *story) {
    if (!story) return;
    if (story->source) source_free(story->source);
    Arena arena = story->arena; // the story lives inside it
    arena_free(&arena);
}
