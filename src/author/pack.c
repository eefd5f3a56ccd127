// `farhaul pack`: a story or an add-on as one zip, or as a page that plays it.
#include <inttypes.h>
#include <string.h>

#include "author/check.h"
#include "author/commands.h"
#include "base/archive.h"
#include "base/random.h"

enum { DEEPEST = 16 };

typedef struct {
    Arena arena;
    PackedFiles files;
    const char *cause; // of failing
    const char *scratch_folder;
} Packing;

static bool is_left_out(const char *name) {
    return archive_is_named(name) || text_ends_with(name, "~") || text_ends_with(name, ".bak") ||
           text_equal(name, "Thumbs.db") || text_equal(name, "desktop.ini") ||
           text_equal(name, "__MACOSX");
}

static bool is_a_page(Arena *arena, const char *folder) {
    return path_exists(path_join(arena, folder, "index.html")) &&
           path_exists(path_join(arena, folder, "farhaul.svg"));
}

// A link that leads out of `top` could hand a stranger any of the author's files. A page that was
// packed into the story's own folder is no part of it.
static void gather(Packing *packing, const char *top, const char *folder, const char *as,
                   int depth) {
    Arena *arena = &packing->arena;
    const Texts names = folder_list(arena, folder);
    EACH (const Text, name, names) {
        const char *path = path_join(arena, folder, *name), *packed = path_join(arena, as, *name),
                   *cause = NULL;
        if (packing->cause || is_left_out(*name) || !path_is_inside(top, path) ||
            is_a_page(arena, path))
            continue;
        if (depth == DEEPEST) {
            cause = "folders nest deeper than the limit of 16";
        } else if (path_is_folder(path)) {
            gather(packing, top, path, packed, depth + 1);
        } else {
            PackedFile *file = LIST_PUSH(arena, packing->files);
            file->name = packed;
            cause = file_read(arena, path, &file->bytes);
        }
        if (cause) packing->cause = text_format(arena, "%s: %s", path, cause);
    }
}

// With any modules that it has from beside `stories/`, which a player would lack.
static void gather_layer(Packing *packing, const Library *library, const Story *story,
                         const char *folder) {
    Arena *arena = &packing->arena;
    const char *id = library_story_id(arena, folder),
               *beside = source_library_modules(arena, folder);
    gather(packing, folder, folder, id, 0);
    EACH (const SourceLayerPointer, layer, story->source->layers)
        if (beside && path_is_inside(beside, (*layer)->folder) &&
            !path_is_inside(library->modules, (*layer)->folder))
            gather(packing, (*layer)->folder, (*layer)->folder,
                   text_format(arena, "%s/modules/%s", id, (*layer)->id), 0);
}

// It is made and tried elsewhere, so that a failure spoils no earlier one. Returns its path, or
// NULL.
static const char *make_zip(Packing *packing, const Library *library, const Story *story,
                            const StoryCard *card) {
    Arena *arena = &packing->arena;
    const char *path = path_join(arena, packing->scratch_folder, "packed.zip"),
               *inside = path_join(arena, path, card->id);
    if (!packing->cause) packing->cause = archive_write(path, packing->files);
    if (packing->cause) return NULL;
    Diagnostics problems = {0};
    AddOn addon = {.folder = inside};
    story_free(story_open(library,
                          card->extends ? (StoryRequest){story->folder, {&addon, 1}}
                                        : (StoryRequest){inside},
                          &problems));
    if (problems.errors)
        packing->cause =
            text_format(arena, "it needs something that is not packed, such as a hidden file: %s",
                        diagnostics_first_error(&problems)->message);
    diagnostics_free(&problems);
    return packing->cause ? NULL : path;
}

static const char *write_zip(Arena *arena, const char *zip, const char *path) {
    const char *folder = text_slice(arena, path, path_name(path));
    const char *cause = *folder ? folder_make(folder) : NULL;
    return cause ? cause : file_copy(zip, path);
}

static const char *replaced(Arena *arena, const char *text, const char *old, const char *new) {
    const char *at = strstr(text, old);
    return at ? text_format(arena, "%s%s%s", text_slice(arena, text, at), new, at + strlen(old))
              : text;
}

// As numeric references, so that it is only text in an element and in an attribute.
static const char *as_html(Arena *arena, const char *text) {
    Texts parts = {0};
    for (const char *at = text; *at; at++)
        *LIST_PUSH(arena, parts) = strchr("<>&\"'", *at) ? text_format(arena, "&#%d;", *at)
                                                         : text_slice(arena, at, at + 1);
    return text_join(arena, parts, "");
}

static bool is_made_by_pack(const char *name) {
    return text_ends_with(name, ".bin") &&
           (text_after(name, "story-") || text_after(name, "program-") ||
            text_after(name, "data-") || text_after(name, "extra-"));
}

static const char *copy_browser_build(Arena *arena, const char *from, const char *to) {
    const Texts there = folder_list(arena, to), names = folder_list(arena, from);
    if (!texts_has(names, "index.html"))
        return "this copy of the game has no browser build; `./run package web` makes one";
    if (there.count && !is_a_page(arena, to)) return "that folder has other things in it";
    if (text_equal(path_resolve(arena, from), path_resolve(arena, to)))
        return "that is the game's own page";
    const char *cause = folder_make(to);
    EACH (const Text, name, there)
        if (!cause && is_made_by_pack(*name)) cause = file_remove(path_join(arena, to, *name));
    EACH (const Text, name, names)
        if (!cause) cause = file_copy(path_join(arena, from, *name), path_join(arena, to, *name));
    return cause;
}

// Its saves go by its id and its author, so they last from one version to the next.
static const char *write_page(Arena *arena, const Paths *paths, const char *folder, const char *zip,
                              const StoryCard *card) {
    const char *index = path_join(arena, folder, "index.html");
    FileBytes packed = {0}, page = {0};
    const char *cause = file_read(arena, zip, &packed);
    if (!cause) cause = copy_browser_build(arena, paths->browser_build, folder);
    if (cause) return cause;
    const char *name =
        text_format(arena, "story-%016" PRIx64 ".bin", hash_bytes(0, packed.bytes, packed.size));
    cause = file_copy(zip, path_join(arena, folder, name));
    if (!cause) cause = file_read(arena, index, &page);
    if (cause) return cause;
    const char *title = as_html(arena, card->name);
    const char *text =
        replaced(arena, page.bytes, "<title>Farhaul<", text_format(arena, "<title>%s<", title));
    text = replaced(arena, text, "<h1>Farhaul<", text_format(arena, "<h1>%s<", title));
    return file_replace(index,
                        replaced(arena, text, "<body>",
                                 text_format(arena,
                                             "<body data-story=\"%s\" data-file=\"%s\" "
                                             "data-size=\"%zu\" data-saves=\"%016" PRIx64 "\">",
                                             as_html(arena, card->id), name, packed.size,
                                             hash_text(hash_text(0, card->id), card->author))));
}

static const char *pack(Packing *packing, const Options *options, const Paths *paths,
                        const Story *story, const char *folder) {
    const Library *library = &paths->library;
    const StoryCard card = library_card(&packing->arena, folder);
    gather_layer(packing, library, story, folder);
    const char *zip = make_zip(packing, library, story, &card);
    if (!zip) return packing->cause;
    const char *cause = options->out ? write_zip(&packing->arena, zip, options->out) : NULL;
    if (!cause && options->out)
        printf("Made %s. A player drops it on the game's window, or into stories/.\n",
               options->out);
    if (cause || !options->web) return cause;
    if (card.extends && !path_is_inside(library->shipped, story->folder))
        gather_layer(packing, library, story, story->folder);
    zip = make_zip(packing, library, story, &card);
    cause = zip ? write_page(&packing->arena, paths, options->web, zip, &card) : packing->cause;
    if (!cause)
        printf("Made %s. Put that folder on any web host, or zip it for a site such as itch.io.\n",
               options->web);
    return cause;
}

ExitStatus pack_story(const Options *options, const Paths *paths) {
    const Library *library = &paths->library;
    if (check_stories(library, options->stories, options->strict) != EXIT_FINE) return EXIT_WRONG;
    Packing packing = {0};
    Diagnostics ignored = {0};
    const char *cause = NULL,
               *folder = library_find(&packing.arena, library, options->stories.items[0], &cause);
    Story *story =
        folder ? story_open(library, (StoryRequest){folder, .keeps_source = true}, &ignored) : NULL;
    packing.scratch_folder = folder_make_temporary(&packing.arena);
    cause = !packing.scratch_folder ? "cannot make a temporary folder"
            : story                 ? pack(&packing, options, paths, story, folder)
                                    : "it changed meanwhile";
    if (packing.scratch_folder) folder_remove_tree(packing.scratch_folder);
    if (cause)
        fprintf(stderr, "farhaul: error: cannot pack \"%s\": %s\n", options->stories.items[0],
                cause);
    story_free(story);
    diagnostics_free(&ignored);
    arena_free(&packing.arena);
    return cause ? EXIT_WRONG : EXIT_FINE;
}
