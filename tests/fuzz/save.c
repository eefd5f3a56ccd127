// The input is a save, for one of the test stories. A save that loads must play.
#include "../story_load.h"
#include "fuzz.h"

// Any story will do for a save that names another, as if its own had been rewritten.
static const Story *story_for(const char *id) {
    static const char *const folders[] = {TESTS "/stories/proving-ground",
                                          TESTS "/stories/skirmish"};
    static const Story *stories[COUNT_OF(folders)];
    static Diagnostics diagnostics;
    const int nth = text_equal(id, "skirmish");
    if (!stories[nth])
        stories[nth] = story_load(folders[nth], TESTS "/../config/modules", &diagnostics);
    return stories[nth];
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    SaveLabel label = {0};
    const FileBytes source = {text_slice(&arena, (const char *)data, (const char *)data + size),
                              size};
    const Json *json = json_parse(&arena, source, "input", &diagnostics);
    const bool has_label = json && save_read_label(&arena, json, &label, &diagnostics);
    World *world = has_label ? save_read_world(json, NULL, &diagnostics) : NULL;
    slot_peek(&arena, fuzz_write(&arena, "save.json", data, size));
    // No game lasts long enough to use up its serials, so one that claims to have is not played.
    if (world && world->flight.last_serial < (Serial)1e14) {
        world_free(world);
        world = save_read_world(json, story_for(label.story), &diagnostics);
        fuzz_play(world, size);
    }
    world_free(world);
    diagnostics_free(&diagnostics);
    arena_free(&arena);
    return 0;
}
