#include "world/flight/flight.h"

#include "world/flight/jump.h"
#include "world/place.h"
#include "world/plot/flags.h"
#include "world/targets.h"

static const double ALONGSIDE_GAP = 60, VIEWING_GAP = 80; // between the two rims

static void note_steering(World *world, Helm helm) {
    if (helm.turn != 0) {
        flag_set(world, "used_turn");
        flag_set(world, helm.turn < 0 ? "turned_left" : "turned_right");
        if (flag_is_set(world, "turned_left") && flag_is_set(world, "turned_right"))
            flag_set(world, "turned_both_ways");
    }
    if (helm.thrust) flag_set(world, "used_thrust");
    if (helm.reverse) flag_set(world, "used_brake");
}

static Controls steer_by_hand(const Motion *motion, const ShipStats *stats, Helm helm) {
    Controls controls = {clamp(helm.turn, -1, 1), helm.thrust};
    if (helm.reverse && helm.turn == 0 && vec_length(motion->velocity) > 0.01)
        controls.turn = motion_aim(motion, stats, motion_retrograde(motion), 0).turn;
    return controls;
}

static Berth berth_of(Contact contact) {
    return (Berth){contact.at,
                   contact.site ? contact.site->landing_distance : contact.size + VIEWING_GAP};
}

static bool has_arrived(const Motion *motion, const ShipType *type, Contact contact) {
    if (!contact.vessel) return autopilot_has_arrived(motion, berth_of(contact));
    return vec_distance(motion->at, contact.at) < 2 * (contact.size + type->size + ALONGSIDE_GAP) &&
           vec_distance(motion->velocity, contact.vessel->motion.velocity) < LANDING_SPEED;
}

static void touch_down(World *world, const Site *site) {
    world->flight.autopilot = false;
    if (site->kind == SITE_MOON)
        world->flight.descending_to = site->id;
    else
        place_land(world, site, site_dock(site));
}

static void fly_by_autopilot(World *world, const ShipType *type, const ShipStats *stats) {
    Flight *flight = &world->flight;
    const Contact contact = contact_find(world, world->target);
    flight->controls =
        contact.vessel
            ? autopilot_alongside(&flight->motion, stats, &contact.vessel->motion,
                                  contact.size + type->size + ALONGSIDE_GAP)
            : autopilot_to_berth(&flight->course, &flight->motion, stats, berth_of(contact));
    motion_step(&flight->motion, stats, flight->controls);
    if (!has_arrived(&flight->motion, type, contact)) return;
    flight->autopilot = false;
    if (contact.site && contact.site->interiors.count) touch_down(world, contact.site);
}

void flight_step(World *world) {
    Flight *flight = &world->flight;
    const Ship *ship = holdings_ship(&world->holdings);
    const ShipStats stats = ship_stats(world->story, ship);
    const Helm helm = world->helm;
    flight->before = flight->motion;
    if (flight->jump.to) {
        jump_step(world, &stats);
        return;
    }
    if (helm.turn != 0 || helm.thrust || helm.reverse) flight->autopilot = false;
    if (flight->autopilot) {
        fly_by_autopilot(world, ship_type_of(world->story, ship), &stats);
        return;
    }
    note_steering(world, helm);
    flight->controls = steer_by_hand(&flight->motion, &stats, helm);
    motion_step(&flight->motion, &stats, flight->controls);
    if (vec_length(flight->motion.velocity) < world->story->brake_slow_threshold &&
        flag_is_set(world, "used_brake") && flag_is_set(world, "used_thrust"))
        flag_set(world, "braked_below_threshold");
}

Refusal autopilot_check(const World *world, Command command) {
    (void)command;
    return refuse_if(!world->target.id, REFUSAL_NO_TARGET);
}

void autopilot_run(World *world, Command command) {
    (void)command;
    world->flight.autopilot = !world->flight.autopilot;
    world->flight.course = (Course){0};
    flag_set(world, "used_autopilot");
    if (world->target.kind == TARGET_SHIP) flag_set(world, "used_autopilot_on_ship");
}

const Site *flight_landing_site(const World *world) {
    const Site *best = NULL;
    double best_share = INFINITY; // of its landing distance
    EACH (const Site, site, world->system->sites) {
        double share =
            vec_distance(site->body.at, world->flight.motion.at) / site->landing_distance;
        const bool targeted =
            world->target.kind == TARGET_SITE && text_equal(world->target.id, site->id);
        if (targeted && share < 1) share = -1;
        if (!site->interiors.count || share >= best_share) continue;
        best = site;
        best_share = share;
    }
    return best;
}

Refusal land_check(const World *world, Command command) {
    (void)command;
    const Motion *motion = &world->flight.motion;
    const Site *site = flight_landing_site(world);
    if (!site) return refuse_if(true, REFUSAL_NOWHERE_TO_LAND);
    if (vec_distance(site->body.at, motion->at) >= site->landing_distance)
        return (Refusal){REFUSAL_TOO_FAR, .name = site->body.name};
    return refuse_if(vec_length(motion->velocity) >= LANDING_SPEED, REFUSAL_TOO_FAST);
}

void land_run(World *world, Command command) {
    (void)command;
    touch_down(world, flight_landing_site(world));
}

Refusal land_at_check(const World *world, Command command) {
    const Site *site = system_site(world->system, world->flight.descending_to);
    return refuse_if(!site_interior(site, command.id), REFUSAL_NOWHERE_TO_LAND);
}

void land_at_run(World *world, Command command) {
    const Site *site = system_site(world->system, world->flight.descending_to);
    place_land(world, site, site_interior(site, command.id));
}

void wave_off_run(World *world, Command command) {
    (void)command;
    world->flight.descending_to = NULL;
}
