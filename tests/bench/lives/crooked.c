// The pirate and the smuggler, who play to exploit.
#include "lives.h"
#include "world/commands.h"
#include "world/space/boarding.h"
#include "world/state/notoriety.h"
#include "world/state/vessels.h"
#include "world/trade/fleet.h"
#include "world/trade/shop.h"

enum { CHASING_SPEED = 4 };

static bool is_guarded(const Vessel *prey) {
    EACH (const Vessel, vessel, game.world->flight.vessels)
        if (vessel->present && !vessel->crippled && vessel->leader == prey->serial) return true;
    return false;
}

// What its hold would fetch and, by the odds of storming it, its hull.
static double promise_of(const Vessel *prey) {
    Vessel beaten = *prey;
    beaten.beaten = beaten.has_yielded = true;
    double spoils = (double)prey->type->ware.price * game.story->law.prize_share;
    EACH (const Fitting, fitting, prey->ship.fittings)
        spoils += (double)story_outfit(game.story, fitting->outfit)->ware.price;
    return (double)lots_worth(game.story, prey->ship.hold) +
           0.6 * spoils * boarding_odds(game.world, &beaten) / 100;
}

// Only a ship with several guns takes on guards.
static Serial best_prey(void) {
    const Vessel *own = own_vessel(game.world);
    Serial best = 0;
    double most = 0;
    EACH (const Vessel, vessel, game.world->flight.vessels) {
        if (!vessel->present || vessel->ours || vessel->errand.task == TASK_JUMP ||
            promise_of(vessel) < 500 || vessel->plundered || vessel->pilot ||
            (!vessel_is(vessel, PLAN_TRAFFIC) && !vessel_is(vessel, PLAN_INCIDENT)) ||
            (own->guns.count < 2 &&
             (is_guarded(vessel) ||
              (vessel->guns.count && vessel->plan->routine != ROUTINE_MINER))) ||
            (!vessel->crippled && vessel->stats.max_velocity > 1.4 * own->stats.max_velocity))
            continue;
        const double distance = vec_distance(vessel->motion.at, own->motion.at),
                     promise = promise_of(vessel) / (1500 + distance);
        if (promise <= most) continue;
        best = vessel->serial;
        most = promise;
    }
    return best;
}

static void plunder(Spoil spoil, const char *id) {
    command_run(game.world, (Command){COMMAND_PLUNDER, id, .spoil = spoil});
}

static void take_cargo(void) {
    plunder(SPOIL_VALUABLES, NULL);
    const Vessel *prey = boarding_vessel(game.world);
    for (int i = prey ? prey->ship.hold.count - 1 : -1; i >= 0; i--)
        plunder(SPOIL_CARGO, prey->ship.hold.items[i].id);
}

// False when its crew throws the pilot back.
static bool strip(void) {
    World *world = game.world;
    take_cargo();
    plunder(SPOIL_STORM, NULL);
    const Vessel *prey = boarding_vessel(world);
    if (!prey) return false;
    for (int i = prey->ship.fittings.count - 1; i >= 0; i--)
        plunder(SPOIL_OUTFIT, prey->ship.fittings.items[i].id);
    plunder(SPOIL_PRIZE, NULL);
    take_cargo();
    command_run(world, (Command){COMMAND_CAST_OFF});
    return true;
}

static void demand_surrender(void) {
    if (command_run(game.world, (Command){COMMAND_HAIL}).kind) return;
    command_run(game.world, (Command){COMMAND_ASK, .topic = TOPIC_DEMAND});
    command_run(game.world, (Command){COMMAND_END_TALK});
}

static bool is_fit_to_fight(void) {
    const World *world = game.world;
    bool is_under_fire = false;
    EACH (const Vessel, vessel, world->flight.vessels)
        is_under_fire |=
            vessel->present && vessel->hostile && !vessel->crippled && vessel->guns.count;
    return !world->interior && !world->lost_to &&
           (!is_under_fire || vessel_hull(world, own_vessel(world)) > 0.45);
}

static void rob(Serial serial) {
    World *world = game.world;
    for (int looks = 0; looks < 240 && is_fit_to_fight(); looks++) {
        const Vessel *prey = vessel_in_space(world, serial);
        if (!prey) return;
        command_run(world, (Command){COMMAND_TARGET, .target = {TARGET_SHIP, .serial = serial}});
        if (prey->hostile && !prey->crippled && looks % 4 == 0) demand_surrender();
        if (!prey->crippled) {
            shoot();
            continue;
        }
        if (!close_in()) continue;
        if (strip()) return;
        demand_surrender();
    }
}

// Moves into a prize that is fast enough to give chase, if it is the better ship.
static void change_ships(void) {
    Holdings *holdings = &game.world->holdings;
    EACH (const Ship, ship, holdings->ships) {
        const ShipStats own = ship_stats(game.story, holdings_ship(holdings)),
                        prize = ship_stats(game.story, ship);
        if (prize.max_velocity >= CHASING_SPEED &&
            prize.max_velocity * prize.max_health > own.max_velocity * own.max_health)
            command_run(game.world, (Command){COMMAND_FLY_SHIP, ship->id});
    }
}

// One prize is kept, for its hold and its crew.
static void fence(void) {
    World *world = game.world;
    const System *den = story_system(game.story, "remainder");

    call_at(den, den->sites.items);
    if (captain_shop(SHOP_COMMODITIES)) captain_sell_all();
    if (captain_shop(SHOP_OUTFITS)) captain_sell_all();
    if (!captain_shop(SHOP_SHIPS)) return;
    change_ships();
    const Ship *kept = NULL;
    EACH (const Ship, ship, world->holdings.ships)
        if (ship->is_prize && ship != holdings_ship(&world->holdings) &&
            (!kept || ship_stats(game.story, ship).crew > ship_stats(game.story, kept).crew))
            kept = ship;
    const char *kept_id = kept ? text_format(&arena, "%s", kept->id) : NULL;
    for (int i = world->holdings.ships.count - 1; i >= 0; i--) {
        const Ship *ship = &world->holdings.ships.items[i];
        if (ship->is_prize && ship != holdings_ship(&world->holdings) &&
            !text_equal(ship->id, kept_id))
            command_run(world, (Command){COMMAND_SELL, ship->id, .count = 1});
    }
}

// Works a round of systems, and sells where nobody minds. A pardon costs more than the loot
// fetches, so it never buys one.
void raid(int turn) {
    static const double LURKING_MINUTES = 1.5;
    static const char *const grounds[] = {"shingle", "gannet"};
    World *world = game.world;
    arm("gravel_gun");
    captain_pays_amends = false;
    for (int i = 0; i < COUNT_OF(grounds) && fleet_escort_count(&world->holdings) < ESCORT_LIMIT;
         i++) {
        go_out_to_work(story_system(game.story, grounds[(turn + i) % COUNT_OF(grounds)]));
        const double leaves_at = minutes() + LURKING_MINUTES;
        while (minutes() < leaves_at && is_fit_to_fight()) {
            if (best_prey()) rob(best_prey());
            captain_step();
        }
        if (!is_fit_to_fight()) break;
    }
    fence();
}

static void sell_under_the_counter(void) {
    Arena scratch = {0};
    const Shopfronts fronts = directory_list(&scratch, game.world);
    EACH (const Shopfront, front, fronts)
        if (front->keeper->shop.black_market && captain_visit(*front)) captain_sell_all();
    arena_free(&scratch);
}

static void buy_most(const char *good, int64_t most) {
    command_run(
        game.world,
        (Command){COMMAND_BUY, good, .count = whole_min(most, shop_most_to_buy(game.world, good))});
}

// Brandy into Meridian's two nearest black markets in turn: a full hold while searches are rare,
// and then only what is hidden, under pears.
void smuggle(int turn) {
    static const double WORTH_THE_RISK = 0.3;
    World *world = game.world;
    const Faction *law = story_faction(game.story, "meridian");
    const Marketplace *source = index_find(&game.story->marketplace_keys, "winnow/station"),
                      *sink = index_find(&game.story->marketplace_keys,
                                         turn % 2 ? "harrow/station" : "tally/station");
    if (!turn && !is_late()) act("light_beacon:winnow");
    if (!convoy_hidden_hold(game.story, &world->holdings)) fit("false_floor");
    call_at(source->system, source->site);
    if (captain_shop(SHOP_COMMODITIES)) {
        const int64_t hidden = convoy_hidden_hold(game.story, &world->holdings) /
                               (inspection_is_thorough(world, law) ? 2 : 1);
        captain_sell_all();
        buy_most("brandy", inspection_chance(world, law) < WORTH_THE_RISK ? COUNT_LIMIT : hidden);
        if (turn % 2 == 0) buy_most("pears", COUNT_LIMIT);
    }
    call_at(sink->system, sink->site);
    sell_under_the_counter();
    if (!captain_shop(SHOP_COMMODITIES)) return;
    captain_sell_all();
    if (turn % 2) buy_most("machine_parts", COUNT_LIMIT);
}
