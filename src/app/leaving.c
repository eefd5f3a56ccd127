#include "app/leaving.h"

#include "app/saving.h"
#include "platform/signals.h"

static void set_out(Leaving *leaving, LeavingFor to) {
    diagnostics_free(&leaving->problems);
    *leaving = (Leaving){.to = to};
}

void leaving_for_menu(App *app) {
    set_out(&app->leaving, LEAVING_FOR_MENU);
}

void leaving_for_save(App *app, const char *path, const char *notice) {
    set_out(&app->leaving, LEAVING_FOR_SAVE);
    SDL_strlcpy(app->leaving.path, path, sizeof app->leaving.path);
    app->leaving.notice = notice;
}

void leaving_program(App *app) {
    set_out(&app->leaving, LEAVING_PROGRAM);
}

// Whatever the screen had open, the question starts on No.
static void ask(App *app) {
    app->leaving.is_asking = true;
    app->ui.overlay.kind = OVERLAY_NONE;
    app->ui.focus[LAYER_DIALOG] = 1;
}

// After a signal there is nobody to answer a question.
static bool may_go(App *app) {
    const Leaving *leaving = &app->leaving;
    if (leaving->is_agreed) return true;
    autosave_follow(app, 0);
    const char *loading = leaving->to == LEAVING_FOR_SAVE ? leaving->path : NULL;
    if (autosave_now(app, loading) || signals_ask_to_stop()) return true;
    ask(app);
    return false;
}

// The other game is loaded first, so that a save which cannot be changes nothing.
static void load(App *app) {
    Leaving *leaving = &app->leaving;
    Game game =
        game_load(leaving->path, &app->paths.library, (StoryRequest){0}, &leaving->problems);
    diagnostics_print(&leaving->problems, stderr);
    if (!game.world) return;
    if (may_go(app)) {
        saving_paint_thumbnail(app);
        app_set_game(app, game);
        app_log(app, "loaded", path_name(leaving->path));
        app_show_warnings(app, &leaving->problems, leaving->path);
        if (leaving->notice) ui_notice(&app->ui, leaving->notice);
        app_go(app, app_world_screen(app));
    } else {
        game_free(&game);
    }
    diagnostics_free(&leaving->problems);
}

void leaving_proceed(App *app) {
    Leaving *leaving = &app->leaving;
    if (!leaving->to || leaving->is_asking) return;
    if (leaving->to == LEAVING_FOR_SAVE) load(app);
    if (leaving->to == LEAVING_FOR_MENU && may_go(app)) app_go(app, "menu");
    if (leaving->to == LEAVING_PROGRAM && may_go(app)) app->quitting = true;
    if (!leaving->is_asking) leaving->to = LEAVING_NOWHERE;
}

bool leaving_has_dialog(const Leaving *leaving) {
    return leaving->is_asking || leaving->problems.errors;
}
