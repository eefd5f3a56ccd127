#include "app/transfer.h"

#include <string.h>

#include "app/saving.h"
#include "base/archive.h"
#include "base/language.h"
#include "save/import.h"

static const char *as_url(Arena *arena, const char *path) {
    const char *url = path[0] == '/' ? "file://" : "file:///";
    for (; *path; path++)
        url = SDL_isalnum(*path) || SDL_strchr("/:.-_", *path)
                  ? text_format(arena, "%s%c", url, *path)
                  : text_format(arena, "%s%%%02X", url, (unsigned char)*path);
    return url;
}

void transfer_export(App *app, const char *path, const char *name) {
    Arena *arena = ui_arena(&app->ui);
    if (app->window.page) {
        app->window.page->download(path, name);
        return;
    }
    const char *whole = text_or(path_resolve(arena, path), path),
               *folder = text_slice(arena, whole, path_name(whole));
    ui_notice(&app->ui, FILL(arena, TR("It is the file {file}, in {folder}"),
                             {"file", path_name(path)}, {"folder", folder}));
    if (!app->options.script) SDL_OpenURL(as_url(arena, folder));
}

static bool are_same(Arena *arena, const char *a, const char *b) {
    FileBytes left = {0}, right = {0};
    return !file_read(arena, a, &left) && !file_read(arena, b, &right) && left.size == right.size &&
           !memcmp(left.bytes, right.bytes, left.size);
}

// It replaces nothing, since a save may be playing the zip that is there.
static const char *install(Arena *arena, const char *shelf, const char *path) {
    const char *stem = library_story_id(arena, path),
               *copy = path_join(arena, shelf, path_name(path));
    for (int number = 2; path_exists(copy) && !are_same(arena, path, copy); number++)
        copy = text_format(arena, "%s/%s_%d.zip", shelf, stem, number);
    const char *cause = folder_make(shelf);
    return cause || path_exists(copy) ? cause : file_copy(path, copy);
}

static void refuse_import(App *app, const char *path, const char *cause) {
    ui_notice(&app->ui, FILL(ui_arena(&app->ui), TR("Could not import {file}: {cause}"),
                             {"file", path_name(path)}, {"cause", cause}));
}

static const char *where_to_find(Arena *arena, const Library *library, const StoryCard *card) {
    if (!card->extends)
        return FILL(arena, TR("Added “{story}”. It is under New Game."), {"story", card->name});
    if (!library_find_id(arena, library, card->extends))
        return FILL(arena,
                    TR("Added “{story}”. It is an add-on for the story “{needed}”, which is not "
                       "installed."),
                    {"story", card->name}, {"needed", card->extends});
    return FILL(arena,
                TR("Added “{story}”. Turn it on under Add-ons, in New Game or the pause menu."),
                {"story", card->name});
}

static void import_story(App *app, const char *path) {
    Arena *arena = ui_arena(&app->ui);
    const StoryCard card = library_cards_in(arena, path).items[0];
    const char *fault = text_or(
        card.fault, file_read(arena, path_join(arena, card.folder, "story.json"), &(FileBytes){0}));
    const char *cause = fault ? fault : install(arena, app->paths.library.own, path);
    if (cause) {
        refuse_import(app, path, cause);
        return;
    }
    ui_notice(&app->ui, where_to_find(arena, &app->paths.library, &card));
    saving_await(app, RECEIPT_IF_IT_FAILS);
    app_refresh(app, "story_select");
    app_refresh(app, "addons");
}

void transfer_import(App *app, const char *path) {
    if (archive_is_named(path)) {
        import_story(app, path);
        return;
    }
    Arena scratch = {0};
    Diagnostics problems = {0};
    const char *name = save_import(&scratch, &app->saves, path, &problems);
    if (name) {
        ui_notice(&app->ui, FILL(&scratch, TR("Imported “{save}”."), {"save", name}));
        saving_await(app, RECEIPT_IF_IT_FAILS);
        app_refresh(app, "load");
        app_refresh(app, "menu");
    } else {
        refuse_import(app, path, diagnostics_first_error(&problems)->message);
    }
    diagnostics_free(&problems);
    arena_free(&scratch);
}
