#include "world/flight/autopilot.h"

static const double CREEP_SPEED = LANDING_SPEED * 0.97;
// A plan aims inside the berth's edge, which leaves room for rounding to whole steps.
static const double AIM_SHARE = 0.9, BRAKE_SHARE = 0.99;
enum { LONGEST_BURN = 900 };

// How a straight run meets a berth: the distances to its near and far sides.
typedef struct {
    bool hits;
    double near, far;
} Chord;

typedef struct {
    const ShipStats *stats;
    Berth berth;
    Course best;
    double best_steps;
} Search;

bool autopilot_has_arrived(const Motion *motion, Berth berth) {
    return vec_distance(motion->at, berth.at) < berth.radius &&
           vec_length(motion->velocity) < LANDING_SPEED;
}

static Chord chord_through(const Motion *motion, Vec2 center, double radius) {
    const Vec2 direction = vec_unit(motion->velocity), ahead = vec_sub(center, motion->at);
    const double miss = vec_cross(direction, ahead), along = vec_dot(direction, ahead);
    if (fabs(miss) >= radius || vec_dot(direction, direction) < 0.5) return (Chord){0};
    const double half = sqrt(radius * radius - miss * miss);
    return (Chord){along + half > 0, along - half, along + half};
}

static double braking_distance(const ShipStats *stats, double speed) {
    return (speed * speed - CREEP_SPEED * CREEP_SPEED) / (2 * stats->max_thrust);
}

// Steps to flip, coast and brake into the berth from here, or infinity.
static double steps_to_arrive(const Search *search, const Motion *motion) {
    const Chord chord = chord_through(motion, search->berth.at, search->berth.radius * AIM_SHARE);
    if (!chord.hits) return INFINITY;
    const double speed = vec_length(motion->velocity);
    if (speed <= CREEP_SPEED) return fmax(0, chord.near) / speed;
    const double flip = fabs(heading_turn(motion->heading, motion_retrograde(motion))) /
                        search->stats->rotation_speed;
    const double braking = braking_distance(search->stats, speed);
    const double soonest = speed * (flip + 1) + braking;
    if (soonest > chord.far) return INFINITY;
    return (fmax(soonest, chord.near) - braking) / speed +
           (speed - CREEP_SPEED) / search->stats->max_thrust;
}

static void consider(Search *search, const Motion *after, double elapsed, double burn) {
    const double steps = elapsed + steps_to_arrive(search, after);
    if (steps >= search->best_steps) return;
    search->best = (Course){true, after->heading, burn};
    search->best_steps = steps;
}

// motion_step for a ship that is not turning, with its thrust already worked out.
static Motion burned(Motion motion, const ShipStats *stats, Vec2 push, double share) {
    motion.velocity = vec_limit(vec_along(motion.velocity, push, share), stats->max_velocity);
    motion.at = vec_add(motion.at, motion.velocity);
    return motion;
}

static double aim_error(const Motion *motion, Vec2 goal) {
    return vec_cross(motion->velocity, vec_sub(goal, motion->at));
}

static void try_heading(Search *search, Motion motion, double heading) {
    const ShipStats *stats = search->stats;
    const double turning =
        fmax(0, ceil(fabs(heading_turn(motion.heading, heading)) / stats->rotation_speed) - 1);
    const Vec2 push = vec_scale(vec_from_heading(heading), stats->max_thrust);
    const double longest = fmin(LONGEST_BURN, 4 * stats->max_velocity / stats->max_thrust + 1);
    motion.at = vec_along(motion.at, motion.velocity, turning);
    motion.heading = heading_wrap(heading);
    for (int burn = 1; burn <= longest && turning + burn < search->best_steps; burn++) {
        const Motion next = burned(motion, stats, push, 1);
        consider(search, &next, turning + burn, burn);
        // A far berth is narrower than one step's swing, so try the part of a step that aims true.
        const double before = aim_error(&motion, search->berth.at),
                     after = aim_error(&next, search->berth.at);
        if (before * after < 0) {
            const double share = before / (before - after);
            const Motion between = burned(motion, stats, push, share);
            consider(search, &between, turning + burn, burn - 1 + share);
        }
        motion = next;
    }
}

static Course plan(const Motion *motion, const ShipStats *stats, Berth berth) {
    const double speed = vec_length(motion->velocity),
                 bearing = vec_heading(vec_sub(berth.at, motion->at));
    Search search = {stats, berth, .best_steps = INFINITY};
    search.best = speed > 1e-6
                      ? (Course){true, motion_retrograde(motion), speed / stats->max_thrust}
                      : (Course){true, bearing, CREEP_SPEED / stats->max_thrust};
    consider(&search, motion, 0, 0);
    try_heading(&search, *motion, bearing);
    try_heading(&search, *motion, motion->heading);
    for (int offset = 1; offset <= 180; offset += offset < 4 ? 1 : 4) {
        try_heading(&search, *motion, bearing + offset);
        try_heading(&search, *motion, bearing - offset);
    }
    return search.best;
}

Controls autopilot_to_berth(Course *course, const Motion *motion, const ShipStats *stats,
                            Berth berth) {
    const Chord chord = chord_through(motion, berth.at, berth.radius * BRAKE_SHARE);
    const double speed = vec_length(motion->velocity);
    if (!course->planned || (course->burn <= 0 && (!chord.hits || speed < 1e-6)))
        *course = plan(motion, stats, berth);
    if (course->burn > 0) {
        const Controls controls = motion_aim(motion, stats, course->heading, course->burn);
        course->burn -= controls.thrust;
        return controls;
    }
    if (speed < LANDING_SPEED) return (Controls){0};
    const bool brakes = chord.near <= braking_distance(stats, speed) - speed / 2;
    return motion_aim(motion, stats, motion_retrograde(motion),
                      brakes ? (speed - CREEP_SPEED) / stats->max_thrust : 0);
}

Controls autopilot_match(const Motion *motion, const ShipStats *stats, Vec2 velocity) {
    static const double CLOSE_ENOUGH = 0.1, THRUST_CONE = 20;
    const Vec2 change = vec_sub(velocity, motion->velocity);
    if (vec_length(change) < CLOSE_ENOUGH) return (Controls){0};
    Controls controls = motion_aim(motion, stats, vec_heading(change), 0);
    if (fabs(heading_turn(motion->heading, vec_heading(change))) < THRUST_CONE)
        controls.thrust = fmin(1, vec_length(change) / stats->max_thrust);
    return controls;
}

Controls autopilot_alongside(const Motion *motion, const ShipStats *stats, const Motion *other,
                             double gap) {
    const Vec2 ahead = vec_sub(other->at, motion->at);
    const double room = fmax(0, vec_length(ahead) - gap), thrust = stats->max_thrust;
    // The speed from which a flip and then a burn would just use up the room.
    const double flip = 180 / stats->rotation_speed * thrust;
    const double closing = sqrt(flip * flip + 2 * thrust * room) - flip;
    return autopilot_match(
        motion, stats,
        vec_limit(vec_along(other->velocity, vec_unit(ahead), closing), stats->max_velocity));
}
