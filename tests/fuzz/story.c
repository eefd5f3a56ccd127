// The input is one JSON object, of each file's path and content. A story that loads must play.
#include <string.h>

#include "../story_load.h"
#include "fuzz.h"
#include "world/new_game.h"

static void unpack(Arena *arena, const Json *bundle) {
    JSON_EACH (file, bundle) {
        if (!file->key || strstr(file->key, "..")) continue;
        const char *text = json_print(arena, file, JSON_ONE_LINE);
        fuzz_write(arena, path_join(arena, "story", file->key), text, strlen(text));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    const char *folder = path_join(&arena, fuzz_folder(), "story");
    const FileBytes source = {text_slice(&arena, (const char *)data, (const char *)data + size),
                              size};
    const Json *bundle = json_parse(&arena, source, "input", &diagnostics);
    Game game = {0};
    if (bundle) {
        unpack(&arena, bundle);
        game.story = story_load(folder, TESTS "/../config/modules", &diagnostics);
        folder_remove_tree(folder);
    }
    if (game.story) {
        const Story *story = game.story;
        game.world = world_new(story, "Fuzz", size);
        const bool flies = holdings_ship(&game.world->holdings) && size % 2;
        const System *system = &story->systems.items[size / 2 % (size_t)story->systems.count];
        world_begin(game.world, flies ? (Address){.system = system->id} : story->start_at);
        fuzz_play(game.world, size);
    }
    game_free(&game);
    diagnostics_free(&diagnostics);
    arena_free(&arena);
    return 0;
}
