#include "world/space/flight.h"

#include "world/space/autopilot.h"
#include "world/space/boarding.h"
#include "world/space/guns.h"
#include "world/space/handling.h"
#include "world/space/jump.h"
#include "world/space/tactics.h"
#include "world/space/terrain.h"
#include "world/state/contacts.h"
#include "world/state/flags.h"
#include "world/state/gates.h"
#include "world/state/havens.h"
#include "world/state/vessels.h"

static const double ALONGSIDE_GAP = 60, VIEWING_GAP = 80; // between the two rims
static const double FACING = 2;                           // degrees
static const double AT_REST = 0.11;                       // units a step

static void note_steering(World *world, Helm helm) {
    if (helm.turn != 0) {
        game_flag_set(world, FLAG_TURNED);
        game_flag_set(world, helm.turn < 0 ? FLAG_TURNED_LEFT : FLAG_TURNED_RIGHT);
        if (game_flag_is_set(world, FLAG_TURNED_LEFT) && game_flag_is_set(world, FLAG_TURNED_RIGHT))
            game_flag_set(world, FLAG_TURNED_BOTH_WAYS);
    }
    if (helm.thrust) game_flag_set(world, FLAG_THRUST);
    if (helm.reverse) game_flag_set(world, FLAG_BRAKED);
    if (own_vessel(world)->controls.boost) game_flag_set(world, FLAG_USED_AFTERBURNER);
}

static Controls steer_by_hand(const Motion *motion, const ShipStats *stats, Helm helm) {
    Controls controls = {clamp(helm.turn, -1, 1), helm.thrust, helm.boost};
    if (helm.reverse && helm.turn == 0 && vec_length(motion->velocity) > 0.01)
        controls.turn = motion_aim(motion, stats, motion_retrograde(motion), 0).turn;
    return controls;
}

static DockingZone berth_of(Contact contact) {
    if (contact.find) return (DockingZone){contact.at, FIND_REACH / 2};
    return (DockingZone){contact.at, contact.site ? contact.site->landing_distance
                                                  : contact.size + VIEWING_GAP};
}

// From centre to centre. Cargo is flown into, and a cripple is come close enough to board.
static double standoff(const Vessel *own, Contact contact) {
    const double rims = contact.size + own->type->size;
    if (contact.drifter) return contact.drifter->kind == DRIFTER_ROCK ? rims + ALONGSIDE_GAP : 0;
    return rims + (contact.vessel && contact.vessel->crippled ? BOARDING_GAP / 4 : ALONGSIDE_GAP);
}

static bool is_alongside(const Vessel *own, Contact contact) {
    return vec_distance(own->motion.at, contact.at) <
               2 * fmax(standoff(own, contact), own->type->size) &&
           vec_distance(own->motion.velocity, contact.velocity) < LANDING_SPEED;
}

static bool has_arrived(const World *world, Contact contact) {
    const Vessel *own = own_vessel(world);
    if (!contact.target.serial) return autopilot_has_arrived(&own->motion, berth_of(contact));
    const AimPoint mark = {contact.target.serial, {contact.at, contact.velocity}, contact.size};
    if (contact.drifter && contact.drifter->kind == DRIFTER_ROCK &&
        fabs(heading_turn(own->motion.heading, guns_heading(own, &mark))) > FACING)
        return false;
    if (contact.vessel && contact.vessel->crippled) return !board_check(world, (Command){0}).kind;
    return is_alongside(own, contact);
}

static Controls steer_toward(const Vessel *own, double heading) {
    return autopilot_match(&own->motion, &own->stats,
                           vec_scale(vec_from_heading(heading), own->stats.max_velocity));
}

static Controls steer_by_autopilot(World *world, const Vessel *own, Contact contact) {
    double heading = 0;
    if (terrain_detour(world->system, own, contact.at, &heading)) {
        world->flight.course = (Course){0};
        return steer_toward(own, heading);
    }
    if (!contact.target.serial)
        return autopilot_to_berth(&world->flight.course, &own->motion, &own->stats,
                                  berth_of(contact));
    const AimPoint mark = {contact.target.serial, {contact.at, contact.velocity}, contact.size};
    const bool is_at_rock =
        contact.drifter && contact.drifter->kind == DRIFTER_ROCK && is_alongside(own, contact);
    return is_at_rock ? motion_aim(&own->motion, &own->stats, guns_heading(own, &mark), 0)
                      : autopilot_alongside(&own->motion, &own->stats, &mark.motion,
                                            standoff(own, contact));
}

static Controls steer(World *world, const Vessel *own, Contact goal) {
    Flight *flight = &world->flight;
    flight->is_stopping &= !goal.name && vec_length(own->motion.velocity) > AT_REST;
    if (world->incident.has_helm || flight->is_stopping) {
        flight->course = (Course){0};
        return autopilot_match(&own->motion, &own->stats, vec(0, 0));
    }
    if (goal.name) return steer_by_autopilot(world, own, goal);
    // A voyage that cannot jump yet keeps out of reach until it can.
    const Vessel *threat = world->voyage.under_way ? tactics_nearest_threat(world, SIGHT) : NULL;
    if (threat && !helm_steers(world->helm) && jump_check_drive(world).kind)
        return steer_toward(own, vec_heading(vec_sub(own->motion.at, threat->motion.at)));
    return steer_by_hand(&own->motion, &own->stats, world->helm);
}

static Arrival end_trip(World *world, Contact contact) {
    world->flight.autopilot = false;
    if (contact.find) return (Arrival){ARRIVAL_AT_FIND};
    if (contact.site && contact.site->interiors.count)
        return (Arrival){ARRIVAL_AT_PORT, contact.site};
    return (Arrival){contact.vessel && contact.vessel->crippled ? ARRIVAL_AT_CRIPPLE
                                                                : ARRIVAL_NONE};
}

Arrival flight_step(World *world) {
    Flight *flight = &world->flight;
    Vessel *own = own_vessel(world);
    const Helm helm = world->helm;
    own->before = own->motion;
    if (flight->jump.to) return jump_step(world, &own->stats);
    if (helm_steers(helm))
        flight->autopilot = flight->is_stopping = world->incident.has_helm = false;
    const Contact goal = flight->autopilot ? contact_find(world, world->target) : (Contact){0};
    own->controls = steer(world, own, goal);
    vessel_fly(world, own);
    note_steering(world, helm);
    const double slow = world->story->brake_slow_threshold;
    if (!goal.name && vec_length(own->motion.velocity) < slow &&
        vec_length(own->before.velocity) >= slow && game_flag_is_set(world, FLAG_BRAKED))
        game_flag_set(world, FLAG_SLOWED);
    return goal.name && has_arrived(world, goal) ? end_trip(world, goal) : (Arrival){0};
}

void flight_fire(World *world) {
    Vessel *own = own_vessel(world);
    if (world_situation(world) != SITUATION_FLYING) return;
    guns_release(world, own);
    if ((!world->helm.fire && !own->timers.volley) || !own->guns.count) return;
    const AimPoint mark = guns_own_mark(world);
    game_flag_set(world, FLAG_FIRED);
    if (world->helm.fire) guns_fire(world, own, mark.serial ? &mark : NULL, FIRE_MAIN);
    if (own->timers.volley) guns_fire(world, own, mark.serial ? &mark : NULL, FIRE_HEAVY);
}

Refusal autopilot_check(const World *world, Command command) {
    (void)command;
    return refuse_if(!world->voyage.under_way && !world->incident.has_helm &&
                         !contact_find(world, world->target).name,
                     REFUSAL_NO_TARGET);
}

void autopilot_run(World *world, Command command) {
    (void)command;
    const bool was_held = world->incident.has_helm;
    world->incident.has_helm = false;
    const Site *haven = haven_nearest(world, world->system, own_vessel(world)->motion.at);
    if (was_held && haven && !world->voyage.under_way && !contact_find(world, world->target).name)
        target_set(world, (Target){TARGET_SITE, haven->id});
    if (was_held && (world->flight.autopilot || world->voyage.under_way ||
                     !contact_find(world, world->target).name))
        return; // it carries on
    world->flight.autopilot = !world->flight.autopilot && !world->voyage.under_way;
    world->voyage = (Voyage){0};
    world->flight.course = (Course){0};
    game_flag_set(world, FLAG_USED_AUTOPILOT);
    if (world->target.kind == TARGET_SHIP) game_flag_set(world, FLAG_FOLLOWED_SHIP);
}

const Site *flight_landing_site(const World *world) {
    const Site *best = NULL;
    double best_share = INFINITY; // of its landing distance
    EACH (const Site, site, world->system->sites) {
        double share =
            vec_distance(site->body.at, own_vessel(world)->motion.at) / site->landing_distance;
        const bool targeted =
            world->target.kind == TARGET_SITE && text_equal(world->target.id, site->id);
        if (targeted && share < 1) share = -1;
        if (!site->interiors.count || share >= best_share || !site_is_there(world, site)) continue;
        best = site;
        best_share = share;
    }
    return best;
}

Refusal land_check(const World *world, Command command) {
    (void)command;
    const Motion *motion = &own_vessel(world)->motion;
    const Site *site = flight_landing_site(world);
    if (!site) return refuse_if(true, REFUSAL_NOWHERE_TO_LAND);
    if (vec_distance(site->body.at, motion->at) >= site->landing_distance)
        return (Refusal){REFUSAL_TOO_FAR, .name = site->body.name};
    return refuse_if(vec_length(motion->velocity) >= LANDING_SPEED, REFUSAL_TOO_FAST);
}
