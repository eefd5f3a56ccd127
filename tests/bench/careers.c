// How fast each way of life pays in the default story, and how long a trader takes to climb.
//
// Time is the game's own at normal speed, plus an allowance at each port for a person to read
// prices and decide. With a file's name, it also writes the first trader's net worth there, as a
// plot.
#include <math.h>
#include <stdlib.h>

#include "captain.h"
#include "world/commands.h"
#include "world/new_game.h"
#include "world/space/boarding.h"
#include "world/space/guns.h"
#include "world/space/incident_odds.h"
#include "world/state/contacts.h"
#include "world/state/vessels.h"
#include "world/trade/bank.h"
#include "world/trade/directory.h"
#include "world/trade/shop.h"

enum { SEEDS = 3, PORT_SECONDS = 30, TRIAL_MINUTES = 60, LONGEST_MINUTES = 720, REACTION = 15 };

static int port_calls;
static const Site *last_call;

static double minutes(void) {
    return ((double)game.world->step / STEPS_PER_SECOND + PORT_SECONDS * port_calls) / 60;
}

static void count_call(void) {
    port_calls += game.world->site != last_call;
    last_call = game.world->site;
}

static void call_at(const System *system, const Site *site) {
    captain_fly(system, site);
    count_call();
}

// With the loan spent on the starter ship, and every beacon lit.
static World *start(int seed) {
    world_free(game.world);
    World *world = game.world = world_new(game.story, "Tess", (uint64_t)seed);
    world->difficulty = DIFFICULTY_STORY;
    world_begin(world, game.story->start_at);
    act("take_loan");
    act("buy_ship:wren");
    act("abandon_mission:first_cargo");
    port_calls = 0;
    last_call = NULL;
    return world;
}

static const Marketplace *nearest_unseen(int within) {
    Arena scratch = {0};
    const RouteMap route_map = route_map_from(&scratch, game.world, game.world->system);
    const Marketplace *nearest = NULL;
    EACH (const Marketplace, place, game.story->marketplaces) {
        const int jumps = route_map_jumps(&route_map, place->system),
                  seen = prices_day_seen(game.world, place->system, place->site);
        if ((seen && game.world->day - seen < 80) || jumps == NO_ROUTE || jumps > within ||
            place->site == game.world->site)
            continue;
        nearest = place;
        within = jumps - 1;
    }
    arena_free(&scratch);
    return nearest;
}

static TradeRun best_run(void) {
    Arena scratch = {0};
    const TradeRuns runs = prices_best_runs(&scratch, game.world);
    const TradeRun best = runs.count ? runs.items[0] : (TradeRun){0};
    arena_free(&scratch);
    return best;
}

// The star map's best run; or, one time in four, a look at a neighbour.
static void trade(int turn) {
    const TradeRun run = best_run();
    const Marketplace *unseen = nearest_unseen(run.good ? 1 : 9);
    if (unseen && (!run.good || turn % 4 == 3)) {
        call_at(unseen->system, unseen->site);
    } else if (run.good && run.from.site != game.world->site) {
        call_at(run.from.system, run.from.site);
    } else if (run.good) {
        captain_haul(run);
        count_call();
    } else {
        captain_launch();
        call_at(game.world->system, game.world->system->sites.items);
        port_calls++;
    }
    if (captain_shop(SHOP_COMMODITIES)) captain_sell_all();
}

static void haul_between(const char *from, const char *to, const char *good) {
    const Marketplace *source = index_find(&game.story->marketplace_keys, from),
                      *sink = index_find(&game.story->marketplace_keys, to);
    captain_haul((TradeRun){story_commodity(game.story, good),
                            {source->system, source->site},
                            {sink->system, sink->site},
                            COUNT_LIMIT});
    count_call();
}

// The best pair of loads between two neighbours, for ever.
static void shuttle(int turn) {
    if (turn % 2)
        haul_between("harrow/station", "sol_alpha/station", "machine_parts");
    else
        haul_between("sol_alpha/station", "harrow/station", "greens");
}

// The same, with ten days of docking and launching before each load, each at five seconds.
static void idle(int turn) {
    const Site *site = game.world->site;
    for (int day = 0; day < 10; day++) {
        captain_launch();
        captain_fly(game.world->system, site);
        game.world->step += (int64_t)5 * STEPS_PER_SECOND;
    }
    shuttle(turn);
}

static void take_jobs(bool bounties) {
    World *world = game.world;
    while (captain_shop(SHOP_MISSION_BOARD)) {
        const Job *best = NULL;
        EACH (const Job, job, world->career.offers)
            if ((bounties ? job->kind == JOB_BOUNTY : job->kind <= JOB_PASSENGERS) &&
                !command_check(world, (Command){COMMAND_TAKE_JOB, .job = job->serial}).kind &&
                (!best || job->pay * (best->jumps + 1) > best->pay * (job->jumps + 1)))
                best = job;
        if (!best || world->holdings.jobs.count >= (bounties ? 1 : 3)) return;
        must((Command){COMMAND_TAKE_JOB, .job = best->serial});
    }
}

static void move_on(int turn) {
    const Texts links = game.world->system->links;
    for (int i = turn;; i++) {
        const System *next = story_system(game.story, links.items[i % links.count]);
        if (next->locked) continue;
        call_at(next, next->sites.items);
        return;
    }
}

static void work(int turn) {
    take_jobs(false);
    const Job *next = NULL;
    EACH (const Job, job, game.world->holdings.jobs)
        if (!next || job->due_day < next->due_day) next = job;
    if (!next) {
        move_on(turn);
        return;
    }
    const System *system = story_system(game.story, next->system);
    call_at(system, system_site(system, next->spot));
}

// Points at the target and fires for a moment, as keys would.
static void shoot(void) {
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
                             is_lined_up && distance > 0.6 * own->range && closing < 1.5,
                             .fire = is_lined_up && distance < own->range};
        captain_step();
    }
    world->helm = (Helm){0};
}

static void arm(const char *weapon) {
    Ship *ship = holdings_ship(&game.world->holdings);
    if (!ship_is_armed(game.story, ship))
        ship_equip(&game.world->arena, game.story, ship, (Texts){&weapon, 1, 1});
}

static void hunt(int turn) {
    World *world = game.world;
    arm("rivet_cannon");
    take_jobs(true);
    if (!world->holdings.jobs.count) {
        move_on(turn);
        return;
    }
    const System *system = story_system(game.story, world->holdings.jobs.items[0].system);
    captain_fly(system, NULL);
    for (int looks = 0; looks < 1200 && world->holdings.jobs.count && !world->interior; looks++) {
        command_run(world, (Command){COMMAND_TARGET,
                                     .target = {TARGET_SHIP,
                                                .serial = world->holdings.jobs.items[0].vessel}});
        shoot();
    }
    last_call = NULL;
    call_at(system, system->sites.items);
}

static void mine(int turn) {
    World *world = game.world;
    const System *belt = story_system(game.story, "shingle");
    const Marketplace *buyer =
        index_find(&game.story->marketplace_keys, turn % 2 ? "harrow/station" : "tally/moon");
    arm("rock_drill");
    captain_fly(belt, NULL);
    for (int looks = 0;
         looks < 2400 && convoy_room(game.story, &world->holdings) && !world->interior; looks++) {
        if (command_run(world, (Command){COMMAND_TARGET_NEAREST}).kind)
            must((Command){COMMAND_TARGET, .target = {TARGET_SITE, belt->sites.items[0].id}});
        const Contact target = contact_find(world, world->target);
        const Vessel *own = own_vessel(world);
        const bool is_rock = target.drifter && target.drifter->kind == DRIFTER_ROCK;
        if ((target.vessel && !target.vessel->crippled) ||
            (is_rock && vec_distance(target.at, own->motion.at) < own->range &&
             vec_distance(target.velocity, own->motion.velocity) < 0.6)) {
            shoot();
            continue;
        }
        if (!world->flight.autopilot) must((Command){COMMAND_AUTOPILOT});
        for (int i = 0; i < REACTION; i++) captain_step();
        command_run(world, (Command){COMMAND_CAST_OFF});
    }
    last_call = NULL;
    call_at(buyer->system, buyer->site);
    if (captain_shop(SHOP_COMMODITIES)) captain_sell_all();
}

// The dearest hull in sight that is not the pilot's, nor already beaten.
static const Vessel *richest_prey(void) {
    const Vessel *best = NULL;
    EACH (const Vessel, vessel, game.world->flight.vessels)
        if (vessel->present && !vessel->ours && !vessel->guns.count && !vessel->plundered &&
            (!best || vessel->type->ware.price > best->type->ware.price))
            best = vessel;
    return best;
}

static void strip(const Vessel *prey) {
    World *world = game.world;
    command_run(world, (Command){COMMAND_PLUNDER, .spoil = SPOIL_VALUABLES});
    for (int i = prey->ship.hold.count - 1; i >= 0; i--)
        command_run(world,
                    (Command){COMMAND_PLUNDER, prey->ship.hold.items[i].id, .spoil = SPOIL_CARGO});
    if (boarding_odds(world, prey) >= 30)
        command_run(world, (Command){COMMAND_PLUNDER, .spoil = SPOIL_STORM});
    command_run(world, (Command){COMMAND_PLUNDER, .spoil = SPOIL_PRIZE});
    command_run(world, (Command){COMMAND_CAST_OFF});
}

// Sets upon whatever is rich and unarmed, takes all that it can, and sells where nobody minds.
static void raid(int turn) {
    static const char *const grounds[] = {"gannet", "harrow", "sol_alpha", "keel"};
    World *world = game.world;
    arm("rivet_cannon");
    captain_fly(story_system(game.story, grounds[turn % COUNT_OF(grounds)]), NULL);
    const Serial serial = richest_prey() ? richest_prey()->serial : 0;
    for (int looks = 0; looks < 480 && !world->interior && vessel_in_space(world, serial) &&
                        !vessel_in_space(world, serial)->ours;
         looks++) {
        command_run(world, (Command){COMMAND_TARGET, .target = {TARGET_SHIP, .serial = serial}});
        if (!vessel_in_space(world, serial)->crippled) {
            shoot();
            continue;
        }
        if (!world->flight.autopilot) command_run(world, (Command){COMMAND_AUTOPILOT});
        for (int i = 0; i < REACTION && !world->flight.boarded; i++) captain_step();
        if (!world->flight.boarded) continue;
        strip(boarding_vessel(world));
        break;
    }
    const System *den = story_system(game.story, "remainder");
    last_call = NULL;
    call_at(den, den->sites.items);
    if (captain_shop(SHOP_COMMODITIES)) captain_sell_all();
    for (int i = world->holdings.ships.count - 1; i >= 0 && captain_shop(SHOP_SHIPS); i--)
        if (world->holdings.ships.items[i].is_prize)
            command_run(world,
                        (Command){COMMAND_SELL, world->holdings.ships.items[i].id, .count = 1});
}

static void sell_under_the_counter(void) {
    Arena scratch = {0};
    const Shopfronts fronts = directory_list(&scratch, game.world);
    EACH (const Shopfront, front, fronts)
        if (front->keeper->shop.black_market && captain_visit(*front)) captain_sell_all();
    arena_free(&scratch);
}

// Brandy from the Write-offs into each of Meridian's ports in turn, with a false floor.
static void smuggle(int turn) {
    const Marketplace *source = index_find(&game.story->marketplace_keys, "remainder/station"),
                      *sink = index_find(&game.story->marketplace_keys,
                                         turn % 3 ? "harrow/station" : "tally/station");
    const char *floor = "false_floor";
    if (!turn)
        ship_equip(&game.world->arena, game.story, holdings_ship(&game.world->holdings),
                   (Texts){&floor, 1, 1});
    call_at(source->system, source->site);
    if (captain_shop(SHOP_COMMODITIES)) {
        captain_sell_all();
        command_run(game.world, (Command){COMMAND_BUY, "brandy",
                                          .count = shop_most_to_buy(game.world, "brandy")});
    }
    call_at(sink->system, sink->site);
    sell_under_the_counter();
    if (captain_shop(SHOP_COMMODITIES))
        command_run(game.world, (Command){COMMAND_BUY, "machine_parts",
                                          .count = shop_most_to_buy(game.world, "machine_parts")});
}

// Of laden arrivals in that system, the share that bring an incident.
static double incident_share(const char *system) {
    enum { ARRIVALS = 2000 };
    World *world = start(1);
    act("loot_cargo:machine_parts:12");
    world_begin(world, (Address){.system = system});
    world->step = (int64_t)3600 * STEPS_PER_SECOND;
    int met = 0;
    for (int i = 0; i < ARRIVALS; i++) met += incident_roll(world) != NULL;
    printf("%-32s %6.0f%% of laden arrivals bring an incident\n", system, 100.0 * met / ARRIVALS);
    return (double)met / ARRIVALS;
}

static double hourly(const char *name, void (*live)(int turn), double trading) {
    double total = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        const World *world = start(seed);
        act("earn_credits:1500");
        const Worth before = bank_worth(world);
        for (int turn = 0; minutes() < TRIAL_MINUTES; turn++) live(turn);
        const Worth after = bank_worth(world);

        total +=
            (double)(after.net - after.ships - before.net + before.ships) * 60 / minutes() / SEEDS;
    }
    printf("%-32s %6.0f cr an hour  %.2fx\n", name, total, total / (trading > 0 ? trading : total));
    return total;
}

// The largest hold that leaves enough to fill it, of those that add half as much again.
static const ShipType *next_ship(const ShipType *dearest) {
    const Holdings *holdings = &game.world->holdings;
    const Credits means =
        holdings->credits + ship_type_of(game.story, holdings_ship(holdings))->ware.price * 6 / 10;
    const ShipType *best = NULL;
    int hold = (int)convoy_capacity(game.story, holdings) * 3 / 2;
    EACH (const ShipType, type, game.story->ship_types) {
        if (type->stats.cargo_capacity < hold ||
            type->ware.price + (type == dearest ? 0 : 60 * (Credits)type->stats.cargo_capacity) >
                means)
            continue;
        best = type;
        hold = type->stats.cargo_capacity;
    }
    return best;
}

// The yard is taken to be a jump and a call out of the way.
static void trade_up(const ShipType *type) {
    const Ship *old = holdings_ship(&game.world->holdings);
    act(text_format(&arena, "earn_credits:%lld",
                    (long long)ship_type_of(game.story, old)->ware.price * 6 / 10));
    act(text_format(&arena, "spend_credits:%lld", (long long)type->ware.price));
    act(text_format(&arena, "replace_ship:%s", type->id));
    port_calls += 2;
}

static void write_plot(const char *path, Points worth, Points ships) {
    if (!worth.count) return;
    FILE *svg = fopen(path, "w");
    assert_non_null(svg);
    const Vec2 last = worth.items[worth.count - 1];
    const double hours = ceil(last.x / 60), top = ceil(last.y / 1e5) * 1e5;
    fputs("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 640 300' font-family='sans-serif' "
          "font-size='12' fill='#8C9BB3'>\n<rect width='640' height='300' rx='8' fill='#0E1522'/>\n"
          "<text x='70' y='22' fill='#E6EDF7'>The benchmark trader's net worth, in credits. Dots "
          "are new ships.</text>\n",
          svg);
    for (int i = 0; i <= 4; i++)
        fprintf(svg,
                "<path d='M70 %d H620' stroke='#2A3A52'/><text x='62' y='%d' "
                "text-anchor='end'>%s</text>\n",
                265 - 56 * i, 269 - 56 * i, text_grouped(&arena, (int64_t)top * i / 4));
    for (int hour = 0; hour <= hours; hour++)
        fprintf(svg, "<text x='%.0f' y='285' text-anchor='middle'>%d h</text>\n",
                70 + 550 * hour / hours, hour);
    fputs("<polyline fill='none' stroke='#F4B860' stroke-width='2' points='", svg);
    EACH (const Vec2, point, worth)
        fprintf(svg, "%.0f,%.0f ", 70 + 550 * point->x / 60 / hours, 265 - 224 * point->y / top);
    fputs("'/>\n", svg);
    EACH (const Vec2, point, ships)
        fprintf(svg, "<circle cx='%.0f' cy='%.0f' r='4' fill='#5FD0E8'/>\n",
                70 + 550 * point->x / 60 / hours, 265 - 224 * point->y / top);
    fputs("</svg>\n", svg);
    fclose(svg);
}

static bool climb(int seed, const char *plot) {
    const ShipType *dearest = game.story->ship_types.items;
    EACH (const ShipType, type, game.story->ship_types)
        if (type->ware.price > dearest->ware.price) dearest = type;
    const World *world = start(seed);
    Points worth = {0}, ships = {0};
    printf("trader %d:", seed);
    for (int turn = 0; minutes() < LONGEST_MINUTES &&
                       !text_equal(holdings_ship(&world->holdings)->type, dearest->id);
         turn++) {
        trade(turn);
        const Vec2 now = {minutes(), (double)bank_worth(world).net};
        const ShipType *type = next_ship(dearest);
        *LIST_PUSH(&arena, worth) = now;
        if (!type) continue;
        trade_up(type);
        *LIST_PUSH(&arena, ships) = now;
        printf(" %s at %.0f min;", type->id, now.x);
    }
    printf(" day %d\n", world->day);
    if (plot) write_plot(plot, worth, ships);
    return ships.count && ships.items[0].x >= 20 && ships.items[0].x <= 40 && minutes() >= 240 &&
           minutes() <= 480;
}

int main(int argc, char **argv) {
    fixture_set_up(NULL);
    game.story =
        story_load(TESTS "/../config/stories/default", TESTS "/../config/modules", &diagnostics);
    const double trading = hourly("trading by the map's best runs", trade, 0);
    bool holds = hourly("one route, over and over", shuttle, trading) < 0.75 * trading;
    holds &= hourly("the same, idling the days away", idle, trading) < 0.75 * trading;
    const double others[] = {hourly("freight and passenger jobs", work, trading),
                             hourly("mining", mine, trading), hourly("bounties", hunt, trading),
                             hourly("piracy", raid, trading),
                             hourly("smuggling", smuggle, trading)};
    for (int i = 0; i < COUNT_OF(others); i++)
        holds &= others[i] > trading / 2 && others[i] < trading * 2;
    holds &= fabs(incident_share("shingle") - 0.55) <= 0.15;
    holds &= fabs(incident_share("gannet") - 1.0 / 6) <= 0.05;
    for (int seed = 1; seed <= SEEDS; seed++)
        holds &= climb(seed, seed == 1 && argc > 1 ? argv[1] : NULL);
    fixture_tear_down(NULL);
    return !holds;
}
