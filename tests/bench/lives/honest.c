#include <math.h>

#include "lives.h"
#include "world/commands.h"
#include "world/state/gates.h"
#include "world/state/vessels.h"

enum { LONGEST_SHIFT = 2400 }; // looks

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
void trade(int turn) {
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
        allow_for_calls(1);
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
void shuttle(int turn) {
    if (turn % 2)
        haul_between("harrow/station", "sol_alpha/station", "machine_parts");
    else
        haul_between("sol_alpha/station", "harrow/station", "greens");
}

// The same, with ten days of docking and launching before each load, each at five seconds.
void idle(int turn) {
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
        if (!system_is_open(game.world, next) || next->dark) continue;
        call_at(next, next->sites.items);
        return;
    }
}

void work(int turn) {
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

void hunt(int turn) {
    World *world = game.world;
    arm("rivet_cannon");
    take_jobs(true);
    if (!world->holdings.jobs.count) {
        move_on(turn);
        return;
    }
    const System *system = story_system(game.story, world->holdings.jobs.items[0].system);
    go_out_to_work(system);
    for (int looks = 0; looks < 1200 && world->holdings.jobs.count && !world->interior; looks++) {
        command_run(world, (Command){COMMAND_TARGET,
                                     .target = {TARGET_SHIP,
                                                .serial = world->holdings.jobs.items[0].vessel}});
        shoot();
    }
    call_at(system, system->sites.items);
}

// Loose ore comes before a rock at twice the distance.
static const Drifter *nearest_rock(void) {
    const Vec2 at = own_vessel(game.world)->motion.at;
    const Drifter *nearest = NULL;
    double least = INFINITY;
    EACH (const Drifter, drifter, game.world->flight.drifters) {
        const double distance =
            vec_distance(drifter->at, at) / (drifter->kind == DRIFTER_ROCK ? 1 : 2);
        if (drifter->gone || !drifter->cargo.count || distance >= least) continue;
        nearest = drifter;
        least = distance;
    }
    return nearest;
}

static bool fight_back(void) {
    const Vessel *own = own_vessel(game.world);
    EACH (const Vessel, vessel, game.world->flight.vessels) {
        if (!vessel->present || vessel->crippled || vessel->foe != own->serial ||
            !own->guns.count || vessel->errand.task == TASK_FLEE)
            continue;
        command_run(game.world,
                    (Command){COMMAND_TARGET, .target = {TARGET_SHIP, .serial = vessel->serial}});
        shoot();
        return true;
    }
    return false;
}

static bool can_go_on(void) {
    const World *world = game.world;
    return !world->interior && convoy_room(game.story, &world->holdings);
}

void mine(int turn) {
    World *world = game.world;
    const System *belt = story_system(game.story, is_late() ? "sallow" : "shingle");
    if (!turn) learn_prices();
    arm("rock_drill");
    go_out_to_work(belt);
    for (int looks = 0; looks < LONGEST_SHIFT && can_go_on(); looks++) {
        const Vessel *own = own_vessel(world);
        const Drifter *rock = nearest_rock();
        command_run(world,
                    (Command){COMMAND_TARGET,
                              .target = {TARGET_DRIFTER, .serial = rock ? rock->serial : 0}});
        if (fight_back()) continue;
        if (rock && rock->kind == DRIFTER_ROCK &&
            vec_distance(rock->at, own->motion.at) < own->range &&
            vec_distance(rock->velocity, own->motion.velocity) < 0.6)
            shoot();
        else
            close_in();
    }
    sell_load();
}

void salvage(int turn) {
    World *world = game.world;
    if (!turn) {
        learn_prices();
        act("spend_credits:400");
        act("set_flag:salvage_ticket");
    }
    go_out_to_work(story_system(game.story, is_late() ? "sallow" : "keel"));
    for (int looks = 0; looks < LONGEST_SHIFT && can_go_on(); looks++) {
        Serial wreck = 0;
        EACH (const Vessel, vessel, world->flight.vessels)
            if (vessel->present && vessel_is(vessel, PLAN_HULK) && vessel->ship.hold.count)
                wreck = vessel->serial;
        if (fight_back()) continue;
        if (!wreck) {
            for (int i = 0; i < REACTION; i++) captain_step();
            continue;
        }
        command_run(world, (Command){COMMAND_TARGET, .target = {TARGET_SHIP, .serial = wreck}});
        if (close_in()) captain_search_wreck();
    }
    sell_load();
}
