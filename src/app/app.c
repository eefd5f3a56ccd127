#include "app/app.h"

#include "base/language.h"
#include "platform/crash_report.h"
#include "platform/signals.h"
#include "platform/system.h"
#include "world/commands.h"
#include "world/new_game.h"
#include "world/words/placeholders.h"
#include "world/words/refusals.h"

static bool start_recorder(App *app) {
    Options *options = &app->options;
    if (!options->seeded)
        options->seed = options->headless ? 1 : hash_number(0, SDL_GetPerformanceCounter());
    const char *cause = recorder_open(&app->recorder, options, &app->paths);
    if (cause)
        app_fail(app,
                 text_format(&app->arena, "cannot record to \"%s\": %s", options->record, cause));
    crash_report_prepare(app->paths.home, FARHAUL_VERSION, &app->recorder, &app->log);
    signals_catch();
    return !cause;
}

bool app_start(App *app) {
    const Options *options = &app->options;
    app->saves = (SaveFolder){app->paths.saves, &app->paths.library, &app->recorder.snapshot};
    Diagnostics diagnostics = {0};
    app->settings = settings_load(app->paths.settings, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    bindings_use(&app->settings.bindings);
    hints_show_keys();
    app->ui.canvas = &app->canvas;
    app->ui.input = &app->input;
    app->input.pointer = vec(-1, -1);
    localising_start(app);
    if (diagnostics.warnings) {
        const Diagnostic *first = diagnostics.list.items;
        const char *line = text_format(&app->arena, "%d", first->where.line);
        const char *column = text_format(&app->arena, "%d", first->where.column);
        ui_notice(&app->ui,
                  FILL(&app->arena, TR("settings.json, line {line}, column {column}: {problem}"),
                       {"line", line}, {"column", column}, {"problem", first->message}));
    }
    diagnostics_free(&diagnostics);
    if (!start_recorder(app)) return false;

    const char *cause = window_open(&app->window, options->headless, options->renderer,
                                    options->size.x > 0 ? options->size : app->settings.resolution);
    // A browser allows that only in answer to the player.
    app->settings.fullscreen &= !app->window.page;
    if (!cause && options->only)
        SDL_SetWindowTitle(app->window.handle, library_card(&app->arena, options->only).name);
    if (!cause) window_set_fullscreen(&app->window, app->settings.fullscreen);
    if (!cause)
        cause = canvas_open(&app->canvas, &app->window, &app->stopwatch, app->paths.library.fonts);
    if (cause) app_fail(app, text_format(&app->arena, "cannot open the window: %s", cause));
    return !cause;
}

void app_stop(App *app) {
    app_set_game(app, (Game){0});
    reload_stop(&app->reload);
    memo_free(&app->reload.memo);
    screen_memory_free(&app->memory);
    diagnostics_free(&app->leaving.problems);
    save_folder_close(&app->saves);
    signals_release();
    const char *cause = recorder_close(&app->recorder);
    if (cause && app->options.record)
        app_fail(app, text_format(&app->arena, "the recording \"%s\" was cut short: %s",
                                  app->options.record, cause));
    bindings_use(NULL);
    localising_stop(app);
    audio_close(&app->audio);
    canvas_close(&app->canvas);
    window_close(&app->window);
    paths_release(&app->paths);
    arena_free(&app->screen_arena);
    arena_free(&app->stopwatch.arena);
}

void app_go(App *app, const char *screen) {
    app->screen_stack.covered_count = 0;
    app->screen_stack.next = screen;
}

void app_open(App *app, const char *screen) {
    SDL_assert_release(app->screen_stack.covered_count < MODAL_DEPTH);
    app->screen_stack.covered[app->screen_stack.covered_count++] = app->current_screen;
    app->screen_stack.next = screen;
}

void app_refresh(App *app, const char *screen) {
    if (text_equal(app->current_screen, screen)) app->screen_stack.next = app->current_screen;
}

void app_back(App *app) {
    app->screen_stack.next = app->screen_stack.covered_count
                                 ? app->screen_stack.covered[--app->screen_stack.covered_count]
                                 : "menu";
}

const char *app_covered_screen(const App *app) {
    const int count = app->screen_stack.covered_count;
    return count ? app->screen_stack.covered[count - 1] : NULL;
}

const char *app_world_screen(const App *app) {
    const World *world = app->session.world;
    switch (world_situation(world)) {
    case SITUATION_ENDED: return "ending";
    case SITUATION_SHOPPING: return "shop";
    case SITUATION_CAUGHT: return "customs";
    case SITUATION_BOARDING: return "boarding";
    case SITUATION_DESCENDING: return "select_location";
    default: break;
    }
    if (!world->site) return "game";
    return world->site->kind == SITE_MOON ? "moon" : "station";
}

void app_set_game(App *app, Game game) {
    audio_use(&app->audio, game.story ? &game.story->soundtrack : NULL);
    session_start(&app->session, game);
    app->input.pictures_lost = true; // they are keyed by where in memory the old story's parts were
    SDL_zeroa(app->ui.notices);
    localising_follow_story(app);
}

void app_start_world(App *app, const char *pilot) {
    app->session.world =
        world_new(app->session.story, pilot, app->options.seed + app->games_begun++);
    app->session.is_new = true;
}

bool app_do(App *app, Command command) {
    World *world = app->session.world;
    autosave_before_command(app, command);
    transcript_note_line(&app->session.transcript, world);
    if (world->talk.node && !command_check(world, command).kind)
        transcript_note_reply(&app->session.transcript, world, command);
    const Refusal refusal = command_run(world, command);
    transcript_note_line(&app->session.transcript, world);
    if (refusal.kind) app_log(app, "refused", refusal_text(ui_arena(&app->ui), refusal));
    if (!refusal.kind)
        ui_drop_refusal(&app->ui);
    else if (refusal.kind != REFUSAL_NOT_NOW)
        ui_refuse(&app->ui, refusal_text(ui_arena(&app->ui), refusal));
    return !refusal.kind;
}

bool app_button(App *app, Rect box, Button button, Command command) {
    button.reason = app_reason(app, command);
    return ui_button(&app->ui, box, button) && app_do(app, command);
}

bool app_menu_button(App *app, MenuBase *menu, Button button, Command command) {
    button.reason = app_reason(app, command);
    return menu_button(&app->ui, menu, button) && app_do(app, command);
}

const char *app_reason(App *app, Command command) {
    return refusal_text(ui_arena(&app->ui), command_check(app->session.world, command));
}

const char *app_words(App *app, const char *text) {
    return placeholders_fill(ui_arena(&app->ui), app->session.world, text, action_key_name_for);
}

const char *app_where_text(App *app, Where where) {
    if (!where.file) return NULL;
    const char *file = text_after(where.file, app->session.story->folder);
    if (!file) file = text_after(where.file, app->paths.library.modules);
    EACH (const AddOn, addon, app->session.story->addons)
        if (addon->folder &&
            text_after(where.file, path_join(ui_arena(&app->ui), addon->folder, "")))
            file = ui_format(&app->ui, "%s%s", addon->id, text_after(where.file, addon->folder));
    file = file ? file + (*file == '/') : where.file;
    return where.line ? ui_format(&app->ui, "%s:%d:%d", file, where.line, where.column) : file;
}

void app_show_warnings(App *app, const Diagnostics *diagnostics, const char *save_path) {
    EACH (const Diagnostic, warning, diagnostics->list)
        if (text_equal(warning->where.file, save_path))
            ui_notice(&app->ui, FILL(ui_arena(&app->ui), TR("Warning: {problem}"),
                                     {"problem", warning->message}));
}

void app_log(App *app, const char *what, const char *detail) {
    log_add(&app->log, app->frames, what, text_or(detail, ""));
}

void app_keep_settings(App *app) {
    window_set_fullscreen(&app->window, app->settings.fullscreen);
    const char *cause = settings_save(&app->settings, app->paths.settings);
    if (cause)
        ui_notice(&app->ui, FILL(ui_arena(&app->ui), TR("Could not save the settings: {cause}"),
                                 {"cause", cause}));
}

void app_fail(App *app, const char *complaint) {
    if (complaint) fprintf(stderr, "farhaul: error: %s\n", complaint);
    if (complaint && !app->options.headless && !app->options.subcommand) system_alert(complaint);
    app->status = EXIT_WRONG;
    app->quitting = true;
}
