#include "battery.h"

static int next_digit(int *number, int base) {
    const int digit = *number % base;
    *number /= base;
    return digit;
}

Trial battery_trial(int nth) {
    static const double thrusts[] = {0.07, 0.15, 0.26, 0.4}, speeds[] = {1.6, 2.9, 4.2, 5.5};
    static const double turns[] = {0.8, 2.5, 5, 9}, distances[] = {150, 700, 3000};
    Trial trial = {.berth = {{0, 0}, 35}};
    trial.stats.max_thrust = thrusts[next_digit(&nth, 4)];
    trial.stats.max_velocity = speeds[next_digit(&nth, 4)];
    trial.stats.rotation_speed = turns[next_digit(&nth, 4)];
    const double speed = next_digit(&nth, 2) * trial.stats.max_velocity;
    trial.start.heading = 22.5 * next_digit(&nth, 16);
    trial.start.velocity = vec_scale(vec_from_heading(trial.start.heading), speed);
    trial.start.at = vec(0, distances[nth]);
    return trial;
}

Flown battery_fly(Trial trial) {
    Motion motion = trial.start;
    Course course = {0};
    Flown flown = {0};
    for (double turned = 0; !autopilot_has_arrived(&motion, trial.berth); flown.steps++) {
        if (flown.steps == 36000) return (Flown){-1, flown.winding};
        const double bearing = vec_heading(motion.at);
        motion_step(&motion, &trial.stats,
                    autopilot_to_berth(&course, &motion, &trial.stats, trial.berth));
        // Crossing the berth itself swings the bearing, but is no orbit.
        if (vec_length(motion.at) > trial.berth.radius)
            turned += heading_turn(bearing, vec_heading(motion.at));
        flown.winding = fmax(flown.winding, fabs(turned));
    }
    return flown;
}
