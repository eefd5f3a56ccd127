#include "world/space/jump.h"

#include "world/space/handling.h"
#include "world/space/incidents.h"
#include "world/space/terrain.h"
#include "world/state/gates.h"
#include "world/state/havens.h"
#include "world/state/lanes.h"
#include "world/state/vessels.h"

static const double ALIGNING_SHARE = 0.25; // of a jump, spent turning
static const double ARRIVAL_SHARE = 0.5;   // of top speed

// The first system on the way there, or NULL.
static const System *first_hop(const World *world, const System *to) {
    if (to == world->system || !world->story->has_lanes ||
        (texts_has(world->system->links, to->id) && lane_is_open(world, world->system, to->id)))
        return to;
    Arena scratch = {0};
    const Itinerary itinerary = itinerary_to(&scratch, world, to);
    const System *next = itinerary.hops.count ? itinerary.hops.items[1].system : NULL;
    arena_free(&scratch);
    return next;
}

Refusal jump_check_route(const World *world, const System *to) {
    if (to == world->system) return refuse_if(true, REFUSAL_ALREADY_HERE);
    if (!system_is_open(world, to)) return (Refusal){REFUSAL_LOCKED, .name = to->name};
    return first_hop(world, to) ? ALLOWED : (Refusal){REFUSAL_NO_LANE, .name = to->name};
}

double jump_progress(const World *world) {
    const Jump *jump = &world->flight.jump;
    return jump->to ? clamp(1 - (double)jump->steps_left / world->story->jump.travel_frames, 0, 1)
                    : 0;
}

Refusal destination_check(const World *world, Command command) {
    return refuse_if(!story_system(world->story, command.id), REFUSAL_NO_DESTINATION);
}

void destination_run(World *world, Command command) {
    if (!text_equal(world->flight.destination, command.id)) world->voyage = (Voyage){0};
    world->flight.destination = command.id;
}

// With none chosen, a ship that is lost in the dark jumps home.
static const System *jump_goal(const World *world) {
    const System *chosen = story_system(world->story, world->flight.destination);
    return chosen ? chosen : world->system;
}

Refusal jump_check_drive(const World *world) {
    const Vessel *jammer = handling_jammer(world);
    const int recharge = incident_recharge_steps(world);
    if (jammer) return (Refusal){REFUSAL_JAMMED, .name = jammer->name};
    return recharge ? (Refusal){REFUSAL_DRIVE_RECHARGING, .amount = whole_seconds(recharge)}
                    : ALLOWED;
}

void switch_route_run(World *world, Command command) {
    (void)command;
    world->flight.avoids_danger = !world->flight.avoids_danger;
}

Refusal jump_check(const World *world, Command command) {
    (void)command;
    if (world->interior) return refuse_if(true, REFUSAL_DOCKED);
    const Refusal drive = jump_check_drive(world);
    if (drive.kind) return drive;
    if (jump_goal(world) != world->system) {
        const Refusal lane = jump_check_route(world, jump_goal(world));
        return lane.kind ? lane
                         : refuse_if(fuel_is_charged(world) &&
                                         !ship_fuel(world->story, holdings_ship(&world->holdings)),
                                     REFUSAL_NO_FUEL);
    }
    return refuse_if(vec_distance(own_vessel(world)->motion.at, SYSTEM_CENTER) <
                         world->story->jump.self_min_distance,
                     world->flight.destination ? REFUSAL_ALREADY_HERE : REFUSAL_NO_DESTINATION);
}

void jump_run(World *world, Command command) {
    (void)command;
    Flight *flight = &world->flight;
    const System *to = first_hop(world, jump_goal(world));
    const Vec2 way = to == world->system ? vec_sub(SYSTEM_CENTER, own_vessel(world)->motion.at)
                                         : vec_sub(to->map_position, world->system->map_position);
    flight->autopilot = flight->is_stopping = world->incident.has_helm = false;
    if (to != world->system && fuel_is_charged(world)) holdings_ship(&world->holdings)->fuel_used++;
    flight->jump = (Jump){to->id, world->story->jump.travel_frames, vec_heading(way)};
}

static Arrival arrive(World *world, const ShipStats *stats) {
    Flight *flight = &world->flight;
    const Vec2 inward = vec_from_heading(flight->jump.heading);
    const System *to = story_system(world->story, flight->jump.to);
    const double distance =
        to->arrival_distance > 0 ? to->arrival_distance : world->story->jump.arrival_distance;
    const Motion motion = {
        .at = terrain_clear_point(to, vec_along(SYSTEM_CENTER, inward, -distance)),
        .velocity = vec_scale(inward, stats->max_velocity * ARRIVAL_SHARE),
        .heading = flight->jump.heading,
    };
    if (text_equal(flight->destination, flight->jump.to)) flight->destination = NULL;
    return (Arrival){ARRIVAL_IN_SYSTEM, .system = to, .motion = motion};
}

// The jump drive swings and hauls the ship itself, past anything that its engines could do.
Arrival jump_step(World *world, const ShipStats *stats) {
    Flight *flight = &world->flight;
    Motion *motion = &own_vessel(world)->motion;
    const JumpRules *rules = &world->story->jump;
    const double swing = 180 / (ALIGNING_SHARE * rules->travel_frames);
    const double run = fmax(0, jump_progress(world) - ALIGNING_SHARE) / (1 - ALIGNING_SHARE);
    motion->heading =
        heading_wrap(motion->heading +
                     clamp(heading_turn(motion->heading, flight->jump.heading), -swing, swing));
    motion->velocity =
        vec_lerp(motion->velocity, vec_scale(vec_from_heading(flight->jump.heading), rules->speed),
                 run * run / 4);
    motion->at = vec_add(motion->at, motion->velocity);
    own_vessel(world)->controls = (Controls){.thrust = run > 0};
    return --flight->jump.steps_left <= 0 ? arrive(world, stats) : (Arrival){0};
}
