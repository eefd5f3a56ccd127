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
    memo_sweep(&app->reload.memo); // now that the old story has gone
    canvas_forget_story(&app->canvas);
    SDL_zeroa(app->ui.notices);
    localising_follow_story(app);

    // A screen may hold parts of the old story, so it is entered again. A portal may have gone.
    const bool is_editing = text_equal(app->current_screen, "editor");
    if ((was_moved && !is_editing) || text_equal(app->current_screen, "exit_menu"))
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

bool reload_story(App *app, StoryRequest request, Diagnostics *problems) {
    if (request.keeps_source || app->options.watch) request.memo = &app->reload.memo;
    Game game = {.story = story_open(&app->paths.library, request, problems)};
    if (game.story && app->session.world)
        game.world = game_carry_over(app->session.world, game.story, RELOADED_GAME, problems);
    if (problems->errors)
        game_free(&game);
    else
        swap_in(app, game);
    return !problems->errors;
}

static bool load_again(App *app, Diagnostics *problems) {
    diagnostics_free(problems);
    const bool is_loaded = reload_story(app, story_request_for(app->session.story), problems);
    diagnostics_print(problems, stderr);
    app_log(app, "watch", is_loaded ? "reloaded" : "broken");
    app->life_cycle.stirred_at = app->canvas.time; // a window behind the editor is seldom painted
    if (!is_loaded) {
        SDL_zeroa(app->ui.notices); // one may still say that the story was reloaded
        return false;
    }
    announce(app, problems);
    localising_check_own_file(app);
    diagnostics_free(problems);
    return true;
}

static uint64_t folders_of(const Story *story) {
    uint64_t hash = hash_text(1, story->folder);
    EACH (const AddOn, addon, story->addons) hash = hash_text(hash, addon->folder);
    return hash;
}

void reload_follow(App *app) {
    FileWatcher *watcher = &app->reload.watcher;
    const Story *story = app->session.story;
    if (!app->options.watch ||
        (story && watcher->roots.count && app->reload.watched == folders_of(story)))
        return;
    reload_stop(&app->reload);
    if (!story) return;
    app->reload.watched = folders_of(story);
    file_watcher_add(watcher, story->folder);
    EACH (const AddOn, addon, story->addons)
        if (addon->folder) file_watcher_add(watcher, addon->folder);
    if (story->library_modules) file_watcher_add(watcher, story->library_modules);
    file_watcher_add(watcher, app->paths.library.modules);
    file_watcher_add(watcher, path_join(ui_arena(&app->ui), app->paths.home, "lang"));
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
