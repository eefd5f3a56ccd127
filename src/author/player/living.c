// How the player makes a living: by the star map's best runs, a larger ship, and jobs.
#include "author/player/hands.h"
#include "world/plot/flags.h"
#include "world/port/directory.h"
#include "world/port/services.h"
#include "world/trade/jobs.h"
#include "world/trade/recall.h"
#include "world/trade/shop.h"

enum { LEAST_CAPITAL = 200, TRIPS = 5000, STALE_DAYS = 60, LOOK_AROUND_EVERY = 4 };
static const double WORTH_UPGRADING = 1.4; // times the hold

static const char *name_of(Player *player, const char *id) {
    return quoted(player,
                  story_ware_name(player->world->story,
                                  shop_stock_kind(shop_keeper(player->world)->shop.type), id));
}

void buy(Player *player, const char *id, int64_t count) {
    if (!is_playing(player)) return;
    const int64_t most = shop_most_to_buy(player->world, id);
    const bool in_bulk = shop_keeper(player->world)->shop.type == SHOP_COMMODITIES;
    say(player, "click Buy");
    say(player, "click %s", name_of(player, id));
    if (in_bulk && count >= most) say(player, "press Shift+Return");
    for (count = in_bulk && count >= most ? 0 : whole_min(count, most); count > 0;
         count -= count >= 10 ? 10 : 1)
        say(player, count >= 10 ? "press t" : "press Return");
}

void sell(Player *player, const char *id) {
    if (!is_playing(player) || !shop_owned(player->world, id)) return;
    say(player, "click Sell");
    say(player, "click %s", name_of(player, id));
    say(player, "press Shift+Return");
}

void buy_ship(Player *player, const Party *yard, const char *type) {
    if (!is_playing(player)) return;
    say(player, "click %s", name_of(player, type));
    say(player, holdings_ship(&player->world->holdings) ? "press i" : "press Return");
    say(player, "press y");
    const Ship *ship = holdings_ship(&player->world->holdings);
    if (!ship || !text_equal(ship->type, type))
        give_up(player, "%s would not sell the ship", yard->name);
}

void do_a_job(Player *player) {
    const World *world = player->world;
    const Party *board = nearest_shop(player, SHOP_MISSION_BOARD, NULL, NULL);
    if (!board)
        give_up(player, "there is no work to be had");
    else
        open_shop(player, board);
    const Job *best = NULL;
    EACH (const Job, job, world->career.offers)
        if (is_playing(player) && job->kind <= JOB_PASSENGERS &&
            !command_check(world, (Command){COMMAND_TAKE_JOB, .count = job->serial}).kind &&
            (!best || job->pay * (best->jumps + 1) > best->pay * (job->jumps + 1)))
            best = job;
    if (!best) {
        pass_a_day(player);
        return;
    }
    const System *system = story_system(world->story, best->system);
    const Site *site = system_site(system, best->spot);
    say(player, "click %s",
        quoted(player, app_words(player->app, job_title(player->arena, world, best))));
    say(player, "press Return");
    go_to(player, (Spot){system, site, site_dock(site)});
}

static bool is_exchange(const Player *player, const Party *keeper) {
    return keeper->spot.site && keeper->person->shop.type == SHOP_COMMODITIES &&
           !keeper->person->shop.black_market && person_is_present(player->world, keeper->person) &&
           keeper_will_serve(player->world, keeper->person) &&
           services_welcome(player->world, keeper->spot.site);
}

static const Party *exchange_at(const Player *player, Sighting port) {
    EACH (const PartyPointer, keeper, player->task.model->parties)
        if (is_exchange(player, *keeper) &&
            text_equal((*keeper)->spot.system->id, port.system->id) &&
            text_equal((*keeper)->spot.site->id, port.site->id))
            return *keeper;
    return NULL;
}

// The nearest whose prices are unknown or old. NULL when all are fresh.
static const Party *exchange_to_see(const Player *player) {
    const Party *nearest = NULL;
    int least = COUNT_LIMIT;
    EACH (const PartyPointer, keeper, player->task.model->parties) {
        if (!is_exchange(player, *keeper)) continue;
        const int seen = recall_day(player->world, (*keeper)->spot.system, (*keeper)->spot.site),
                  jumps = jumps_to(player, (*keeper)->spot);
        if ((seen && player->world->day - seen < STALE_DAYS) || jumps == NO_ROUTE || jumps >= least)
            continue;
        nearest = *keeper;
        least = jumps;
    }
    return nearest;
}

// False when it knows of none. Prices are as remembered, so it may turn out not worth loading.
static bool make_a_run(Player *player) {
    Arena scratch = {0};
    const World *world = player->world;
    const TradeRuns runs = recall_runs(&scratch, world);
    TradeRun run = {0};
    EACH (const TradeRun, each, runs) {
        const bool is_banned =
            faction_bans(story_faction(world->story, each->to.site->faction), each->good->id) ||
            faction_bans(story_faction(world->story, each->from.site->faction), each->good->id);
        if (!run.good && !is_banned && exchange_at(player, each->from) &&
            exchange_at(player, each->to))
            run = *each;
    }
    arena_free(&scratch);
    if (!run.good) return false;
    const bool is_here = run.from.site == world->site &&
                         recall_day(world, run.from.system, run.from.site) == world->day;
    open_shop(player, exchange_at(player, run.from));
    if (!is_here) return true;
    buy(player, run.good->id, run.count);
    open_shop(player, exchange_at(player, run.to));
    sell(player, run.good->id);
    return true;
}

// Only while there is still a long way to go.
static void consider_a_larger_ship(Player *player, Credits goal) {
    const World *world = player->world;
    const Credits purse = world->holdings.credits;
    const ShipType *best = NULL;
    double hold = WORTH_UPGRADING * (double)convoy_capacity(world->story, &world->holdings);
    EACH (const ShipType, type, player->task.model->story->ship_types) {
        const Credits price = type->ware.price;
        if (type->stats.cargo_capacity < hold || price * 5 / 4 > purse || 3 * price > goal ||
            type->stats.berths < convoy_berths(world->story, &world->holdings) ||
            !nearest_shop(player, SHOP_SHIPS, type->id, NULL))
            continue;
        best = type;
        hold = type->stats.cargo_capacity;
    }
    if (!best) return;
    const Party *yard = nearest_shop(player, SHOP_SHIPS, best->id, NULL);
    open_shop(player, yard);
    if (!command_check(world, (Command){COMMAND_TRADE_IN, .id = best->id}).kind)
        buy_ship(player, yard, best->id);
}

void earn(Player *player, Credits amount) {
    const World *world = player->world;
    say(player, "# Earn %s cr", text_grouped(player->arena, amount));
    for (int trip = 1; is_playing(player) && world->holdings.credits < amount; trip++) {
        if (trip == TRIPS)
            give_up(player, "it could not earn %s cr", text_grouped(player->arena, amount));
        consider_a_larger_ship(player, amount);
        const bool has_capital = world->holdings.credits >= LEAST_CAPITAL;
        const Party *unseen = has_capital ? exchange_to_see(player) : NULL;
        const bool looks =
            unseen && trip % LOOK_AROUND_EVERY == 0 && jumps_to(player, unseen->spot) <= 1;
        if (has_capital && !looks && make_a_run(player)) continue;
        if (unseen)
            open_shop(player, unseen);
        else
            do_a_job(player);
    }
    clear_the_way(player);
}
