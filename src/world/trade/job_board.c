#include "world/trade/job_board.h"

#include "world/state/charts.h"
#include "world/state/flags.h"
#include "world/state/gates.h"
#include "world/state/havens.h"
#include "world/state/lanes.h"
#include "world/state/progress.h"
#include "world/trade/jobs.h"
#include "world/trade/shop.h"

enum { OFFERS = 7, TRIES = 40, JOB_LIMIT = 6 };
static const Range HAGGLE = {0.85, 1.2}, LOAD_SHARE = {0.3, 0.9};
static const double LOYALTY_BONUS = 0.08; // for each job done for the client

typedef struct {
    const World *world;
    const Shop *shop;
    Arena scratch;
    RouteMap route_map;
    Random random;
} Board;

static int64_t room_for(const World *world, JobKind kind) {
    return kind == JOB_PASSENGERS ? convoy_berths(world->story, &world->holdings)
                                  : convoy_capacity(world->story, &world->holdings);
}

static bool is_carried(JobKind kind) {
    return kind == JOB_FREIGHT || kind == JOB_RUSH || kind == JOB_PASSENGERS;
}

static bool is_posted(const Board *board, const JobTemplate *job, bool only_carried) {
    bool is_listed = !board->shop->jobs.count;
    EACH (const Text, id, board->shop->jobs) is_listed |= text_equal(*id, job->id);
    const double cost =
        (double)ship_type_of(board->world->story, holdings_ship(&board->world->holdings))
            ->ware.price;
    if (cost < job->ship_cost.low || (job->ship_cost.high > 0 && cost > job->ship_cost.high))
        return false;
    if (!is_listed || !gate_is_open(board->world, &job->gate)) return false;
    if (is_carried(job->kind)) return job->size.low <= (double)room_for(board->world, job->kind);
    return !only_carried && (job->kind == JOB_SURVEY || job->ship.key);
}

static const JobTemplate *pick_template(Board *board, bool only_carried) {
    const JobTemplate *picked = NULL;
    double total = 0;
    EACH (const JobTemplate, job, board->world->story->jobs) {
        if (job->weight <= 0 || !is_posted(board, job, only_carried)) continue;
        total += job->weight;
        if (random_between(&board->random, 0, total) < job->weight) picked = job;
    }
    return picked;
}

static void consider(Board *board, Job *job, const System *system, const char *spot, int *seen) {
    if (random_below(&board->random, ++*seen)) return;
    job->system = system->id;
    job->spot = spot;
}

static void pick_destination(Board *board, const JobTemplate *pattern, Job *job) {
    const World *world = board->world;
    int seen = 0;
    EACH (const System, system, world->story->systems) {
        const int jumps = route_map_jumps(&board->route_map, system);
        // In a story of one system, or while the rest is locked, the only work is local.
        const bool is_fallback = !jumps && board->route_map.reachable == 1;
        if (jumps == NO_ROUTE || !system_is_known(world, system) ||
            (jumps && system_is_dark(world, system)) ||
            (!is_fallback && (jumps < pattern->jumps.low || jumps > pattern->jumps.high)))
            continue;
        if (job->kind == JOB_BOUNTY) {
            consider(board, job, system, NULL, &seen);
        } else if (job->kind == JOB_SURVEY) {
            EACH (const Body, body, system->bodies) consider(board, job, system, body->id, &seen);
        } else {
            EACH (const Site, site, system->sites)
                if (site != world->site && port_welcomes(world, site))
                    consider(board, job, system, site->id, &seen);
        }
    }
}

// False when there is nowhere for it to go that the ship could reach.
static bool make_offer(Board *board, const JobTemplate *pattern, Job *job) {
    const World *world = board->world;
    *job = (Job){pattern->id, (int64_t)(random_next(&board->random) % CREDITS_LIMIT), pattern->kind,
                 .faction = text_or(pattern->faction, world->site->faction),
                 .pick = random_below(&board->random, COUNT_LIMIT)};
    const double share = random_between(&board->random, LOAD_SHARE.low, LOAD_SHARE.high);
    const double haggle = random_between(&board->random, HAGGLE.low, HAGGLE.high);
    pick_destination(board, pattern, job);
    if (!job->system) return false;
    const Itinerary trip = route_map_itinerary(&board->scratch, world, &board->route_map,
                                               story_system(world->story, job->system));
    if (is_carried(job->kind))
        job->count = (int64_t)clamp(round(share * (double)room_for(world, job->kind)),
                                    fmax(0, pattern->size.low), fmax(0, pattern->size.high));
    job->jumps = trip.jumps;
    job->due_day = (int)whole_min(world->day + itinerary_days(world, &trip) + pattern->spare_days,
                                  COUNT_LIMIT);
    const double jumps = fmax(trip.jumps, 0.5);
    const double written = (double)pattern->pay + (double)pattern->pay_per_jump * jumps;
    // A head is worth the same whoever brings it in.
    const double for_trip =
        job->kind == JOB_BOUNTY
            ? written
            : (double)holdings_scale_pay(world->story, &world->holdings, written);
    const double for_load = (double)pattern->pay_per_unit * (double)job->count * jumps;
    if (for_trip > written + 1)
        job->ship_price = ship_type_of(world->story, holdings_ship(&world->holdings))->ware.price;
    const double loyalty = 1 + LOYALTY_BONUS * job_loyalty(world, job);
    job->pay = llround(fmin((for_trip + for_load) * haggle * loyalty, CREDITS_LIMIT) / 5) * 5;
    return !trip.runs_dry_at;
}

static bool repeats(Jobs offers, const Job *job) {
    EACH (const Job, other, offers)
        if (text_equal(other->id, job->id) &&
            (job->kind == JOB_BOUNTY || job->kind == JOB_ESCORT ||
             (text_equal(other->system, job->system) && text_equal(other->spot, job->spot))))
            return true;
    return false;
}

void job_board_open(World *world) {
    Career *career = &world->career;
    const Place *place = &world->place;
    const Person *keeper = shop_keeper(world);
    const uint64_t where =
        hash_text(hash_text(hash_text(career->seed, place->system), place->site), keeper->id);
    Board board = {world, &keeper->shop, .random = {hash_number(where, (uint64_t)world->day)}};
    board.route_map = route_map_from(&board.scratch, world, world->system);
    career->offers.count = 0;
    for (int i = 0; i < TRIES && career->offers.count < OFFERS; i++) {
        // The first offer needs neither capital nor guns, so a pilot with nothing can always work.
        const JobTemplate *pattern = pick_template(&board, !career->offers.count && i < TRIES / 2);
        Job job = {0};
        if (pattern && make_offer(&board, pattern, &job) && !repeats(career->offers, &job))
            *LIST_PUSH(&world->arena, career->offers) = job;
    }
    EACH (const int64_t, serial, career->taken) {
        const Job *taken = jobs_find(career->offers, *serial);
        if (taken) LIST_REMOVE(career->offers, taken);
    }
    arena_free(&board.scratch);
}

static bool leads_through(const World *world, const RouteMap *route_map, const char *goal,
                          const char *system) {
    const System *to = story_system(world->story, goal);
    if (!to) return false;
    Arena scratch = {0};
    const Itinerary trip = route_map_itinerary(&scratch, world, route_map, to);
    bool passes = false;
    EACH (const Hop, hop, trip.hops) passes |= text_equal(hop->system->id, system);
    arena_free(&scratch);
    return passes;
}

bool job_is_on_the_way(const World *world, const RouteMap *from_here, const Job *job) {
    bool passes = leads_through(world, from_here, world->flight.destination, job->system) ||
                  leads_through(world, from_here, objective_address(world).system, job->system);
    EACH (const Job, other, world->holdings.jobs)
        passes |= other->serial != job->serial &&
                  leads_through(world, from_here, other->system, job->system);
    return passes;
}

Refusal take_job_check(const World *world, Command command) {
    const Holdings *holdings = &world->holdings;
    const Job *job = jobs_find(world->career.offers, command.job);
    if (!job || shop_keeper(world)->shop.type != SHOP_MISSION_BOARD ||
        !story_job(world->story, job->id))
        return refuse_if(true, REFUSAL_NOT_NOW);
    if (!holdings_ship(holdings)) return refuse_if(true, REFUSAL_NO_SHIP);
    if (holdings->jobs.count >= JOB_LIMIT) return (Refusal){REFUSAL_JOB_LIMIT, .amount = JOB_LIMIT};
    if (job->kind == JOB_PASSENGERS)
        return job->count > convoy_free_berths(world->story, holdings)
                   ? (Refusal){REFUSAL_BERTHS, .amount = job->count}
                   : ALLOWED;
    if (is_carried(job->kind))
        return refuse_if(job->count > convoy_room(world->story, holdings), REFUSAL_HOLD_FULL);
    if (job->kind == JOB_SURVEY) return ALLOWED;
    if (repeats(holdings->jobs, job)) return refuse_if(true, REFUSAL_SAME_JOB);
    return refuse_if(!ship_is_armed(world->story, holdings_ship(holdings)), REFUSAL_UNARMED);
}

void take_job_run(World *world, Command command) {
    Career *career = &world->career;
    const Job *job = jobs_find(career->offers, command.job);
    *LIST_PUSH(&world->arena, world->holdings.jobs) = *job;
    *LIST_PUSH(&world->arena, career->taken) = job->serial;
    LIST_REMOVE(career->offers, job);
    game_flag_set(world, FLAG_TOOK_JOB);
}
