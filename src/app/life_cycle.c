#include "app/life_cycle.h"

#include "app/saving.h"
#include "app/transfer.h"
#include "base/language.h"
#include "draw/scenes/title.h"
#include "platform/signals.h"

// Finding gamepads can take a while, so it waits until there is something on the screen.
enum { DEVICES_FRAME = 3, LOW_BATTERY_PERCENT = 5 };
// In seconds.
static const double BATTERY_INTERVAL = 60, IDLE_AFTER = 0.6, EASY_INTERVAL = 0.032,
                    STILL_INTERVAL = 0.49;

// SDL starts one part at a time, so the sound's thread begins only after the gamepads are found.
// A script has no use for them, and must not miss its first sounds.
static void open_devices(App *app) {
    const bool is_scripted = app->options.script != NULL;
    if (app->frames != (is_scripted ? 0 : DEVICES_FRAME)) return;
    emblem_set_window_icon(&app->window);
    if (!is_scripted) SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    audio_open(&app->audio);
    if (is_scripted) audio_await(&app->audio);
}

static void watch_battery(App *app) {
    LifeCycle *life_cycle = &app->life_cycle;
    if (app->canvas.time < life_cycle->battery_checked_at + BATTERY_INTERVAL) return;
    life_cycle->battery_checked_at = app->canvas.time;
    int percent = -1;
    const bool is_low = SDL_GetPowerInfo(NULL, &percent) == SDL_POWERSTATE_ON_BATTERY &&
                        percent >= 0 && percent <= LOW_BATTERY_PERCENT;
    if (is_low && !life_cycle->battery_is_low) input_send_system(SYSTEM_LOW_BATTERY);
    life_cycle->battery_is_low = is_low;
}

void life_cycle_begin_frame(App *app) {
    if (signals_ask_to_stop()) input_send_system(SYSTEM_QUIT);
    if (app->window.headless) return;
    if (app->window.page) app->settings.fullscreen = app->window.page->is_fullscreen();
    saving_follow(app);
    open_devices(app);
    if (!app->options.script) watch_battery(app);
}

static void take_system_event(App *app, SystemEvent event) {
    LifeCycle *life_cycle = &app->life_cycle;
    if (event != SYSTEM_EXPOSED) app_log(app, "system", system_event_names[event]);
    if (event == SYSTEM_SUSPEND || event == SYSTEM_LOW_BATTERY) autosave_now(app, NULL);
    switch (event) {
    case SYSTEM_FOCUS_LOST: life_cycle->in_background = true; break;
    case SYSTEM_FOCUS_GAINED: life_cycle->in_background = false; break;
    case SYSTEM_SUSPEND: life_cycle->asleep = true; break;
    case SYSTEM_RESUME: life_cycle->asleep = false; break;
    case SYSTEM_QUIT: leaving_program(app); break;
    case SYSTEM_LOW_BATTERY: ui_notice(&app->ui, TR("The battery is low.")); break;
    case SYSTEM_PAD_ADDED: ui_notice(&app->ui, TR("Gamepad connected.")); break;
    case SYSTEM_PAD_REMOVED:
        ui_notice(&app->ui, TR("Gamepad disconnected."));
        if (hints_are_for_pad() && !app->input.in_menu) input_relay(&app->input, ACTION_PAUSE);
        hints_show_keys();
        break;
    case SYSTEM_EXPOSED:
    case SYSTEM_EVENT_COUNT: break;
    }
}

void life_cycle_take_event(App *app, const InputEvent *event) {
    app->life_cycle.stirred_at = app->canvas.time;
    SDL_ShowCursor(app->input.pointer_in_use || !hints_are_for_pad());
    if (event->kind == INPUT_KEY || event->kind == INPUT_CLICK || event->kind == INPUT_BUTTON ||
        event->kind == INPUT_FINGER) {
        app->life_cycle.in_background = false; // whatever the window manager has said
        view_skip_transition(&app->session.view);
    }
    if (event->kind == INPUT_FILE)
        transfer_import(app, path_from_user(ui_arena(&app->ui), app->input.dropped));
    // A script plays the same whether or not its window has the focus.
    const bool is_intruding = app->options.script && event->source.type == SDL_WINDOWEVENT &&
                              event->source.window.windowID != MADE_UP_WINDOW;
    if (event->kind == INPUT_SYSTEM && !is_intruding) take_system_event(app, event->system);
}

bool life_cycle_is_held(const App *app) {
    return app->life_cycle.asleep ||
           (app->life_cycle.in_background && app->settings.background == BACKGROUND_PAUSE);
}

bool life_cycle_wants_paint(App *app, const ScreenHooks *hooks, bool simulates) {
    LifeCycle *life_cycle = &app->life_cycle;
    const double now = app->canvas.time;
    const bool is_still = life_cycle_is_held(app) || (hooks->is_still && app->session.world);
    const bool is_busy = now < life_cycle->stirred_at + IDLE_AFTER || app->canvas.is_unfinished ||
                         app->show_frame_times || (simulates && !is_still);
    if (app->window.headless ||
        (!is_busy && now < life_cycle->painted_at + (is_still ? STILL_INTERVAL : EASY_INTERVAL)))
        return false;
    life_cycle->painted_at = now;
    return true;
}
