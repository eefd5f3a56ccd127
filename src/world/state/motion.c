#include "world/state/motion.h"

static const double BLEED = 0.985, AFTERBURNER_KICK = 2.5;

void motion_step(Motion *motion, const ShipStats *stats, Controls controls) {
    const double boost = controls.boost ? stats->afterburner : 0;
    const double thrust = boost > 0 ? 1 + AFTERBURNER_KICK * boost : controls.thrust;
    const double top =
        fmax(stats->max_velocity * (1 + boost), vec_length(motion->velocity) * BLEED);
    if (controls.turn != 0)
        motion->heading = heading_wrap(motion->heading + controls.turn * stats->rotation_speed);
    if (thrust > 0)
        motion->velocity = vec_along(motion->velocity, vec_from_heading(motion->heading),
                                     thrust * stats->max_thrust);
    motion->velocity = vec_limit(motion->velocity, top);
    motion->at = vec_add(motion->at, motion->velocity);
}

Controls motion_aim(const Motion *motion, const ShipStats *stats, double heading, double thrust) {
    const double steps = heading_turn(motion->heading, heading) / stats->rotation_speed;
    return (Controls){clamp(steps, -1, 1), fabs(steps) <= 1 ? clamp(thrust, 0, 1) : 0};
}

double motion_retrograde(const Motion *motion) {
    return vec_heading(vec_scale(motion->velocity, -1));
}
