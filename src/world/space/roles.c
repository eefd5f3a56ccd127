#include "world/space/roles.h"

#include "world/space/autopilot.h"
#include "world/space/handling.h"
#include "world/state/vessels.h"

static const double ELBOW_ROOM = 75, POST_SLACK = 90, TAUNT_REACH = 520;
enum {
    ROUND = 5 * STEPS_PER_SECOND,
    MOVING_STEPS = 2 * STEPS_PER_SECOND
}; // of each round, at most
static const Range TAUNT_SECONDS = {9, 22};

// Away from the others that are on the same foe. Zero when it has room.
static Vec2 crowding(const World *world, const Vessel *vessel) {
    Vec2 away = {0};
    EACH (const Vessel, other, world->flight.vessels) {
        const Vec2 apart = vec_sub(vessel->motion.at, other->motion.at);
        // Of two, only the later gives way, or they would dance.
        if (other->serial < vessel->serial && other->present && other->foe == vessel->foe &&
            vec_length(apart) < ELBOW_ROOM + vessel->type->size + other->type->size)
            away = vec_add(away, vec_from_heading(vec_heading(apart)));
    }
    return away;
}

// From the foe.
static Vec2 post_of(const Vessel *vessel, const Motion *foe) {
    const double side = vessel->serial % 2 ? 1 : -1;
    const double bearing = vec_heading(vec_sub(vessel->motion.at, foe->at));
    switch (vessel_role(vessel)) {
    case ROLE_FLANKER:
        return vec_scale(vec_from_heading(foe->heading + side * 125), 0.55 * vessel->range);
    case ROLE_SNIPER: return vec_scale(vec_from_heading(bearing + side * 12), 0.9 * vessel->range);
    case ROLE_JAMMER: return vec_scale(vec_from_heading(bearing + side * 25), 0.65 * JAMMING_REACH);
    case ROLE_BRAWLER:
    case ROLE_NONE: break;
    }
    return vec_sub(vessel->motion.at, foe->at);
}

bool role_reposition(const World *world, const Vessel *vessel, const Motion *foe,
                     Controls *controls) {
    if (!vessel_role(vessel) || vec_distance(vessel->motion.at, foe->at) > 1.5 * vessel->range)
        return false;
    const Vec2 away = crowding(world, vessel);
    const bool may_move = (world->step + 67 * vessel->serial) % ROUND < MOVING_STEPS;
    Motion post = *foe;
    post.at = vec_length(away) > 0 ? vec_along(vessel->motion.at, vec_unit(away), 2 * POST_SLACK)
                                   : vec_add(foe->at, post_of(vessel, foe));
    if ((!may_move && vec_length(away) == 0) ||
        vec_distance(post.at, vessel->motion.at) < POST_SLACK)
        return false;
    *controls = autopilot_alongside(&vessel->motion, &vessel->stats, &post, 0);
    return true;
}

void role_taunt(World *world, Vessel *vessel) {
    const Texts taunts = vessel->plan ? vessel->plan->taunts : (Texts){0};
    if (!taunts.count || vessel->timers.taunt || vessel->foe != OWN_SERIAL ||
        vec_distance(vessel->motion.at, own_vessel(world)->motion.at) > TAUNT_REACH)
        return;
    vessel->timers.taunt =
        (int)(random_between(&world->random, TAUNT_SECONDS.low, TAUNT_SECONDS.high) *
              STEPS_PER_SECOND);
    world_show(world, (Event){EVENT_TAUNT, .motion = vessel->motion, .size = vessel->type->size,
                              .serial = vessel->serial,
                              .name = taunts.items[random_below(&world->random, taunts.count)]});
}
