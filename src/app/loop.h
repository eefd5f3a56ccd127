// Drives a run's frames. A desktop waits for each in turn. A browser calls for them, and so there
// this never returns.
#pragma once

#include "app/app.h"

// `seconds` have passed since the last. Returns whether there is to be another.
typedef bool Tick(App *app, double seconds);

void loop_run(App *app, Tick *tick);
