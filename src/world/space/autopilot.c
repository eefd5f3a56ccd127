#include "world/space/autopilot.h"

static const double CREEP_SPEED = LANDING_SPEED * 0.97, STILL = 1e-6;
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
    DockingZone berth;
    Course best;
    double best_steps;
} Search;

bool autopilot_has_arrived(const Motion *motion, DockingZone berth) {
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

static void consider(Search *search, const Motion *after, double elapsed, Course course) {
    const double steps = elapsed + steps_to_arrive(search, after);
    if (steps >= search->best_steps) return;
    search->best = course;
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

// Flies the turn that starts a course, up to the step that would end on its heading.
static double fly_turn(Motion *motion, const ShipStats *stats, Course course) {
    const double turn = heading_turn(motion->heading, course.heading);
    const double turning = fmax(0, ceil(fabs(turn) / stats->rotation_speed) - 1);
    const double coasting =
        clamp(floor((fabs(turn) - course.lead) / stats->rotation_speed), 0, turning);
    motion->at = vec_along(motion->at, motion->velocity, coasting);
    motion->heading += copysign(coasting * stats->rotation_speed, turn);
    for (int step = 0; step < turning - coasting; step++)
        motion_step(motion, stats, (Controls){copysign(1, turn), 1});
    motion->heading = heading_wrap(course.heading);
    return turning;
}

// Whether even a straight dash at top speed could beat the best so far.
static bool could_improve(const Search *search, const Motion *motion, double elapsed) {
    const double left = vec_distance(motion->at, search->berth.at) - search->berth.radius;
    return elapsed + left / search->stats->max_velocity < search->best_steps;
}

static void try_course(Search *search, Motion motion, Course course) {
    const ShipStats *stats = search->stats;
    const double turning = fly_turn(&motion, stats, course);
    const Vec2 push = vec_scale(vec_from_heading(course.heading), stats->max_thrust);
    const double longest = fmin(LONGEST_BURN, 4 * stats->max_velocity / stats->max_thrust + 1);
    for (int burn = 1; burn <= longest && could_improve(search, &motion, turning + burn); burn++) {
        const Motion next = burned(motion, stats, push, 1);
        course.burn = burn;
        consider(search, &next, turning + burn, course);
        // A far berth is narrower than one step's swing, so try the part of a step that aims true.
        const double before = aim_error(&motion, search->berth.at),
                     after = aim_error(&next, search->berth.at);
        if (before * after < 0) {
            const double share = before / (before - after);
            const Motion between = burned(motion, stats, push, share);
            course.burn = burn - 1 + share;
            consider(search, &between, turning + burn, course);
        }
        motion = next;
    }
}

// Tries headings on both sides of one, at that spacing.
static void try_fan(Search *search, const Motion *motion, Course middle, double spacing,
                    int each_side) {
    // Outward from the middle, where the best usually is, so that the rest can be cut short.
    for (int i = 0; i <= 2 * each_side; i++) {
        const int offset = i % 2 ? (i + 1) / 2 : -i / 2;
        try_course(search, *motion,
                   (Course){true, middle.heading + offset * spacing, .lead = middle.lead});
    }
}

static Search search_from(const Motion *motion, const ShipStats *stats, DockingZone berth);

// Stopping and starting afresh always works, so it is the plan to beat.
static void try_stopping(Search *search, Motion motion) {
    const ShipStats *stats = search->stats;
    const double speed = vec_length(motion.velocity);
    search->best = (Course){true, motion_retrograde(&motion), .burn = speed / stats->max_thrust};
    const double turning = fly_turn(&motion, stats, search->best);
    const Motion stopped = {vec_along(motion.at, motion.velocity, search->best.burn / 2),
                            .heading = motion.heading};
    search->best_steps =
        turning + search->best.burn + search_from(&stopped, stats, search->berth).best_steps;
}

static Search search_from(const Motion *motion, const ShipStats *stats, DockingZone berth) {
    static const double leads[] = {0, 80};
    const double bearing = vec_heading(vec_sub(berth.at, motion->at));
    Search search = {
        stats, berth, {true, bearing, .burn = CREEP_SPEED / stats->max_thrust}, INFINITY};
    if (vec_length(motion->velocity) > STILL) try_stopping(&search, *motion);
    consider(&search, motion, 0, (Course){true, .heading = motion->heading});
    for (int i = 0; i < COUNT_OF(leads); i++)
        try_fan(&search, motion, (Course){.heading = bearing, .lead = leads[i]}, 6, 30);
    try_fan(&search, motion, search.best, 0.75, 7);
    return search;
}

Controls autopilot_to_berth(Course *course, const Motion *motion, const ShipStats *stats,
                            DockingZone berth) {
    const Chord chord = chord_through(motion, berth.at, berth.radius * BRAKE_SHARE);
    const double speed = vec_length(motion->velocity);
    // A plan counts on the ship keeping to its top speed, so it waits out an afterburner's run.
    if (speed > stats->max_velocity + STILL) return (Controls){0};
    if (!course->planned || (course->burn <= 0 && (!chord.hits || speed <= STILL)))
        *course = search_from(motion, stats, berth).best;
    if (course->burn > 0) {
        Controls controls = motion_aim(motion, stats, course->heading, course->burn);
        course->burn -= controls.thrust;
        const double off = fabs(heading_turn(motion->heading, course->heading));
        if (off > stats->rotation_speed && off - stats->rotation_speed < course->lead)
            controls.thrust = 1;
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
