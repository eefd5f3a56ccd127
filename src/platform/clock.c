#include "platform/clock.h"

#include "world/state/world.h"

enum { MOST_STEPS = 5 };
// In seconds. A gap as long as an absence was a sleep, and no time passes in the game for it.
static const double LONGEST_FRAME = 0.25, ABSENCE = 1, PUNCTUAL = 0.003;
// A 59.94 Hz display gets one step a frame, and not a lurch every few seconds.
static const double SNAP = 0.002;

int clock_steps(Clock *clock, double seconds) {
    double steps = fmin(seconds, LONGEST_FRAME) * STEPS_PER_SECOND;
    if (fabs(steps - round(steps)) <= SNAP * round(steps)) steps = round(steps);
    const double whole = floor(clock->owed + steps + 1e-9);
    clock->owed = fmax(0, clock->owed + steps - whole);
    return (int)fmin(whole, MOST_STEPS);
}

static double time_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

double clock_due(const Clock *clock, FramePace pace) {
    // Vsync is only a request. If it is honoured this is never ahead; if not, it still sets a cap.
    return clock->last_frame + pace.period * (pace.vsync ? 0.75 : 1);
}

double clock_begin_frame(Clock *clock, FramePace pace, double now) {
    // A frame that the game paces itself counts as on the dot, so that waking late does not add up.
    const double due = clock_due(clock, pace);
    const double begins = !pace.vsync && now < due + PUNCTUAL ? due : now;
    const double passed = begins - clock->last_frame;
    const double seconds = passed > ABSENCE ? pace.period : fmax(passed, 1e-3);
    clock->last_frame = begins;
    clock->rate = 1 / lerp(clock->rate > 0 ? 1 / clock->rate : pace.period, seconds, 0.03);
    return 1 / (round(100 / seconds) / 100);
}

static FramePace pace_of(const Window *window) {
    return (FramePace){window_frame_seconds(window), window->vsync};
}

bool clock_is_due(const Clock *clock, const Window *window) {
    return time_now() >= clock_due(clock, pace_of(window));
}

double clock_begin_now(Clock *clock, const Window *window) {
    return clock_begin_frame(clock, pace_of(window), time_now());
}

double clock_wait(Clock *clock, const Window *window) {
    const double early = clock_due(clock, pace_of(window)) - time_now();
    if (early > 0) SDL_Delay((Uint32)lround(early * 1000));
    return clock_begin_now(clock, window);
}
