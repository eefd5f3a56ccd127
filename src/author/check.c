#include "author/check.h"

#include "author/lint/lint.h"
#include "story/story.h"

static bool check_folder(const Library *library, const char *folder, bool strict) {
    Diagnostics diagnostics = {0};
    Story *story = story_load(folder, library->modules, &diagnostics);
    if (story) lint_story(story, &diagnostics);
    story_free(story);
    diagnostics_print(&diagnostics, stderr);
    const int errors = diagnostics.errors, warnings = diagnostics.warnings;
    const char *id = library_story_id(&diagnostics.arena, folder);
    if (errors || warnings)
        printf("%s: %d error%s, %d warning%s\n", id, errors, errors == 1 ? "" : "s", warnings,
               warnings == 1 ? "" : "s");
    else
        printf("%s: ok\n", id);
    diagnostics_free(&diagnostics);
    return !errors && !(strict && warnings);
}

ExitStatus check_stories(const Library *library, Texts stories, bool strict) {
    Arena arena = {0};
    bool fine = true;
    if (!stories.count) {
        const StoryCards cards = library_list(&arena, library);
        EACH (const StoryCard, card, cards) fine &= check_folder(library, card->folder, strict);
    }
    EACH (const Text, story, stories) {
        const char *complaint = NULL, *folder = library_find(&arena, library, *story, &complaint);
        if (!folder) fprintf(stderr, "farhaul: error: %s\n", complaint);
        fine &= folder && check_folder(library, folder, strict);
    }
    arena_free(&arena);
    return fine ? EXIT_FINE : EXIT_WRONG;
}

Story *story_named(const Library *library, const char *name, Diagnostics *diagnostics) {
    Arena scratch = {0};
    const char *complaint = NULL, *folder = library_find(&scratch, library, name, &complaint);
    Story *story = folder ? story_load(folder, library->modules, diagnostics) : NULL;
    if (!folder) fprintf(stderr, "farhaul: error: %s\n", complaint);
    arena_free(&scratch);
    return story;
}
