#include "app/transfer.h"

#include "app/saving.h"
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

void transfer_import(App *app, const char *path) {
    Arena scratch = {0};
    Diagnostics problems = {0};
    const char *name = save_import(&scratch, &app->saves, path, &problems);
    if (name) {
        ui_notice(&app->ui, FILL(&scratch, TR("Imported “{save}”."), {"save", name}));
        saving_await(app, RECEIPT_IF_IT_FAILS);
        // So that it lists the saves afresh.
        if (text_equal(app->current_screen, "load") || text_equal(app->current_screen, "menu"))
            app->screen_stack.next = app->current_screen;
    } else {
        ui_notice(&app->ui,
                  FILL(&scratch, TR("Could not import {file}: {cause}"), {"file", path_name(path)},
                       {"cause", diagnostics_first_error(&problems)->message}));
    }
    diagnostics_free(&problems);
    arena_free(&scratch);
}
