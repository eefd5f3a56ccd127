// Turns the time that frames take into whole steps, and keeps frames from running too fast.
#pragma once

#include "platform/window.h"

// Zero it to start.
typedef struct {
    double owed;       // the part of a step that has passed but not been run, 0 to 1
    double last_frame; // when it began, in seconds

    double rate; // frames a second, smoothed
} Clock;

// How many steps a frame of that length runs. A hitch is forgotten rather than caught up.
int clock_steps(Clock *clock, double seconds);
typedef struct {
    double period; // seconds that a frame should last
    bool vsync;
} FramePace;

double clock_due(const Clock *clock, FramePace pace);
// Returns how long the last frame took. Its rate is in whole hundredths of a hertz, which a
// recording can write exactly.
double clock_begin_frame(Clock *clock, FramePace pace, double now);
bool clock_is_due(const Clock *clock, const Window *window);
double clock_begin_now(Clock *clock, const Window *window);
// Sleeps until the next frame is due, and begins it.
double clock_wait(Clock *clock, const Window *window);
