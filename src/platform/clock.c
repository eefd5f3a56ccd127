#include "platform/clock.h"

#include "world/world.h"

enum { MOST_STEPS = 5 };
static const double LONGEST_FRAME = 0.25;
// A 59.94 Hz display gets one step a frame, and not a lurch every few seconds.
static const double SNAP = 0.002;

int clock_steps(Clock *clock, double seconds) {
    double steps = fmin(seconds, LONGEST_FRAME) * STEPS_PER_SECOND;
    if (fabs(steps - round(steps)) <= SNAP * round(steps)) steps = round(steps);
    const double whole = floor(clock->owed + steps + 1e-9);
    clock->owed = fmax(0, clock->owed + steps - whole);
    return (int)fmin(whole, MOST_STEPS);
}

static double now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

double clock_wait(Clock *clock, const Window *window) {
    const double period = window_frame_seconds(window);
    // Vsync is only a request. If it is honoured this never sleeps; if not, it still sets a cap.
    const double due = window->vsync ? clock->last_frame + period * 0.75 : clock->next_frame;
    const double early = due - now();
    if (early > 0) SDL_Delay((Uint32)lround(early * 1000));
    const double begins = now(),
                 seconds = clock->last_frame > 0 ? begins - clock->last_frame : period;
    clock->next_frame = fmax(clock->next_frame + period, begins);
    clock->last_frame = begins;
    clock->rate = 1 / lerp(clock->rate > 0 ? 1 / clock->rate : period, seconds, 0.03);
    return seconds;
}
