// The program's dealings with its machine: devices, focus, sleep, the battery, and when to rest.
#pragma once

#include "app/screen_hooks.h"
#include "platform/input.h"

// Times are the canvas's. Zero it to start.
typedef struct {
    bool in_background, asleep, battery_is_low;
    double stirred_at, painted_at, battery_checked_at;
} LifeCycle;

// Once a frame, before any input is read.
void life_cycle_begin_frame(App *app);
// Before the screen sees the event.
void life_cycle_take_event(App *app, const InputEvent *event);
// Asleep, or in the background and set to pause there.
bool life_cycle_is_held(const App *app);
// A menu that is left alone is painted less often.
bool life_cycle_wants_paint(App *app, const ScreenHooks *hooks, bool simulates);
