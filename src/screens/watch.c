#include "screens/watch.h"

bool watch_step(App *app) {
    (void)app;
    return false;
}

void watch_draw(App *app) {
    (void)app;
}

void watch_stop(App *app) {
    (void)app;
}
