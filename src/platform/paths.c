#include "platform/paths.h"

#include "platform/system.h"
#include "save/folder.h"

static const char *adopt(Arena *arena, char *from_sdl) {
    const char *copy = path_from_user(arena, text_copy(arena, text_or(from_sdl, ".")));
    SDL_free(from_sdl);
    return copy;
}

Texts home_files(Arena *arena, const char *home) {
    Texts files = {0};
    const Texts saves = folder_tidy(arena, path_join(arena, home, "saves"));
    EACH (const Text, name, saves)
        if (text_ends_with(*name, ".json"))
            *LIST_PUSH(arena, files) = path_join(arena, "saves", *name);
    static const char *const others[] = {"saves/" SAVE_POINTER_FILE, "settings.json"};
    for (int i = 0; i < COUNT_OF(others); i++)
        if (path_exists(path_join(arena, home, others[i]))) *LIST_PUSH(arena, files) = others[i];
    return files;
}

const char *home_copy(const char *from, const char *to) {
    Arena scratch = {0};
    const Texts files = home_files(&scratch, from);
    const char *cause = files.count ? folder_make(path_join(&scratch, to, "saves")) : NULL;
    EACH (const Text, name, files) {
        const char *source = path_join(&scratch, from, *name);
        if (!cause && !path_is_folder(source))
            cause = file_copy(source, path_join(&scratch, to, *name));
    }
    arena_free(&scratch);
    return cause;
}

// The game plays on in a copy, so that neither the snapshot nor the player's own files change.
static const char *move_into_snapshot(Arena *arena, const Options *options, Paths *paths) {
    const char *script = text_or(options->script, ""), *snapshot = options->snapshot;
    if (!path_is_absolute(snapshot))
        snapshot =
            text_format(arena, "%s%s", text_slice(arena, script, path_name(script)), snapshot);
    const char *home = paths->home_is_temporary ? paths->home : folder_make_temporary(arena);
    if (!home) return "cannot make a temporary folder";
    paths->home = home;
    paths->saves = path_join(arena, home, "saves");
    paths->settings = path_join(arena, home, "settings.json");
    paths->home_is_temporary = true;
    const char *cause = home_copy(snapshot, home);
    return cause ? text_format(arena, "cannot copy \"%s\": %s", snapshot, cause) : NULL;
}

// A build leaves a link named "checkout" beside the program. One from a zip has its files beside
// it, and an installed one in ../share.
const char *paths_find(Arena *arena, const Options *options, Paths *paths) {
    const char *base = adopt(arena, SDL_GetBasePath());
    const char *checkout = path_resolve(arena, path_join(arena, base, "checkout"));
    const char *share = path_is_folder(path_join(arena, base, "config"))
                            ? base
                            : path_join(arena, base, "../share/farhaul");
    const char *config = path_join(arena, text_or(checkout, share), "config");

    const bool temporary =
        !options->home && options->headless && options->subcommand == SUBCOMMAND_PLAY;
    const char *home = temporary ? folder_make_temporary(arena) : text_or(options->home, checkout);
    if (temporary && !home) return "cannot make a temporary folder; give --home";
    if (!home) home = system_data_folder(arena);
    if (!home) return "HOME is not set, so there is nowhere for your files; give --home";
    *paths = (Paths){
        .library = {path_join(arena, home, "stories"), path_join(arena, config, "stories"),
                    path_join(arena, config, "modules"),
                    path_join(arena, checkout ? base : share, "fonts")},
        .browser_build =
            checkout ? path_join(arena, checkout, "build/web") : path_join(arena, share, "web"),
        .home = home,
        .saves = path_join(arena, home, "saves"),
        .settings = path_join(arena, home, "settings.json"),
        .home_is_temporary = temporary,
    };
    if (options->snapshot) return move_into_snapshot(arena, options, paths);
    const char *cause = options->subcommand == SUBCOMMAND_PLAY ? folder_make(home) : NULL;
    if (options->subcommand == SUBCOMMAND_PLAY) folder_tidy(arena, home);
    return cause ? text_format(arena, "cannot use \"%s\" as the home: %s", home, cause) : NULL;
}

void paths_release(const Paths *paths) {
    if (paths->home_is_temporary) folder_remove_tree(paths->home);
}
