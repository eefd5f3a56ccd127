#include "author/check.h"

#include "author/lint/lint.h"

static void examine(const Library *library, StoryRequest request, Diagnostics *diagnostics) {
    Story *story = story_open(library, request, diagnostics);
    if (story) lint_story(story, diagnostics);
    if (story) lint_translations(story, library->fonts, diagnostics);
    story_free(story);
}

// By its file's name, since the story that an add-on extends may be reached by another path.
static const char *key_of(Arena *arena, const Diagnostic *diagnostic) {
    const Where where = diagnostic->where;
    return text_format(arena, "%s:%d:%d:%s", where.file ? path_name(where.file) : "", where.line,
                       where.column, diagnostic->message);
}

// Prints the errors, and those of the rest that are not `known`.
static bool report(const char *name, Diagnostics *found, Arena *arena, const Index *known,
                   bool strict) {
    Diagnostics fresh = {0};
    EACH (const Diagnostic, diagnostic, found->list)
        if (diagnostic->severity == SEVERITY_ERROR || !index_find(known, key_of(arena, diagnostic)))
            diagnose(&fresh, diagnostic->severity, diagnostic->where, "%s", diagnostic->message);
    Diagnostics *shown = known->count ? &fresh : found;
    diagnostics_print(shown, stderr);
    const int errors = shown->errors, warnings = shown->warnings;
    if (errors || warnings)
        printf("%s: %d error%s, %d warning%s\n", name, errors, errors == 1 ? "" : "s", warnings,
               warnings == 1 ? "" : "s");
    else
        printf("%s: ok\n", name);
    diagnostics_free(&fresh);
    diagnostics_free(found);
    return !errors && !(strict && warnings);
}

typedef struct {
    Arena arena;
    const Library *library;
    bool strict;
} Checking;

static void learn(Checking *checking, StoryRequest request, Index *known) {
    Diagnostics found = {0};
    examine(checking->library, request, &found);
    EACH (const Diagnostic, diagnostic, found.list)
        index_add(&checking->arena, known, key_of(&checking->arena, diagnostic), "");
    diagnostics_free(&found);
}

// An add-on answers only for what is wrong because of it.
static bool check_card(Checking *checking, const StoryCard *card) {
    Diagnostics found = {0};
    Index known = {0};
    const char *story =
        card->extends ? library_find_id(&checking->arena, checking->library, card->extends) : NULL;
    if (card->fault)
        diagnose(&found, SEVERITY_ERROR, (Where){card->folder}, "%s", card->fault);
    else
        examine(checking->library, (StoryRequest){card->folder}, &found);
    if (story && found.list.count > found.errors) learn(checking, (StoryRequest){story}, &known);
    return report(card->id, &found, &checking->arena, &known, checking->strict);
}

// Those of `sound` that extend the same story as `first`, all at once.
static bool check_together(Checking *checking, StoryCards sound, const StoryCard *first) {
    Arena *arena = &checking->arena;
    StoryRequest request = {first->folder};
    Texts ids = {0};
    EACH (const StoryCard, card, sound) {
        if (!text_equal(card->extends, first->extends)) continue;
        if (card < first) return true;
        *LIST_PUSH(arena, request.addons) = (AddOn){.folder = card->folder};
        *LIST_PUSH(arena, ids) = card->id;
    }
    if (ids.count < 2) return true;
    Diagnostics found = {0};
    Index known = {0};
    examine(checking->library, request, &found);
    EACH (const AddOn, addon, request.addons)
        if (found.list.count > found.errors) learn(checking, (StoryRequest){addon->folder}, &known);
    return report(text_join(arena, ids, " + "), &found, arena, &known, checking->strict);
}

static bool check_interface(Checking *checking) {
    const Library *library = checking->library;
    const char *const shelves[] = {library->shipped, library->own};
    Diagnostics found = {0};
    for (int i = 0; i < COUNT_OF(shelves); i++)
        lint_interface_translations(
            text_slice(&checking->arena, shelves[i], path_name(shelves[i]) - 1), library->fonts,
            &found);
    return !found.list.count ||
           report("the interface", &found, &checking->arena, &(Index){0}, checking->strict);
}

ExitStatus check_stories(const Library *library, Texts stories, bool strict) {
    Checking checking = {.library = library, .strict = strict};
    Arena *arena = &checking.arena;
    StoryCards cards = stories.count ? (StoryCards){0} : library_list(arena, library), sound = {0};
    bool fine = true;
    EACH (const Text, story, stories) {
        const char *complaint = NULL, *folder = library_find(arena, library, *story, &complaint);
        if (folder)
            *LIST_PUSH(arena, cards) = library_card(arena, folder);
        else
            fprintf(stderr, "farhaul: error: %s\n", complaint);
        fine &= folder != NULL;
    }
    EACH (const StoryCard, card, cards) {
        const bool is_sound = check_card(&checking, card);
        if (is_sound && card->extends) *LIST_PUSH(arena, sound) = *card;
        fine &= is_sound;
    }
    EACH (const StoryCard, card, sound) fine &= check_together(&checking, sound, card);
    if (!stories.count) fine &= check_interface(&checking);
    arena_free(arena);
    return fine ? EXIT_FINE : EXIT_WRONG;
}

Story *story_named(const Library *library, const Options *options, Diagnostics *diagnostics) {
    Arena scratch = {0};
    StoryRequest request;
    const char *complaint = story_request_named(&scratch, library, options->stories.items[0],
                                                options->addons, &request);
    Story *story = complaint ? NULL : story_open(library, request, diagnostics);
    if (complaint) fprintf(stderr, "farhaul: error: %s\n", complaint);
    arena_free(&scratch);
    return story;
}
