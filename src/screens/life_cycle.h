// The program's dealings with its machine: devices, focus, sleep, the battery, and when to rest.
#pragma once

#include "screens/screens.h"

// Once a frame, before any input is read.
void life_begin_frame(App *app);
// Before the screen sees the event.
void life_take_event(App *app, const InputEvent *event);
// Asleep, or in the background and set to pause there.
bool life_is_held(const App *app);
// A menu that is left alone is painted less often.
bool life_wants_paint(App *app, const ScreenHooks *hooks, bool simulates);
