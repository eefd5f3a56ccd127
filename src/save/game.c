#include "save/game.h"

#include <string.h>

#include "base/archive.h"
#include "base/language.h"
#include "data/reader.h"

// NULL when its id is enough to find it. Another zip of that id could come at any time.
static const char *folder_to_keep(Arena *arena, const Library *library, const char *folder) {
    const char *whole = path_resolve(arena, folder);
    const char *shelved = library_find_id(arena, library, library_story_id(arena, folder));
    const bool is_plain = shelved && text_equal(whole, path_resolve(arena, shelved));
    return is_plain && !archive_split(arena, folder).zip ? NULL : whole;
}

const char *game_write(SaveCapture capture, const Story *story, const Library *library,
                       const char *path) {
    Arena scratch = {0};
    capture.label.story_folder = folder_to_keep(&scratch, library, story->folder);
    capture.label.addons = (AddOns){0};
    EACH (const AddOn, addon, story->addons)
        *LIST_PUSH(&scratch, capture.label.addons) =
            (AddOn){addon->id, addon->name,
                    .last_folder = addon->folder ? folder_to_keep(&scratch, library, addon->folder)
                                                 : addon->last_folder};

    const char *text = save_print(&scratch, &capture);
    const char *cause =
        strlen(text) > FILE_SIZE_LIMIT ? TR("the save would pass the limit of 32 MiB") : NULL;
    if (!cause) cause = folder_make(text_slice(&scratch, path, path_name(path)));
    if (!cause) cause = file_replace(path, text);
    arena_free(&scratch);
    return cause;
}

static const char *find_kept(Arena *arena, const Library *library, const char *id,
                             const char *folder) {
    return folder && path_is_folder(folder) ? folder : library_find_id(arena, library, id);
}

const char *game_story_folder(Arena *arena, const Library *library, const SaveLabel *label) {
    const bool prefers_own = label->prefers_own_story && path_is_plain_name(label->story);
    return find_kept(arena, library, label->story,
                     label->story_folder || !prefers_own
                         ? label->story_folder
                         : path_join(arena, library->own, label->story));
}

static bool loads(const Library *library, StoryRequest request) {
    Diagnostics ignored = {0};
    Story *story = story_open(library, request, &ignored);
    const bool is_loaded = story != NULL;
    story_free(story);
    diagnostics_free(&ignored);
    return is_loaded;
}

// A save's add-on that is gone or broken never keeps it from loading. It stays turned on, for when
// it returns.
static Story *open_without_lost_addons(const Library *library, StoryRequest request, Where where,
                                       Diagnostics *diagnostics) {
    EACH (const AddOn, addon, request.addons)
        if (!addon->folder)
            diagnose(diagnostics, SEVERITY_WARNING, where,
                     "the add-on \"%s\" is not installed; the save keeps its progress",
                     addon->name);
    if (!request.addons.count) return story_open(library, request, diagnostics);
    Diagnostics trial = {0};
    Story *story = story_open(library, request, &trial);
    const Diagnostic *first = diagnostics_first_error(&trial);
    for (StoryRequest some = {request.folder, {request.addons.items}};
         first && some.addons.count < request.addons.count;) {
        AddOn *addon = &some.addons.items[some.addons.count++];
        if (!addon->id || !addon->folder || loads(library, some)) continue;
        addon->folder = NULL;
        diagnose(diagnostics, SEVERITY_WARNING, where,
                 "the add-on \"%s\" cannot be loaded (%s); the save keeps its progress",
                 addon->name, first->message);
    }
    for (int i = 0; story && i < trial.list.count; i++)
        diagnose(diagnostics, trial.list.items[i].severity, trial.list.items[i].where, "%s",
                 trial.list.items[i].message);
    diagnostics_free(&trial);
    return story ? story : story_open(library, request, diagnostics);
}

Game game_load(const char *path, const Library *library, StoryRequest request,
               Diagnostics *diagnostics) {
    Arena scratch = {0};
    SaveLabel label = {0};
    Game game = {0};
    const Json *save = json_load(&scratch, path, diagnostics);
    if (save && save_read_label(&scratch, save, &label, diagnostics)) {
        const StoryCard asked =
            request.folder ? library_card(&scratch, request.folder) : (StoryCard){label.story};
        if (!text_equal(text_or(asked.extends, asked.id), label.story)) label.addons.count = 0;
        EACH (AddOn, addon, label.addons)
            addon->folder = find_kept(&scratch, library, addon->id, addon->last_folder);
        EACH (const AddOn, addon, request.addons) *LIST_PUSH(&scratch, label.addons) = *addon;
        request.addons = label.addons;
        if (!request.folder) request.folder = game_story_folder(&scratch, library, &label);
        if (request.folder)
            game.story =
                open_without_lost_addons(library, request, where_of(save, "addons"), diagnostics);
        else
            diagnose(diagnostics, SEVERITY_ERROR, where_of(save, "story"),
                     "this save needs the story \"%s\", which is not installed", label.story);
    }
    if (game.story) game.world = save_read_world(save, game.story, diagnostics);
    if (game.world) {
        game.was_loaded = true;
        game.origin = label.lineage;
        game.origin.checkpoint = world_keep(game.world, label.lineage.checkpoint);
    } else {
        game_free(&game);
    }
    arena_free(&scratch);
    return game;
}

World *game_carry_over(const World *world, const Story *story, const char *file,
                       Diagnostics *diagnostics) {
    Arena scratch = {0};
    const SaveCapture capture = save_capture(&scratch, world);
    char *text = text_copy(&scratch, save_print(&scratch, &capture));
    const Json *save = json_parse(&scratch, (FileBytes){text, strlen(text)}, file, diagnostics);
    World *carried = save ? save_read_world(save, story, diagnostics) : NULL;
    arena_free(&scratch);
    return carried;
}

void game_free(Game *game) {
    world_free(game->world);
    story_free(game->story);
    *game = (Game){0};
}
