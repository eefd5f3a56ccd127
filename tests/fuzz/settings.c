// The input is settings.json. Whatever it holds is never an error, and is clean once saved again.
#include "platform/settings.h"

#include <stdlib.h>

#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    const char *path = fuzz_write(&arena, "settings.json", data, size);
    Settings settings = settings_load(path, &diagnostics);
    if (diagnostics.errors) abort();
    diagnostics_free(&diagnostics);

    settings.stands_in = false;
    settings.clean_stamp = path_stamp(path);
    if (settings_save(&settings, path)) abort();
    settings_load(path, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    if (diagnostics.warnings) abort();
    diagnostics_free(&diagnostics);
    arena_free(&arena);
    return 0;
}
