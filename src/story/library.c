#include "story/library.h"

#include <string.h>

#include "base/archive.h"
#include "base/language.h"
#include "data/json.h"
#include "story/png.h"

enum { DEEPEST_WRAPPING = 3, MOST_IN_ONE_FILE = 16, LONGEST_WORDS = 30000 };

const char *library_story_id(Arena *arena, const char *folder) {
    char *trimmed = text_copy(arena, folder);
    for (size_t size = strlen(trimmed); size > 1 && trimmed[size - 1] == '/';)
        trimmed[--size] = '\0';
    const char *name = path_name(trimmed);
    if (text_equal(name, ".") || text_equal(name, ".."))
        return path_name(text_or(path_resolve(arena, folder), name));
    const bool is_zip = archive_is_named(name) && archive_split(arena, trimmed).zip;
    return is_zip ? text_slice(arena, name, strrchr(name, '.')) : name;
}

// Archivers wrap what they are given in a folder or two, or do not.
static void find_manifests(Arena *arena, const char *folder, int depth, Texts *found) {
    if (path_exists(path_join(arena, folder, "story.json"))) {
        *LIST_PUSH(arena, *found) = folder;
        return;
    }
    const Texts names = depth ? folder_list(arena, folder) : (Texts){0};
    EACH (const Text, name, names) {
        const char *inner = path_join(arena, folder, *name);
        if (found->count < MOST_IN_ONE_FILE && !text_equal(*name, "modules") &&
            !text_equal(*name, "__MACOSX") && path_is_folder(inner) && !archive_is_named(inner))
            find_manifests(arena, inner, depth - 1, found);
    }
}

static Texts story_folders_in(Arena *arena, const char *path) {
    Texts found = {0};
    find_manifests(arena, path, DEEPEST_WRAPPING, &found);
    return found;
}

const char *library_find_id(Arena *arena, const Library *library, const char *id) {
    if (!path_is_plain_name(id)) return NULL;
    const char *own = path_join(arena, library->own, id),
               *shipped = path_join(arena, library->shipped, id);
    if (path_is_folder(shipped)) return shipped;
    if (path_exists(path_join(arena, own, "story.json"))) return own;
    const Texts names = folder_list(arena, library->own);
    EACH (const Text, name, names) {
        const Texts folders = story_folders_in(arena, path_join(arena, library->own, *name));
        EACH (const Text, folder, folders)
            if (text_equal(*name, id) || text_equal(library_story_id(arena, *folder), id))
                return *folder;
    }
    return path_is_folder(own) ? own : NULL;
}

static const char *text_member(Arena *arena, const Json *manifest, const char *key) {
    const Json *member = json_get(manifest, key);
    if (member && member->kind == JSON_NUMBER) return json_print(arena, member, JSON_ONE_LINE);
    const bool is_fit =
        member && member->kind == JSON_TEXT && strlen(member->text) <= LONGEST_WORDS;
    return is_fit ? text_copy(arena, member->text) : NULL;
}

static const char *find_cover(Arena *arena, const char *folder, const char *name) {
    const char *path = name ? path_join(arena, folder, path_with_slashes(arena, name)) : NULL;
    return path && path_is_inside(folder, path) && png_is_sound(path) ? path : NULL;
}

// A broken story still gets a card: choosing it shows what is wrong.
StoryCard library_card(Arena *arena, const char *folder) {
    Arena scratch = {0};
    Diagnostics ignored = {0};
    const char *path = path_join(arena, folder, "story.json"),
               *id = library_story_id(arena, folder);
    const Json *manifest =
        path_is_inside(folder, path) ? json_load(&scratch, path, &ignored) : NULL;
    diagnostics_free(&ignored);
    const StoryCard card = {
        .id = id,
        .folder = folder,
        .name = text_or(text_member(arena, manifest, "name"), id),
        .description = manifest ? text_member(arena, manifest, "description")
                                : TR("Its story.json cannot be read."),
        .difficulty = text_member(arena, manifest, "difficulty"),
        .author = text_member(arena, manifest, "author"),
        .version = text_member(arena, manifest, "version"),
        .language = text_or(
            language_code_from(arena, text_or(text_member(arena, manifest, "language"), "")),
            ENGLISH),
        .cover = find_cover(arena, folder, text_member(arena, manifest, "cover")),
        .extends = text_member(arena, manifest, "extends"),
    };
    arena_free(&scratch);
    return card;
}

static const char *fault_of(Arena *arena, const char *path) {
    if (!path_is_folder(path)) return "only a folder or a zip can be read; unpack this one first";
    if (!archive_split(arena, path).zip || !archive_is_named(path)) return NULL;
    return text_copy(arena, text_or(archive_fault(path), "the zip has no story.json"));
}

StoryCards library_cards_in(Arena *arena, const char *path) {
    const Texts folders = story_folders_in(arena, path);
    StoryCards cards = {0};
    EACH (const Text, folder, folders) *LIST_PUSH(arena, cards) = library_card(arena, *folder);
    if (cards.count) return cards;
    StoryCard card = library_card(arena, path);
    card.fault = fault_of(arena, path);
    if (card.fault) card.description = NULL;
    *LIST_PUSH(arena, cards) = card;
    return cards;
}

static bool is_another_archive(const char *name) {
    static const char *const endings[] = {".7z", ".rar", ".tar", ".gz", ".tgz", ".xz", ".bz2"};
    for (int i = 0; i < COUNT_OF(endings); i++)
        if (text_ends_with(name, endings[i])) return true;
    return false;
}

static int compare_cards(const StoryCard *a, const StoryCard *b) {
    if (!a->extends != !b->extends) return a->extends ? 1 : -1;
    const int by_default = text_equal(b->id, "default") - text_equal(a->id, "default");
    return by_default ? by_default : strcmp(a->id, b->id);
}

static void add_cards(Arena *arena, const char *shelf, bool is_own, StoryCards *cards) {
    const Texts names = folder_list(arena, shelf);
    EACH (const Text, name, names) {
        const char *path = path_join(arena, shelf, *name);
        if (text_equal(*name, "__MACOSX") || (!path_is_folder(path) && !is_another_archive(path)))
            continue;
        const StoryCards found = library_cards_in(arena, path);
        EACH (StoryCard, card, found) {
            int at = cards->count;
            while (at && compare_cards(&cards->items[at - 1], card) > 0) at--;
            card->file = is_own ? *name : NULL;
            *LIST_INSERT(arena, *cards, at) = *card;
        }
    }
}

StoryCards library_list(Arena *arena, const Library *library) {
    StoryCards cards = {0};
    add_cards(arena, library->shipped, false, &cards);
    if (!text_equal(path_resolve(arena, library->own), path_resolve(arena, library->shipped)))
        add_cards(arena, library->own, true, &cards);
    return cards;
}

const char *library_find(Arena *arena, const Library *library, const char *story,
                         const char **complaint) {
    const char *path = text_or(library_find_id(arena, library, story), story);
    if (path_exists(path) && archive_is_named(path)) {
        const StoryCard card = library_cards_in(arena, path).items[0];
        if (card.fault) *complaint = text_format(arena, "cannot read \"%s\": %s", path, card.fault);
        return card.fault ? NULL : card.folder;
    }
    if (path_is_folder(path)) return path;
    NearestName nearest = {.typed = story};
    const StoryCards cards = library_list(arena, library);
    EACH (const StoryCard, card, cards) {
        if (card->fault && text_equal(card->id, story)) {
            *complaint = text_format(arena, "cannot read \"%s\": %s", card->folder, card->fault);
            return NULL;
        }
        nearest_consider(&nearest, card->id);
    }
    *complaint = text_format(arena, "there is no story or folder \"%s\"%s", story,
                             nearest_hint(arena, &nearest));
    return NULL;
}

bool library_is_read_only(const Library *library, const char *path) {
    Arena scratch = {0};
    const bool is_packed = archive_split(&scratch, path).zip != NULL;
    arena_free(&scratch);
    return is_packed || path_is_inside(library->shipped, path) ||
           path_is_inside(library->modules, path);
}
