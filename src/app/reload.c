#include "app/reload.h"

#include "app/saving.h"

static bool is_same_place(Place a, Place b) {
    return text_equal(a.system, b.system) && text_equal(a.site, b.site) &&
           text_equal(a.interior, b.interior);
}

static void swap_in(App *app, Game game) {
    const bool was_moved =
        game.world && !is_same_place(game.world->place, app->session.world->place);
    saving_paint_thumbnail(app);
    audio_use(&app->audio, &game.story->soundtrack);
    session_reload(&app->session, game);
    app->input.pictures_lost = true;
    SDL_zeroa(app->ui.notices);

    // A screen may hold parts of the old story, so it is entered again. A portal may have gone.
    if (was_moved || text_equal(app->current_screen, "exit_menu"))
        app_go(app, app_world_screen(app));
    else if (!app->screen_stack.next)
        app->screen_stack.next = app->current_screen;
}

static void announce(App *app, const Diagnostics *problems) {
    Ui *ui = &app->ui;
    if (!problems->warnings) {
        ui_notice(ui, "Story reloaded.");
        return;
    }
    const Diagnostic *first = problems->list.items;
    ui_notice(ui, ui_format(ui, "Story reloaded. Warnings: %d", problems->warnings));
    ui_notice(ui, first->where.line
                      ? ui_format(ui, "%s: %s", app_where_text(app, first->where), first->message)
                      : first->message);
}

static bool load_again(App *app, Diagnostics *problems) {
    diagnostics_free(problems);
    Game game = {.story =
                     story_load(app->session.story->folder, app->paths.library.modules, problems)};
    if (game.story && app->session.world)
        game.world = game_carry_over(app->session.world, game.story, "--watch", problems);
    diagnostics_print(problems, stderr);
    app_log(app, "watch", problems->errors ? "broken" : "reloaded");
    app->life_cycle.stirred_at = app->canvas.time; // a window behind the editor is seldom painted
    if (problems->errors) {
        game_free(&game);
        SDL_zeroa(app->ui.notices); // one may still say that the story was reloaded
        return false;
    }
    swap_in(app, game);
    announce(app, problems);
    diagnostics_free(problems);
    return true;
}

void reload_follow(App *app) {
    FileWatcher *watcher = &app->reload.watcher;
    const Story *story = app->session.story;
    if (!app->options.watch ||
        (story && watcher->roots.count && text_equal(watcher->roots.items[0], story->folder)))
        return;
    reload_stop(&app->reload);
    if (!story) return;
    file_watcher_add(watcher, story->folder);
    if (story->library_modules) file_watcher_add(watcher, story->library_modules);
    file_watcher_add(watcher, app->paths.library.modules);
}

bool reload_step(App *app) {
    Reload *reload = &app->reload;
    return reload->watcher.roots.count && file_watcher_step(&reload->watcher, app->frame_seconds) &&
           load_again(app, &reload->problems);
}

void reload_stop(Reload *reload) {
    file_watcher_free(&reload->watcher);
    diagnostics_free(&reload->problems);
}
