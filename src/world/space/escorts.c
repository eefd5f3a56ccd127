#include "world/space/escorts.h"

#include "world/space/autopilot.h"
#include "world/state/flags.h"
#include "world/state/vessels.h"

static const double SPACING = 62, STATION_SLACK = 25, LEFT_BEHIND = 1600;

static int escorts_before(const World *world, const Vessel *escort) {
    int count = 0;
    for (const Vessel *other = own_vessel(world) + 1;
         other != escort && other < own_vessel(world) + world->flight.vessels.count; other++)
        count += other->ours;
    return count;
}

// The wedge follows the way that the player is going, so that it does not whirl when they turn.
Motion escort_station(const World *world, const Vessel *escort) {
    const Vessel *leader = own_vessel(world);
    const int nth = escorts_before(world, escort), rank = nth / 2 + 1;
    const double reach = SPACING * rank + leader->type->size;
    Motion station = leader->motion;
    const double heading = vec_length(station.velocity) > 1 ? vec_heading(station.velocity) : 0;
    station.at =
        vec_add(station.at, vec_turned(vec(nth % 2 ? reach : -reach, 0.6 * reach), heading));
    return station;
}

// A ward has to fly the way in to its port itself.
static bool is_on_its_last_leg(const World *world, const Vessel *escort) {
    EACH (const Job, job, world->holdings.jobs)
        if (job->vessel == escort->serial && text_equal(job->system, world->place.system))
            return true;
    return false;
}

Controls escort_steer(World *world, Vessel *escort) {
    if (world->flight.order == ORDER_HOLD &&
        !(world_is_in_port(world) && is_on_its_last_leg(world, escort)))
        return autopilot_match(&escort->motion, &escort->stats, vec(0, 0));
    const Motion station = escort_station(world, escort);
    // One that is too slow to keep up makes a short jump.
    if (vec_distance(station.at, escort->motion.at) > LEFT_BEHIND &&
        !is_on_its_last_leg(world, escort)) {
        vessel_put(escort, station);
        world_show(world, (Event){EVENT_JUMP_FLASH, .motion = station, .size = escort->type->size});
    }
    return autopilot_alongside(&escort->motion, &escort->stats, &station, STATION_SLACK);
}

void escort_jump_along(const World *world, Vessel *escort) {
    const Vessel *leader = own_vessel(world);
    Motion *motion = &escort->motion;
    motion->heading = heading_wrap(
        motion->heading + clamp(heading_turn(motion->heading, leader->motion.heading), -5, 5));
    motion->velocity = vec_lerp(motion->velocity, leader->motion.velocity, 0.3);
    motion->at = vec_add(motion->at, motion->velocity);
    escort->controls = leader->controls;
}

bool escorts_can_reach(const World *world, const Vessel *quarry) {
    return vec_distance(quarry->motion.at, own_vessel(world)->motion.at) < LEFT_BEHIND;
}

Refusal order_check(const World *world, Command command) {
    const Vessel *target = vessel_in_space(world, world->target.serial);
    if (command.order > ORDER_HOLD) return refuse_if(true, REFUSAL_NOT_NOW);
    if (!escorts_before(world, NULL)) return refuse_if(true, REFUSAL_NO_ESCORTS);
    if (command.order != ORDER_ATTACK) return ALLOWED;
    if (!target || target->ours) return refuse_if(true, REFUSAL_NO_QUARRY);
    return escorts_can_reach(world, target) ? ALLOWED
                                            : (Refusal){REFUSAL_TOO_FAR, .name = target->name};
}

void order_run(World *world, Command command) {
    static const NoticeKind answers[] = {[ORDER_GATHER] = NOTICE_ESCORTS_GATHER,
                                         [ORDER_ATTACK] = NOTICE_ESCORTS_ATTACK,
                                         [ORDER_HOLD] = NOTICE_ESCORTS_HOLD};
    Flight *flight = &world->flight;
    flight->order = command.order;
    flight->quarry = flight->order == ORDER_ATTACK ? world->target.serial : 0;
    EACH (Vessel, vessel, flight->vessels)
        if (vessel->ours) vessel->foe = 0;
    game_flag_set(world, FLAG_ORDERED_ESCORTS);
    world_notify(world, (Notice){answers[flight->order]});
}
