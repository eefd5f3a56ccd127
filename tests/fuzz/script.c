// The input is a script, which the whole program plays headless for a few seconds of game time.
#define main farhaul_main
#include "../../src/main.c" // NOLINT(bugprone-suspicious-include): for its static functions
#undef main

#include "fuzz.h"

enum { MOST_FRAMES = 300, MOST_STEPS = 10 };

// A script may not write a picture wherever it likes here, nor wait for a day.
static void run_short_frame(App *app, FrameRequest request) {
    if (request.screenshot) return;
    request.steps = (int)whole_min(request.steps, MOST_STEPS);
    run_frame(app, request);
    app->quitting |= app->frames > MOST_FRAMES;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    App *app = calloc(1, sizeof *app);
    Arena *arena = &app->arena;
    Script script = {0};
    const char *home = path_join(arena, fuzz_folder(), "home");
    const char *words[] = {"--headless",
                           "--home",
                           home,
                           "--size",
                           "1280x720",
                           "--script",
                           fuzz_write(arena, "input.play", data, size)};

    if (read_options(app, &script, (Texts){words, COUNT_OF(words)}) == EXIT_FINE &&
        app->options.subcommand == SUBCOMMAND_PLAY &&
        !paths_find(arena, &app->options, &app->paths)) {
        app->paths.library.own = TESTS "/stories";
        app->current_screen = "loading";
        if (app_start(app)) script_play(&script, app, run_short_frame);
        leave_screen(app);
        app_stop(app);
    }
    script_close(&script);
    folder_remove_tree(home);
    arena_free(arena);
    free(app);
    return 0;
}
