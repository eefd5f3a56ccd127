#include "save/game.h"

#include <string.h>

#include "base/language.h"
#include "data/reader.h"

const char *game_write(SaveCapture capture, const Story *story, const Library *library,
                       const char *path) {
    Arena scratch = {0};
    const char *folder = path_resolve(&scratch, story->folder);
    const char *shelved = library_find_id(&scratch, library, story->id);
    if (!shelved || !text_equal(folder, path_resolve(&scratch, shelved)))
        capture.label.story_folder = folder;

    const char *text = save_print(&scratch, &capture);
    const char *cause =
        strlen(text) > FILE_SIZE_LIMIT ? TR("the save would pass the limit of 32 MiB") : NULL;
    if (!cause) cause = folder_make(text_slice(&scratch, path, path_name(path)));
    if (!cause) cause = file_replace(path, text);
    arena_free(&scratch);
    return cause;
}

const char *game_story_folder(Arena *arena, const Library *library, const SaveLabel *label) {
    if (label->story_folder && path_is_folder(label->story_folder)) return label->story_folder;
    return library_find_id(arena, library, label->story);
}

Game game_load(const char *path, const Library *library, const char *story_folder,
               Diagnostics *diagnostics) {
    Arena scratch = {0};
    SaveLabel label = {0};
    Game game = {0};
    const Json *save = json_load(&scratch, path, diagnostics);
    if (save && save_read_label(&scratch, save, &label, diagnostics)) {
        const char *folder =
            story_folder ? story_folder : game_story_folder(&scratch, library, &label);
        if (folder)
            game.story = story_load(folder, library->modules, diagnostics);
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
