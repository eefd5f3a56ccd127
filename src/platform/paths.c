#include "platform/paths.h"

#include "base/files.h"

static const char *adopt(Arena *arena, char *from_sdl) {
    const char *copy = text_copy(arena, text_or(from_sdl, "."));
    SDL_free(from_sdl);
    return copy;
}

// A build leaves a link named "checkout" beside the program. An installed one has ../share.
const char *paths_find(Arena *arena, const Options *options, Paths *paths) {
    const char *base = adopt(arena, SDL_GetBasePath());
    const char *checkout = path_resolve(arena, path_join(arena, base, "checkout"));
    const char *share = path_join(arena, base, "../share/farhaul");
    const char *config = path_join(arena, text_or(checkout, share), "config");

    const bool temporary = !options->home && options->headless && options->purpose == PURPOSE_PLAY;
    const char *home = temporary ? folder_make_temporary(arena) : text_or(options->home, checkout);
    if (temporary && !home) return "cannot make a temporary folder; give --home";
    if (!home) home = adopt(arena, SDL_GetPrefPath("", "farhaul"));
    *paths = (Paths){
        .shelf = {path_join(arena, home, "stories"), path_join(arena, config, "stories"),
                  path_join(arena, config, "modules")},
        .fonts = path_join(arena, checkout ? base : share, "fonts"),
        .home = home,
        .saves = path_join(arena, home, "saves"),
        .settings = path_join(arena, home, "settings.json"),
        .home_is_temporary = temporary,
    };
    const char *cause = options->purpose == PURPOSE_PLAY ? folder_make(home) : NULL;
    return cause ? text_format(arena, "cannot use \"%s\" as the home: %s", home, cause) : NULL;
}

void paths_release(const Paths *paths) {
    if (paths->home_is_temporary) folder_remove_tree(paths->home);
}
