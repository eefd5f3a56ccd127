#include "save/slots.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "data/reader.h"
#include "world/bind.h"

enum { AUTOSAVES_KEPT = 3 };

static const char *const kind_endings[] = {
    [SLOT_AUTOSAVE] = ".auto.json", [SLOT_QUICK] = ".quick.json"};

SaveSlot slot_read(Arena *arena, const char *path) {
    Arena scratch = {0};
    Diagnostics diagnostics = {0};
    SaveSlot slot = {.path = path};
    for (SlotKind kind = SLOT_AUTOSAVE; kind <= SLOT_QUICK; kind++)
        if (text_ends_with(path, kind_endings[kind])) slot.kind = kind;
    const Json *json = json_load(&scratch, path, &diagnostics);
    if (json) world_free(save_read(arena, json, &slot.label, &diagnostics));
    const Diagnostic *error = diagnostics_first_error(&diagnostics);
    if (error) {
        slot.label = (SaveLabel){.name = path_name(path), .saved_at = -1};
        slot.problem = text_format(arena, "Line %d: %s", error->where.line, error->message);
    }
    diagnostics_free(&diagnostics);
    arena_free(&scratch);
    return slot;
}

static int newest_first(const void *a, const void *b) {
    const SaveSlot *first = a, *second = b;
    const int order = (first->label.saved_at < second->label.saved_at) -
                      (first->label.saved_at > second->label.saved_at);
    return order ? order : strcmp(first->path, second->path);
}

Texts slots_paths(Arena *arena, const char *folder) {
    Texts paths = {0};
    const Texts names = folder_list(arena, folder);
    EACH (const Text, name, names)
        if (text_ends_with(*name, ".json"))
            *LIST_PUSH(arena, paths) = path_join(arena, folder, *name);
    return paths;
}

SaveSlots slots_list(Arena *arena, const char *folder) {
    SaveSlots slots = {0};
    const Texts paths = slots_paths(arena, folder);
    EACH (const Text, path, paths) *LIST_PUSH(arena, slots) = slot_read(arena, *path);
    if (slots.count) qsort(slots.items, (size_t)slots.count, sizeof(SaveSlot), newest_first);
    return slots;
}

const SaveSlot *slots_find(SaveSlots slots, const char *name) {
    EACH (const SaveSlot, slot, slots)
        if (!slot->problem && text_equal(slot->label.name, name)) return slot;
    return NULL;
}

bool slot_is_of(const SaveSlot *slot, const World *world) {
    return text_equal(slot->label.pilot, world->pilot) &&
           text_equal(slot->label.story, world->story->id);
}

// A pilot's rolling saves have the same name up to its first dot.
const SaveSlot *slots_fallback(SaveSlots slots, const char *damaged_path) {
    const char *damaged = path_name(damaged_path);
    const SaveSlot *sibling = NULL;
    EACH (const SaveSlot, slot, slots)
        if (!slot->problem &&
            strncmp(path_name(slot->path), damaged, strcspn(damaged, ".") + 1) == 0)
            sibling = slot;
    EACH (const SaveSlot, slot, slots) {
        if (slot->problem || text_equal(path_name(slot->path), damaged)) continue;
        if (!sibling || (text_equal(slot->label.pilot, sibling->label.pilot) &&
                         text_equal(slot->label.story, sibling->label.story)))
            return slot;
    }
    return NULL;
}

// A path in the folder that is made of the name's plain letters, and has no ending yet.
static const char *plain_path(Arena *arena, const char *folder, const char *name) {
    char stem[48] = "";
    size_t size = 0;
    for (; *name && size + 1 < sizeof stem; name++) {
        if (isalnum((unsigned char)*name) && (unsigned char)*name < 0x80)
            stem[size++] = *name;
        else if (size && stem[size - 1] != '-')
            stem[size++] = '-';
    }
    if (size && stem[size - 1] == '-') stem[size - 1] = '\0';
    return path_join(arena, folder, text_or(stem, "save"));
}

const char *slots_rolling_path(Arena *arena, const char *folder, SlotKind kind,
                               const World *world) {
    const uint64_t owner = hash_text(hash_text(0, world->story->id), world->pilot);
    const char *base = text_format(arena, "%s-%08" PRIx32, plain_path(arena, folder, world->pilot),
                                   (uint32_t)owner);
    SaveSlot oldest = {0};
    for (int number = 1, kept = 0; kept < (kind == SLOT_AUTOSAVE ? AUTOSAVES_KEPT : 1); number++) {
        const char *path = text_format(arena, "%s.%d%s", base, number, kind_endings[kind]);
        if (!path_exists(path)) return path;
        const SaveSlot slot = slot_read(arena, path);
        if (!slot_is_of(&slot, world)) continue;
        if (!kept++ || slot.label.saved_at < oldest.label.saved_at) oldest = slot;
    }
    return oldest.path;
}

const char *slots_thumbnail_path(Arena *arena, const char *save_path) {
    const char *name = path_name(save_path);
    return text_format(arena, "%s.pictures/%s.png", text_slice(arena, save_path, name), name);
}

const char *slots_new_path(Arena *arena, const char *folder, const char *name) {
    // Different names get different files, even from two copies of the game at the same moment.
    const char *base = plain_path(arena, folder, name);
    if (!text_equal(path_name(base), name))
        base = text_format(arena, "%s-%08" PRIx32, base, (uint32_t)hash_text(0, name));
    const char *path = text_format(arena, "%s.json", base);
    for (int number = 2; path_exists(path); number++)
        path = text_format(arena, "%s-%d.json", base, number);
    return path;
}

const char *game_save(const World *world, const Shelf *shelf, const char *path, const char *name) {
    Arena scratch = {0};
    SaveLabel label = save_label_of(&scratch, world);
    label.name = name;
    label.saved_at = stopwatch_now();
    const char *folder = path_resolve(&scratch, world->story->folder);
    const char *shelved = shelf_find_id(&scratch, shelf, label.story);
    if (!shelved || !text_equal(folder, path_resolve(&scratch, shelved)))
        label.story_folder = folder;

    const char *text = save_print(&scratch, &label, world);
    const char *cause =
        strlen(text) > FILE_SIZE_LIMIT ? "the save would pass the limit of 32 MiB" : NULL;
    if (!cause) cause = folder_make(text_slice(&scratch, path, path_name(path)));
    if (!cause) cause = file_replace(path, text);
    arena_free(&scratch);
    return cause;
}

static const char *find_story(Arena *arena, const Shelf *shelf, const SaveLabel *label) {
    if (label->story_folder && path_is_folder(label->story_folder)) return label->story_folder;
    return shelf_find_id(arena, shelf, label->story);
}

Game game_load(const char *path, const Shelf *shelf, const char *story_folder,
               Diagnostics *diagnostics) {
    Arena scratch = {0};
    SaveLabel label = {0};
    const Json *json = json_load(&scratch, path, diagnostics);
    Game game = {.world = json ? save_read(&scratch, json, &label, diagnostics) : NULL};
    if (game.world) {
        const char *folder = story_folder ? story_folder : find_story(&scratch, shelf, &label);
        if (folder)
            game.story = story_load(folder, shelf->modules, diagnostics);
        else
            diagnose(diagnostics, SEVERITY_ERROR, where_of(json, "story"),
                     "this save needs the story \"%s\", which is not installed", label.story);
    }
    if (game.story)
        world_bind(game.world, game.story, diagnostics, where_of(json, "world"));
    else
        game_free(&game);
    arena_free(&scratch);
    return game;
}

void game_free(Game *game) {
    world_free(game->world);
    story_free(game->story);
    *game = (Game){0};
}
