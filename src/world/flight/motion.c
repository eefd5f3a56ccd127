#include "world/flight/motion.h"

void motion_step(Motion *motion, const ShipStats *stats, Controls controls) {
    motion->heading = heading_wrap(motion->heading + controls.turn * stats->rotation_speed);
    if (controls.thrust > 0)
        motion->velocity = vec_along(motion->velocity, vec_from_heading(motion->heading),
                                     controls.thrust * stats->max_thrust);
    motion->velocity = vec_limit(motion->velocity, stats->max_velocity);
    motion->at = vec_add(motion->at, motion->velocity);
}

Controls motion_aim(const Motion *motion, const ShipStats *stats, double heading, double thrust) {
    const double steps = heading_turn(motion->heading, heading) / stats->rotation_speed;
    return (Controls){clamp(steps, -1, 1), fabs(steps) <= 1 ? clamp(thrust, 0, 1) : 0};
}

double motion_retrograde(const Motion *motion) {
    return vec_heading(vec_scale(motion->velocity, -1));
}
