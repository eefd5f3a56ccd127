// Farhaul: the table of screens, and the three phases of a frame.
#include "main.h"

#include "app/life_cycle.h"
#include "app/loop.h"
#include "app/reload.h"
#include "app/saving.h"
#include "app/sound.h"
#include "author/check.h"
#include "author/commands.h"
#include "author/reference.h"
#include "author/solve.h"
#include "platform/system.h"
#include "screens/screens.h"
#include "screens/workshop/workshop.h"
#include "script/script.h"
#include "ui/overlays.h"
#include "world/step.h"
#include "world/words/notices.h"

typedef struct {
    const char *name;
    const ScreenHooks *hooks;
    void (*backdrop)(App *app);
    bool shows_world; // it gives way when the world calls for another such screen
    bool simulates;
} Screen;

// clang-format off
static const Screen screens[] = {
    {"loading",         &loading_screen,     NULL,            false, false},
    {"menu",            &main_menu,          backdrop_title,  false, false},
    {"settings",        &settings_menu,      backdrop_frozen, false, false},
    {"settings_aspect", &aspect_menu,        backdrop_frozen, false, false},
    {"story_select",    &story_menu,         backdrop_title,  false, false},
    {"pilot_name",      &pilot_name_dialog,  backdrop_title,  false, false},
    {"intro",           &intro_screen,       backdrop_title,  false, false},
    {"load",            &load_browser,       backdrop_frozen, false, false},
    {"game",            &space_screen,       backdrop_world,  true,  true},
    {"select_location", &landing_dialog,     backdrop_frozen, true,  false},
    {"station",         &location_screen,    backdrop_world,  true,  true},
    {"moon",            &location_screen,    backdrop_world,  true,  true},
    {"exit_menu",       &exit_dialog,        backdrop_frozen, false, false},
    {"possessions",     &possessions_report, backdrop_frozen, false, false},
    {"missions",        &missions_report,    backdrop_frozen, false, false},
    {"star_map",        &star_map,           backdrop_frozen, false, false},
    {"shop",            &shop_screen,        backdrop_frozen, true,  false},
    {"boarding",        &boarding_menu,      backdrop_frozen, true,  false},
    {"fleet",           &fleet_menu,         backdrop_frozen, false, false},
    {"logbook",         &logbook,            backdrop_frozen, false, false},
    {"company",         &company_page,       backdrop_frozen, false, false},
    {"jettison",        &jettison_menu,      backdrop_frozen, false, false},
    {"directory",       &directory_dialog,   backdrop_frozen, false, false},
    {"customs",         &customs_dialog,     backdrop_frozen, true,  false},
    {"incident",        &incident_dialog,    backdrop_frozen, false, false},
    {"workshop",        &workshop_menu,      backdrop_frozen, false, false},
    {"gallery",         &gallery_screen,     backdrop_frozen, false, false},
    {"editor",          &editor_screen,      editor_backdrop, false, false},
    {"reword",          &reword_dialog,      backdrop_frozen, false, false},
    {"addons",          &addons_menu,        backdrop_frozen, false, false},
    {"pause",           &pause_menu,         backdrop_frozen, false, false},
    {"save",            &save_browser,       backdrop_frozen, false, false},
    {"help",            &help_page,          backdrop_frozen, false, false},
    {"history",         &history_report,     backdrop_frozen, false, false},
    {"ending",          &ending_screen,      backdrop_title,  true,  false},
};
// clang-format on

static const Screen *screen_named(const char *name) {
    for (const Screen *screen = screens; screen < screens + COUNT_OF(screens); screen++)
        if (text_equal(screen->name, name)) return screen;
    abort(); // a screen asked for one that is not in the table
}

// One pass over the current screen's widgets. Only the last of a frame has a backdrop, and may
// paint.
static void lay_out(App *app, const InputEvent *event, bool whole, bool painting) {
    const Screen *screen = screen_named(app->current_screen);
    if (app->input.pictures_lost) canvas_forget(&app->canvas);
    app->input.pictures_lost = false;
    ui_aim(&app->ui, event);
    ui_fit(&app->ui, app->settings.ui_scale / 100.0);
    canvas_begin(&app->canvas, app->settings.aa_mode, painting);
    if (whole) ui_place_notices(&app->ui);
    if (whole && screen->backdrop) screen->backdrop(app);
    const RunningSpan lap = stopwatch_start(whole ? &app->stopwatch : NULL, "render.hud");
    ui_begin(&app->ui);
    if (leaving_has_dialog(&app->leaving)) {
        leaving_dialog_widgets(app);
    } else {
        screen->hooks->widgets(app);
        if (screen->simulates) workshop_overlay(app);
        anywhere_keys(app, screen->simulates);
    }
    overlays_widgets(&app->ui);
    ui_end(&app->ui);
    stopwatch_stop(lap);
    app->input.in_menu = !screen->simulates || app->ui.top != LAYER_SCREEN;
}

static void leave_screen(App *app) {
    const ScreenHooks *hooks = screen_named(app->current_screen)->hooks;
    if (hooks->exit) hooks->exit(app);
    arena_reset(&app->screen_arena);
    app->screen_theme = THEME_NONE;
}

static void show_notice(App *app, const Notice *notice) {
    const char *text = notice_text(ui_arena(&app->ui), app->session.world, notice);
    ui_notice(&app->ui, notice_has_title(notice) ? app_words(app, text) : text);
    app_log(app, "notice", text);
}

static void take_world_events(App *app) {
    World *world = app->session.world;
    if (!world) return;
    EACH (const Event, event, world->events) {
        if (event->kind == EVENT_NOTICE) show_notice(app, &event->notice);
        view_take_event(&app->session.view, world, event, !app->window.headless);
    }
    world->events.count = 0;
}

// Goes to the screen that was asked for, or that the world now calls for. Returns whether it did.
static bool switch_screen(App *app) {
    const bool asked = app->screen_stack.next != NULL;
    const Screen *next = screen_named(text_or(app->screen_stack.next, app->current_screen));
    if (next->shows_world) next = screen_named(app_world_screen(app));
    app->screen_stack.next = NULL;
    if (!asked && text_equal(next->name, app->current_screen)) return false;

    saving_paint_thumbnail(app);
    leave_screen(app);
    app->current_screen = next->name;
    app_log(app, "screen", next->name);
    app->screen_state = arena_alloc(&app->screen_arena, next->hooks->state_size);
    app->canvas.still_is_fresh = false;
    input_let_go(&app->input);
    ui_reset_focus(&app->ui);
    ui_drop_refusal(&app->ui);
    if (!app->input.in_menu && !next->simulates) ui_drop_old_notices(&app->ui);
    if (next->hooks->enter) next->hooks->enter(app);
    return true;
}

// After anything that may have changed what is on screen. The second pass sees what the first
// learnt, such as which layer is on top and how far a list scrolls.
static void catch_up(App *app) {
    leaving_proceed(app);
    do editing_proceed(app);
    while (switch_screen(app) && app->session.editing.pending);
    localising_refresh(app);
    lay_out(app, NULL, false, false);
    lay_out(app, NULL, false, false);
}

// Phase 1: the screen turns input into commands, and may ask for another screen.
static void handle_input(App *app) {
    life_cycle_begin_frame(app);
    recorder_frame(&app->recorder, app->frame_seconds, window_frame_size(&app->window));
    input_begin_frame(&app->input, app->frame_seconds);
    app->ui.swallows_text = false;
    if (reload_step(app) || switch_screen(app) || localising_refresh(app) || !app->frames)
        catch_up(app);
    for (InputEvent event; !app->quitting && input_poll(&app->input, &app->window, &event);) {
        recorder_event(&app->recorder, &event, &app->input, window_frame_size(&app->window));
        if (!event.kind) continue;
        life_cycle_take_event(app, &event);
        lay_out(app, &event, false, false);
        catch_up(app);
    }
    const ScreenHooks *hooks = screen_named(app->current_screen)->hooks;
    if (hooks->input && !app->quitting) hooks->input(app);
    if (switch_screen(app)) catch_up(app);
    reload_follow(app);
}

// Phase 2: whole steps of 1/60 s, until one lands the ship or ends the story.
static void simulate(App *app, FrameRequest request) {
    World *world = app->session.world;
    const bool time_passes =
        !app->input.in_menu && !app->session.is_new && !life_cycle_is_held(app) && !app->quitting;
    if (time_passes) {
        int steps = request.counted
                        ? request.steps
                        : clock_steps(&app->clock, request.seconds) * session_pace(&app->session);
        while (steps > 0 && step_world(world, &app->stopwatch)) steps--;
        app->session.view.blend = app->clock.owed;
    }
    app->session.is_new = false;
    app->session.view.framing.calm = app->settings.less_motion;
    sound_mix(app, time_passes);
    take_world_events(app);
    if (time_passes && switch_screen(app)) catch_up(app);
    if (world) autosave_follow(app, request.seconds);
    if (world) view_update(&app->session.view, world, request.seconds);
    ui_age_notices(&app->ui, request.seconds);
    app->canvas.time += request.seconds;
}

// Phase 3: the backdrop, the widgets, and what goes over any screen.
static void render(App *app, FrameRequest request) {
    const Screen *screen = screen_named(app->current_screen);
    const bool has_settled =
        !screen->simulates || (app->session.view.light >= 1 && !app->session.view.transition);
    if (has_settled && saving_paint_thumbnail(app)) catch_up(app);
    lay_out(app, NULL, true,
            request.screenshot || app->screenshot_asked ||
                life_cycle_wants_paint(app, screen->hooks, screen->simulates));
    if (app->screenshot_asked) anywhere_take_screenshot(app);
    workshop_error_banner(app);
    ui_draw_notices(&app->ui);
    if (app->show_frame_times) frame_times_draw(app);
    if (request.screenshot)
        *request.complaint = canvas_screenshot(&app->canvas, request.screenshot);
    canvas_end(&app->canvas);
}

void run_frame(App *app, FrameRequest request) {
    if (request.screenshot) {
        render(app, request);
        return;
    }
    Stopwatch *stopwatch = &app->stopwatch;
    app->frame_seconds = request.seconds;
    const RunningSpan frame = stopwatch_start(stopwatch, "frame");
    RunningSpan lap = stopwatch_start(stopwatch, "input");
    handle_input(app);
    stopwatch_stop(lap);
    lap = stopwatch_start(stopwatch, "sim");
    simulate(app, request);
    stopwatch_stop(lap);
    lap = stopwatch_start(stopwatch, "render");
    render(app, request);
    stopwatch_stop(lap);
    stopwatch_stop(frame);
    stopwatch_next_frame(stopwatch);
    app->frames++;
}

// A run is start, then tick until it says to stop, and then stop. None of the three waits, so any
// loop can drive them.
static bool start(App *app) {
    app->current_screen = "loading";
    return app_start(app);
}

static bool tick(App *app, double seconds) {
    run_frame(app, (FrameRequest){.seconds = seconds});
    fflush(stderr); // Windows buffers it
    // With neither a display nor a script there is nobody to play, so starting up is all.
    const bool has_nobody = app->window.headless && app->frames > 1;
    return !app->quitting && !has_nobody;
}

static void stop(App *app) {
    saving_paint_thumbnail(app);
    leave_screen(app);
    app_stop(app);
}

static ExitStatus play(App *app, Script *script) {
    ExitStatus status = start(app) ? EXIT_FINE : EXIT_WRONG;
    if (status == EXIT_FINE && app->options.script)
        status = script_play(script, app, run_frame);
    else if (status == EXIT_FINE)
        loop_run(app, tick);
    stop(app);
    return status == EXIT_FINE ? app->status : status;
}

static ExitStatus wrong_usage(const char *complaint) {
    fprintf(stderr, "farhaul: error: %s\nTry \"farhaul --help\".\n", complaint);
    return EXIT_USAGE;
}

// A script's own options go first, so that the command line wins.
static ExitStatus read_options(App *app, Script *script, Texts words) {
    Options *options = &app->options;
    const char *complaint = options_read(&app->arena, options, words);
    if (!complaint && options->script && options->subcommand == SUBCOMMAND_PLAY) {
        Texts scripted = {0};
        if (!script_open(script, options->script, &app->arena, &scripted)) return EXIT_WRONG;
        *options = (Options){0};
        complaint = options_read(&app->arena, options, scripted);
        if (complaint)
            return script_fail(script, "valid options, found: %s", complaint) ? EXIT_FINE
                                                                              : EXIT_WRONG;
        complaint = options_read(&app->arena, options, words);
    }
    if (!complaint) complaint = options_check(options);
    return complaint ? wrong_usage(complaint) : EXIT_FINE;
}

static ExitStatus run_task(App *app, Script *script) {
    const Options *options = &app->options;
    if (options->subcommand == SUBCOMMAND_HELP) fputs(options_help(&app->arena), stdout);
    if (options->subcommand == SUBCOMMAND_VERSION) puts("farhaul " FARHAUL_VERSION);
    if (options->subcommand == SUBCOMMAND_REFERENCE) reference_print(stdout);
    if (options->subcommand >= SUBCOMMAND_REFERENCE) return EXIT_FINE;
    const char *complaint = paths_find(&app->arena, options, &app->paths);
    if (complaint) {
        app_fail(app, complaint);
        return app->status;
    }
    const Library *library = &app->paths.library;
    switch (options->subcommand) {
    case SUBCOMMAND_CHECK: return check_stories(library, options->stories, options->strict);
    case SUBCOMMAND_SOLVE: return solve_story(options, library, run_frame);
    case SUBCOMMAND_GRAPH: return graph_story(library, options);
    case SUBCOMMAND_PACK: return pack_story(options, &app->paths);
    case SUBCOMMAND_NEW: return start_story(library, options->stories.items[0], options->extends);
    case SUBCOMMAND_TRANSLATE: return translate(options, &app->paths);
    case SUBCOMMAND_SCHEMA: return write_schemas(options->stories.items[0]);
    default: return play(app, script);
    }
}

int main(int argc, char **argv) {
    static App app;
    system_begin();
    Script script = {0};
    Texts words = {0};
    for (int i = 1; i < argc; i++) *LIST_PUSH(&app.arena, words) = argv[i];
    ExitStatus status = read_options(&app, &script, words);
    if (status == EXIT_FINE) status = run_task(&app, &script);
    script_close(&script);
    arena_free(&app.arena);
    return (int)status;
}
