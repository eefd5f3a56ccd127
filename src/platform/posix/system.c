#include "platform/system.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/files.h"

// By the XDG rules, a variable that is empty or relative counts as unset. SDL_GetPrefPath would
// take it at its word, and save into the current folder.
const char *system_data_folder(Arena *arena) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && data[0] == '/') return path_join(arena, data, "farhaul");
    return home && home[0] == '/' ? path_join(arena, home, ".local/share/farhaul") : NULL;
}

// SDL calls a software OpenGL accelerated, and loading it costs 100 MiB, so look for a device.
bool system_has_gpu(void) {
    Arena scratch = {0};
    bool found = path_exists("/dev/nvidia0");
    const Texts devices = folder_list(&scratch, "/dev/dri");
    EACH (const Text, device, devices) found |= text_after(*device, "renderD") != NULL;
    arena_free(&scratch);
    return found;
}

bool system_has_terminal(void) {
    return isatty(STDERR_FILENO);
}
