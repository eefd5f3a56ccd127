#include "app/web/loop.h"

#include <emscripten.h>

static struct {
    App *app;
    Tick *tick;
} running;

EMSCRIPTEN_KEEPALIVE void game_set_hidden(bool is_hidden);

static void run_tick(void) {
    App *app = running.app;
    if (app->quitting || !running.tick(app, clock_begin_now(&app->clock, &app->window)))
        emscripten_cancel_main_loop();
}

static void on_animation_frame(void) {
    if (clock_is_due(&running.app->clock, &running.app->window)) run_tick();
}

// A hidden page gets no more frames, so the one that saves is run at once.
void game_set_hidden(bool is_hidden) {
    if (!running.app) return;
    input_send_system(is_hidden ? SYSTEM_SUSPEND : SYSTEM_RESUME);
    if (is_hidden) run_tick();
}

const App *loop_app(void) {
    return running.app;
}

void loop_run(App *app, Tick *tick) {
    running.app = app;
    running.tick = tick;
    emscripten_set_main_loop(on_animation_frame, 0, true);
}
