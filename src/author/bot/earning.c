// How the bot makes a living: by the star map's best runs, a larger ship, and jobs.
#include "author/bot/parts.h"
#include "world/commands.h"
#include "world/plot/offers.h"
#include "world/state/gates.h"
#include "world/state/havens.h"
#include "world/trade/jobs.h"
#include "world/trade/price_memory.h"
#include "world/trade/shop.h"
#include "world/words/jobs.h"

enum { LEAST_CAPITAL = 200, TRIPS = 5000, STALE_DAYS = 60, LOOK_AROUND_EVERY = 4 };
static const double WORTH_UPGRADING = 1.4; // times the hold

void bot_buy(Bot *bot, const char *id, int64_t count) {
    if (!bot_is_playing(bot)) return;
    const int64_t most = shop_most_to_buy(bot->world, id);
    const bool in_bulk = shop_keeper(bot->world)->shop.type == SHOP_COMMODITIES;
    bot_input(bot, "click @tab/buy");
    bot_input(bot, "click %s", bot_id(bot, "ware", id));
    if (in_bulk && count >= most) bot_input(bot, "press Shift+Return");
    for (count = in_bulk && count >= most ? 0 : whole_min(count, most); count > 0;
         count -= count >= 10 ? 10 : 1)
        bot_input(bot, count >= 10 ? "press t" : "press Return");
}

void bot_sell(Bot *bot, const char *id, SaleSize size) {
    if (!bot_is_playing(bot) || !shop_owned(bot->world, id)) return;
    bot_input(bot, "click @tab/sell");
    bot_input(bot, "click %s", bot_id(bot, "ware", id));
    bot_input(bot, size == SELL_ALL ? "press Shift+Return" : "press Return");
}

void bot_buy_ship(Bot *bot, const Talker *yard, const char *type) {
    if (!bot_is_playing(bot)) return;
    bot_input(bot, "click %s", bot_id(bot, "ware", type));
    bot_input(bot, holdings_ship(&bot->world->holdings) ? "press i" : "press Return");
    bot_input(bot, "press y");
    const Ship *ship = holdings_ship(&bot->world->holdings);
    if (!ship || !text_equal(ship->type, type))
        bot_give_up(bot, "%s would not sell the ship", yard->name);
}

void bot_do_a_job(Bot *bot) {
    const World *world = bot->world;
    const Talker *board = bot_nearest_shop(bot, SHOP_MISSION_BOARD, NULL, NULL);
    if (!board)
        bot_give_up(bot, "there is no work to be had");
    else
        bot_open_shop(bot, board);
    const Job *best = NULL;
    EACH (const Job, job, world->career.offers)
        if (bot_is_playing(bot) && job->kind <= JOB_PASSENGERS &&
            !command_check(world, (Command){COMMAND_TAKE_JOB, .job = job->serial}).kind &&
            (!best || job->pay * (best->jumps + 1) > best->pay * (job->jumps + 1)))
            best = job;
    if (!best) {
        bot_pass_a_day(bot);
        return;
    }
    const System *system = story_system(world->story, best->system);
    const Site *site = system_site(system, best->spot);
    bot_input(bot, "click @job/%lld", (long long)best->serial);
    bot_input(bot, "press Return");
    bot_go_to(bot, (Spot){system, site, site_dock(site)});
}

static bool is_exchange(const Bot *bot, const Talker *keeper) {
    return keeper->spot.site && keeper->person->shop.type == SHOP_COMMODITIES &&
           !keeper->person->shop.black_market && person_is_present(bot->world, keeper->person) &&
           keeper_will_serve(bot->world, keeper->person) &&
           port_welcomes(bot->world, keeper->spot.site);
}

static const Talker *exchange_at(const Bot *bot, Sighting port) {
    EACH (const TalkerPointer, keeper, bot->task.model->talkers)
        if (is_exchange(bot, *keeper) && text_equal((*keeper)->spot.system->id, port.system->id) &&
            text_equal((*keeper)->spot.site->id, port.site->id))
            return *keeper;
    return NULL;
}

// The nearest whose prices are unknown or old. NULL when all are fresh.
static const Talker *exchange_to_see(const Bot *bot) {
    const Talker *nearest = NULL;
    int least = COUNT_LIMIT;
    EACH (const TalkerPointer, keeper, bot->task.model->talkers) {
        if (!is_exchange(bot, *keeper)) continue;
        const int seen = prices_day_seen(bot->world, (*keeper)->spot.system, (*keeper)->spot.site),
                  jumps = bot_jumps_to(bot, (*keeper)->spot);
        if ((seen && bot->world->day - seen < STALE_DAYS) || jumps == NO_ROUTE || jumps >= least)
            continue;
        nearest = *keeper;
        least = jumps;
    }
    return nearest;
}

// Prices are as remembered, so it may turn out not worth loading.
bool bot_make_a_run(Bot *bot) {
    Arena scratch = {0};
    const World *world = bot->world;
    const TradeRuns runs = prices_best_runs(&scratch, world);
    TradeRun run = {0};
    EACH (const TradeRun, each, runs) {
        const bool is_banned =
            faction_bans(story_faction(world->story, each->to.site->faction), each->good->id) ||
            faction_bans(story_faction(world->story, each->from.site->faction), each->good->id);
        if (!run.good && !is_banned && exchange_at(bot, each->from) && exchange_at(bot, each->to))
            run = *each;
    }
    arena_free(&scratch);
    if (!run.good) return false;
    const bool is_here = run.from.site == world->site &&
                         prices_day_seen(world, run.from.system, run.from.site) == world->day;
    bot_open_shop(bot, exchange_at(bot, run.from));
    if (!is_here) return true;
    bot_buy(bot, run.good->id, run.count);
    bot_open_shop(bot, exchange_at(bot, run.to));
    bot_sell(bot, run.good->id, SELL_ALL);
    return true;
}

// Only while there is still a long way to go.
static void consider_a_larger_ship(Bot *bot, Credits goal) {
    const World *world = bot->world;
    const Credits credits = world->holdings.credits;
    const ShipType *best = NULL;
    double hold = WORTH_UPGRADING * (double)convoy_capacity(world->story, &world->holdings);
    EACH (const ShipType, type, bot->task.model->story->ship_types) {
        const Credits price = type->ware.price;
        if (type->stats.cargo_capacity < hold || price * 5 / 4 > credits || 3 * price > goal ||
            type->stats.berths < convoy_berths(world->story, &world->holdings) ||
            !bot_nearest_shop(bot, SHOP_SHIPS, type->id, NULL))
            continue;
        best = type;
        hold = type->stats.cargo_capacity;
    }
    if (!best) return;
    const Talker *yard = bot_nearest_shop(bot, SHOP_SHIPS, best->id, NULL);
    bot_open_shop(bot, yard);
    if (!command_check(world, (Command){COMMAND_TRADE_IN, .id = best->id}).kind)
        bot_buy_ship(bot, yard, best->id);
}

void bot_earn(Bot *bot, Credits amount) {
    const World *world = bot->world;
    bot_input(bot, "# Earn %s cr", text_grouped(bot->arena, amount));
    for (int trip = 1; bot_is_playing(bot) && world->holdings.credits < amount; trip++) {
        if (trip == TRIPS)
            bot_give_up(bot, "it could not earn %s cr", text_grouped(bot->arena, amount));
        consider_a_larger_ship(bot, amount);
        const bool has_capital = world->holdings.credits >= LEAST_CAPITAL;
        const Talker *unseen = has_capital ? exchange_to_see(bot) : NULL;
        const bool looks =
            unseen && trip % LOOK_AROUND_EVERY == 0 && bot_jumps_to(bot, unseen->spot) <= 1;
        if (has_capital && !looks && bot_make_a_run(bot)) continue;
        if (unseen)
            bot_open_shop(bot, unseen);
        else
            bot_do_a_job(bot);
    }
    bot_clear_the_way(bot);
}
