#include "platform/system.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/files.h"

#ifdef __APPLE__
#define DATA_IN_HOME "Library/Application Support/Farhaul"
enum { ALWAYS_HAS_GPU = true };
#else
#define DATA_IN_HOME ".local/share/farhaul"
enum { ALWAYS_HAS_GPU = false };
#endif

void system_begin(void) {
}

// By the XDG rules, a variable that is empty or relative counts as unset. SDL_GetPrefPath would
// take it at its word, and save into the current folder.
const char *system_data_folder(Arena *arena) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && data[0] == '/') return path_join(arena, data, "farhaul");
    return home && home[0] == '/' ? path_join(arena, home, DATA_IN_HOME) : NULL;
}

// SDL calls a software OpenGL accelerated, and loading it costs 100 MiB, so look for a device.
bool system_has_gpu(void) {
    Arena scratch = {0};
    bool found = ALWAYS_HAS_GPU || path_exists("/dev/nvidia0");
    const Texts devices = folder_list(&scratch, "/dev/dri");
    EACH (const Text, device, devices) found |= text_after(*device, "renderD") != NULL;
    arena_free(&scratch);
    return found;
}

bool system_has_terminal(void) {
    return isatty(STDERR_FILENO);
}

void system_alert(const char *message) {
    (void)message; // a desktop keeps stderr in its log
}

FILE *system_nameless_file(void) {
    return tmpfile();
}

const Page *system_page(void) {
    return NULL;
}
