#include <math.h>

#include "lives.h"
#include "world/commands.h"

#include "world/space/guns.h"
#include "world/state/gates.h"
#include "world/state/havens.h"
#include "world/state/lanes.h"
#include "world/state/vessels.h"

enum { PORT_SECONDS = 30, BOARDING_SECONDS = 8, TRIP_BESIDES_JUMPS = 8 };

static int port_calls;
static const Site *last_call;

double minutes(void) {
    return ((double)game.world->step / STEPS_PER_SECOND + PORT_SECONDS * port_calls) / 60;
}

void start_clock(void) {
    port_calls = 0;
    last_call = NULL;
}

void allow_for_calls(int count) {
    port_calls += count;
}

void count_call(void) {
    port_calls += game.world->site != last_call;
    last_call = game.world->site;
}

void go_out_to_work(const System *system) {
    captain_fly(system, NULL);
    last_call = NULL;
}

void call_at(const System *system, const Site *site) {
    captain_fly(system, site);
    count_call();
}

double reach(void) {
    double least = INFINITY;
    EACH (const Gun, gun, own_vessel(game.world)->guns)
        least = fmin(least, weapon_range(gun->weapon));
    return least;
}

void shoot(void) {
    World *world = game.world;
    const AimPoint mark = guns_own_mark(world);
    const Vessel *own = own_vessel(world);
    const double heading = guns_heading(own, &mark),
                 distance = vec_distance(mark.motion.at, own->motion.at);
    const double closing = vec_dot(vec_sub(own->motion.velocity, mark.motion.velocity),
                                   vec_unit(vec_sub(mark.motion.at, own->motion.at)));
    for (int i = 0; i < REACTION && !world->interior; i++) {
        own = own_vessel(world);
        const double off = heading_turn(own->motion.heading, heading);
        const bool is_lined_up = fabs(off) < 20;
        world->helm = (Helm){fabs(off) < own->stats.rotation_speed / 2 ? 0 : copysign(1, off),
                             is_lined_up && distance > 0.6 * reach() && closing < 1.5,
                             .fire = is_lined_up && distance < reach()};
        if (is_lined_up && distance < reach()) command_run(world, (Command){COMMAND_FIRE_HEAVY});
        captain_step();
    }
    world->helm = (Helm){0};
}

void fit(const char *outfit) {
    ship_equip(&game.world->arena, game.story, holdings_ship(&game.world->holdings),
               (Texts){&outfit, 1, 1});
}

void arm(const char *weapon) {
    if (!ship_is_armed(game.story, holdings_ship(&game.world->holdings))) fit(weapon);
}

bool close_in(void) {
    World *world = game.world;
    if (!world->flight.autopilot) command_run(world, (Command){COMMAND_AUTOPILOT});
    for (int i = 0; i < REACTION && !world->flight.boarded; i++) captain_step();
    if (world->flight.boarded) world->step += (int64_t)BOARDING_SECONDS * STEPS_PER_SECOND;
    return world->flight.boarded;
}

void sell_load(void) {
    Arena scratch = {0};
    const World *world = game.world;
    const RouteMap route_map = route_map_from(&scratch, world, world->system);
    const Lots load = convoy_cargo(&scratch, &world->holdings);
    const Marketplace *best = NULL;
    double most = 0;
    EACH (const Marketplace, place, game.story->marketplaces) {
        const int jumps = route_map_jumps(&route_map, place->system);
        if (jumps == NO_ROUTE || !port_welcomes(world, place->site)) continue;
        double worth = 1;
        EACH (const Lot, lot, load) {
            const Sightings seen = prices_sightings(&scratch, world, &route_map, lot->id);
            EACH (const Sighting, sighting, seen)
                if (sighting->site == place->site)
                    worth += (double)(sighting->quote.sell * lot->count);
        }
        if (worth / (jumps + TRIP_BESIDES_JUMPS) <= most) continue;
        best = place;
        most = worth / (jumps + TRIP_BESIDES_JUMPS);
    }
    arena_free(&scratch);
    if (best) call_at(best->system, best->site);
    if (captain_shop(SHOP_COMMODITIES)) captain_sell_all();
}

bool is_late(void) {
    return system_is_open(game.world, story_system(game.story, "sallow"));
}

void learn_prices(void) {
    EACH (const Marketplace, place, game.story->marketplaces)
        prices_remember_market(game.world, place);
}
