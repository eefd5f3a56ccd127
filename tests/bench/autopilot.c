// Times the autopilot's battery against a bound that no pilot could beat: the fewest steps that
// pass three tests, each of which every real flight must pass.
//
// 1. Along each of 16 axes, speed grows only as fast as the nose can swing round and the engine
//    push, and must fall to landing speed by the end. The ship must still reach the berth.
// 2. A ship that starts at speed must turn its nose past a right angle before it can shed any.
// 3. At the peak of its speed the nose is square to the path, so thrust tapers on both sides.
#include <stdio.h>

#include "battery.h"

enum { AXES = 16, LONGEST = 4000 };

typedef struct {
    double needed;
    double speed[LONGEST], covered[LONGEST]; // the most that each can be after so many steps
} Axis;

static void fill_axis(Axis *axis, const Trial *trial, double heading) {
    const ShipStats *stats = &trial->stats;
    const Vec2 along = vec_from_heading(heading);
    const double off = fabs(heading_turn(trial->start.heading, heading));
    axis->needed = vec_dot(vec_sub(trial->berth.at, trial->start.at), along) - trial->berth.radius;
    axis->speed[0] = vec_dot(trial->start.velocity, along);
    axis->covered[0] = 0;
    for (int step = 1; step < LONGEST; step++) {
        const double still_off = fmax(0, off - step * stats->rotation_speed);
        double speed = axis->speed[step - 1] + (still_off >= 90 ? 0
                                                : still_off > 0 ? cos(radians(still_off))
                                                                : 1) *
                                                   stats->max_thrust;
        // Thrust at top speed is scaled back as a whole, which can also slow a ship that is
        // receding.
        if (speed < 0) speed *= stats->max_velocity / (stats->max_velocity + stats->max_thrust);
        axis->speed[step] = fmin(speed, stats->max_velocity);
        axis->covered[step] = axis->covered[step - 1] + axis->speed[step];
    }
}

static bool axis_allows(const Axis *axis, const Trial *trial, int steps) {
    double covered = axis->covered[steps];
    for (int step = steps; step > 0; step--) {
        const double excess =
            axis->speed[step] - (LANDING_SPEED + (steps - step) * trial->stats.max_thrust);
        if (excess <= 0) break;
        covered -= excess;
    }
    return covered >= axis->needed && axis->speed[steps] > -LANDING_SPEED;
}

// Thrust slows a ship only once its nose is more than a right angle from its path, and it starts on
// it.
static int steps_to_shed_speed(const Trial *trial) {
    int steps = 0;
    for (double speed = vec_length(trial->start.velocity); speed >= LANDING_SPEED;)
        speed += trial->stats.max_thrust *
                 fmin(0, cos(radians(fmin(180, ++steps * trial->stats.rotation_speed))));
    return steps;
}

// Whether a ship whose speed peaks at that step could cover the distance, in any direction.
static bool peak_allows(const Trial *trial, const double *swung, int peak, int steps) {
    const double start = vec_length(trial->start.velocity);
    const double top = fmin(trial->stats.max_velocity,
                            fmin(start + swung[peak + 1], LANDING_SPEED + swung[steps - peak + 1]));
    double covered = 0;
    for (int step = 1; step <= steps; step++)
        covered += fmin(top, step <= peak ? start + swung[peak + 1] - swung[peak - step]
                                          : LANDING_SPEED + swung[steps - peak + 1] -
                                                swung[step - peak - 1]);
    return top >= start - 1e-9 && covered >= vec_length(trial->start.at) - trial->berth.radius;
}

static bool flip_allows(const Trial *trial, const double *swung, int steps) {
    for (int peak = steps; peak >= 0; peak--)
        if (peak_allows(trial, swung, peak, steps)) return true;
    return steps * LANDING_SPEED >= vec_length(trial->start.at) - trial->berth.radius;
}

static int lower_bound(const Trial *trial) {
    static Axis axes[AXES];
    for (int i = 0; i < AXES; i++) fill_axis(&axes[i], trial, 360.0 * i / AXES);
    // The most that speed can change within so many steps of the nose being square to the path.
    static double swung[LONGEST + 1];
    for (int i = 1; i <= LONGEST; i++)
        swung[i] = swung[i - 1] + trial->stats.max_thrust *
                                      sin(radians(fmin(90, i * trial->stats.rotation_speed)));
    for (int steps = steps_to_shed_speed(trial); steps < LONGEST; steps++) {
        int allowed = 0;
        while (allowed < AXES && axis_allows(&axes[allowed], trial, steps)) allowed++;
        if (allowed == AXES && flip_allows(trial, swung, steps)) return steps;
    }
    return LONGEST;
}

int main(void) {
    double seconds = 0, bound_seconds = 0, ratios = 0, best = INFINITY, worst = 0, longest = 0,
           winding = 0;
    Trial hardest = {0};
    for (int i = 0; i < TRIAL_COUNT; i++) {
        const Trial trial = battery_trial(i);
        const Flown flown = battery_fly(trial);
        if (flown.steps < 0) return printf("trial %d never docked\n", i), 1;
        const double bound = lower_bound(&trial), ratio = flown.steps / bound;
        seconds += flown.steps / 60.0;
        bound_seconds += bound / 60;
        ratios += ratio;
        if (ratio > worst) hardest = trial;
        best = fmin(best, ratio);
        worst = fmax(worst, ratio);
        longest = fmax(longest, flown.steps / 60.0);
        winding = fmax(winding, flown.winding);
    }
    printf("autopilot: %d trials, all docked; at most %.0f degrees around the berth\n", TRIAL_COUNT,
           winding);
    printf("  time: mean %.2f s (bound %.2f s), longest %.1f s\n", seconds / TRIAL_COUNT,
           bound_seconds / TRIAL_COUNT, longest);
    printf("  time over bound: mean %.3f, best %.3f, worst %.2f\n", ratios / TRIAL_COUNT, best,
           worst);
    printf("  the worst: thrust %g, top speed %g, turn %g, %g away, heading %g at speed %g\n",
           hardest.stats.max_thrust, hardest.stats.max_velocity, hardest.stats.rotation_speed,
           hardest.start.at.y, hardest.start.heading, vec_length(hardest.start.velocity));
    return best < 1; // then the bound would be no bound
}
