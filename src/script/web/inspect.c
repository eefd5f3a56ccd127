// Lets a page read the state document, as a script's `dump` does.
#include <emscripten.h>

#include "app/web/loop.h"
#include "script/state.h"

// As JSON, which lasts until the next call.
EMSCRIPTEN_KEEPALIVE const char *game_state(const char *path);

const char *game_state(const char *path) {
    static Arena arena;
    arena_reset(&arena);
    if (!loop_app()) return "null";
    return json_print(&arena, state_at(&arena, loop_app(), path), JSON_ONE_LINE);
}
