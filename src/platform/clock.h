// Turns the time that frames take into whole steps, and keeps frames from running too fast.
#pragma once

#include "platform/window.h"

// Zero it to start.
typedef struct {
    double owed;       // the part of a step that has passed but not been run, 0 to 1
    double last_frame; // when it began, in seconds
    double next_frame; // when it is due
    double rate;       // frames a second, smoothed
} Clock;

// How many steps a frame of that length runs. A hitch is forgotten rather than caught up.
int clock_steps(Clock *clock, double seconds);
// Waits until the next frame is due, and returns how long the last one took.
double clock_wait(Clock *clock, const Window *window);
