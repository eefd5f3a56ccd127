// Preloaded into any SDL game, so that two games are measured in the same way. It appends the time
// of each frame shown to the file PROBE_LOG, and after each taps the keys named in PROBE_KEYS.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): how RTLD_NEXT is asked for
#include <SDL.h>
#include <dlfcn.h>
#include <time.h>

static void note_frame(void) {
    static FILE *log;
    if (!log) log = fopen(getenv("PROBE_LOG"), "a");
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    fprintf(log, "%ld.%09ld\n", (long)now.tv_sec, now.tv_nsec);
    fflush(log);

    char names[64] = "";
    const char *keys = getenv("PROBE_KEYS");
    if (keys) SDL_strlcpy(names, keys, sizeof names);
    for (const char *name = strtok(names, " "); name; name = strtok(NULL, " ")) {
        const SDL_Keysym key = {SDL_GetScancodeFromName(name), SDL_GetKeyFromName(name)};
        SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = key}});
        SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = key}});
    }
}

void SDL_GL_SwapWindow(SDL_Window *window) {
    void (*real)(SDL_Window *) = dlsym(RTLD_NEXT, "SDL_GL_SwapWindow");
    real(window);
    note_frame();
}

int SDL_UpdateWindowSurface(SDL_Window *window) {
    int (*real)(SDL_Window *) = dlsym(RTLD_NEXT, "SDL_UpdateWindowSurface");
    const int result = real(window);
    note_frame();
    return result;
}
