#include "save/slots.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "data/reader.h"
#include "world/bind.h"

static SaveSlot read_slot(Arena *arena, const char *path) {
    Arena scratch = {0};
    Diagnostics diagnostics = {0};
    SaveSlot slot = {.path = path};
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

SaveSlots slots_list(Arena *arena, const char *folder) {
    SaveSlots slots = {0};
    const Texts names = folder_list(arena, folder);
    EACH (const Text, name, names) {
        const char *path = path_join(arena, folder, *name);
        if (text_ends_with(*name, ".json")) *LIST_PUSH(arena, slots) = read_slot(arena, path);
    }
    if (slots.count) qsort(slots.items, (size_t)slots.count, sizeof(SaveSlot), newest_first);
    return slots;
}

const SaveSlot *slots_find(SaveSlots slots, const char *name) {
    EACH (const SaveSlot, slot, slots)
        if (!slot->problem && text_equal(slot->label.name, name)) return slot;
    return NULL;
}

const char *slots_new_path(Arena *arena, const char *folder, const char *name) {
    char stem[48] = "";
    size_t size = 0;
    for (; *name && size + 1 < sizeof stem; name++) {
        if (isalnum((unsigned char)*name) && (unsigned char)*name < 0x80)
            stem[size++] = *name;
        else if (size && stem[size - 1] != '-')
            stem[size++] = '-';
    }
    if (size && stem[size - 1] == '-') stem[size - 1] = '\0';
    const char *base = path_join(arena, folder, text_or(stem, "save"));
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
