// The input is one JSON object, of each file's path and content. It is laid twice over the starter
// story, as two add-ons. What loads must play.
#include <string.h>

#include "fuzz.h"
#include "world/new_game.h"

static void unpack(Arena *arena, const Json *bundle, const char *id, int stride) {
    static const char manifest[] = "{\"extends\": \"starter\"}";
    int nth = 0;
    fuzz_write(arena, path_join(arena, id, "story.json"), manifest, strlen(manifest));
    JSON_EACH (file, bundle) {
        if (!file->key || strstr(file->key, "..") || nth++ % stride) continue;
        const char *text = json_print(arena, file, JSON_ONE_LINE);
        fuzz_write(arena, path_join(arena, id, file->key), text, strlen(text));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    const Library library = {fuzz_folder(), TESTS "/../config", TESTS "/../config/modules"};
    AddOn addons[] = {{.folder = path_join(&arena, fuzz_folder(), "a")},
                      {.folder = path_join(&arena, fuzz_folder(), "b")}};
    const FileBytes source = {text_slice(&arena, (const char *)data, (const char *)data + size),
                              size};
    const Json *bundle = json_parse(&arena, source, "input", &diagnostics);
    Game game = {0};
    if (bundle) {
        unpack(&arena, bundle, "a", 1);
        unpack(&arena, bundle, "b", 2);
        game.story = story_open(
            &library, (StoryRequest){TESTS "/../config/starter", {addons, 1 + (int)(size % 2)}},
            &diagnostics);
        for (int i = 0; i < COUNT_OF(addons); i++) folder_remove_tree(addons[i].folder);
    }
    if (game.story && size % 8 < 2) {
        game.world = world_new(game.story, "Fuzz", size);
        world_begin(game.world, game.story->start_at);
        fuzz_play(game.world, size);
    }
    game_free(&game);
    diagnostics_free(&diagnostics);
    arena_free(&arena);
    return 0;
}
