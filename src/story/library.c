#include "story/library.h"

#include <string.h>

#include "data/json.h"

const char *library_story_id(Arena *arena, const char *folder) {
    char *trimmed = text_copy(arena, folder);
    for (size_t size = strlen(trimmed); size > 1 && trimmed[size - 1] == '/';)
        trimmed[--size] = '\0';
    const char *name = path_name(trimmed);
    const bool is_relative = text_equal(name, ".") || text_equal(name, "..");
    return is_relative ? path_name(text_or(path_resolve(arena, folder), name)) : name;
}

const char *library_find_id(Arena *arena, const Library *library, const char *id) {
    if (!path_is_plain_name(id)) return NULL;
    const char *own = path_join(arena, library->own, id),
               *shipped = path_join(arena, library->shipped, id);
    if (path_is_folder(own)) return own;
    return path_is_folder(shipped) ? shipped : NULL;
}

static const char *text_member(const Json *manifest, const char *key) {
    const Json *member = json_get(manifest, key);
    return member && member->kind == JSON_TEXT ? member->text : NULL;
}

// A broken story still gets a card: choosing it shows what is wrong.
static StoryCard read_card(Arena *arena, const char *id, const char *folder) {
    Diagnostics ignored = {0};
    const char *path = path_join(arena, folder, "story.json");
    const Json *manifest = path_is_inside(folder, path) ? json_load(arena, path, &ignored) : NULL;
    diagnostics_free(&ignored);
    return (StoryCard){id, folder, text_or(text_member(manifest, "name"), id),
                       manifest ? text_member(manifest, "description")
                                : "Its story.json cannot be read.",
                       text_member(manifest, "difficulty")};
}

StoryCards library_list(Arena *arena, const Library *library) {
    Texts ids = folder_list(arena, library->shipped);
    const Texts own = folder_list(arena, library->own);
    EACH (const Text, id, own) texts_add(arena, &ids, *id);
    StoryCards cards = {0};
    EACH (const Text, id, ids) {
        const char *folder = library_find_id(arena, library, *id);
        const int at = text_equal(*id, "default") ? 0 : cards.count;
        if (folder) *LIST_INSERT(arena, cards, at) = read_card(arena, *id, folder);
    }
    return cards;
}

const char *library_find(Arena *arena, const Library *library, const char *story,
                         const char **complaint) {
    const char *folder = library_find_id(arena, library, story);
    if (folder) return folder;
    if (path_is_folder(story)) return story;
    NearestName nearest = {.typed = story};
    const StoryCards cards = library_list(arena, library);
    EACH (const StoryCard, card, cards) nearest_consider(&nearest, card->id);
    *complaint = text_format(arena, "there is no story or folder \"%s\"%s", story,
                             nearest_hint(arena, &nearest));
    return NULL;
}
