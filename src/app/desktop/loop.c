#include "app/loop.h"

void loop_run(App *app, Tick *tick) {
    while (tick(app, clock_wait(&app->clock, &app->window))) continue;
}
