// Charts, discoveries, ventures and captains, as tests/stories/dark has them.
#include "captain.h"
#include "save/game.h"
#include "world/commands.h"
#include "world/new_game.h"
#include "world/plot/place.h"
#include "world/plot/travel.h"
#include "world/state/charts.h"
#include "world/state/havens.h"
#include "world/state/market.h"
#include "world/trade/bank.h"
#include "world/trade/calendar.h"
#include "world/trade/captains.h"
#include "world/trade/company.h"
#include "world/trade/ventures.h"

static World *begin_dark(void) {
    library.modules = TESTS "/../config/modules";
    return begin("dark");
}

static void pass_days(int days) {
    for (int i = 0; i < days; i++) calendar_pass_day(game.world);
}

static void pass_busy_days(int days) {
    for (int i = 0; i < days; i++) {
        act(text_format(&arena, "set_flag:busy_%d", game.world->day));
        pass_days(1);
    }
}

static const Venture *revive(void) {
    begin_dark();
    act("light_beacon:lull");
    act("light_beacon:thrift");
    act("set_flag:thrift_air");
    act("set_flag:thrift_people");
    return story_venture(game.story, "thrift");
}

// The Anvil that the pilot started in is left in storage.
static Command orders(const char *captain) {
    const char *spare = game.world->holdings.flown;
    act("give_ship:anvil");
    act("reveal_prices:home");
    act("reveal_prices:farm");
    act("reveal_prices:far");
    return (Command){COMMAND_COMMISSION, captain, .ship = spare, .from = "home/station",
                     .to = "farm/station"};
}

TEST(each_game_deals_a_discovery_to_a_system_and_a_place_of_its_own) {
    World *world = begin_dark();
    const Discovery *dowry = story_discovery(game.story, "dowry");
    int in_farm = 0;
    Vec2 last = {0};
    for (uint64_t seed = 1; seed <= 40; seed++) {
        world->career.seed = seed;
        in_farm += text_equal(discovery_system(world, dowry)->id, "farm");
        assert_true(vec_distance(discovery_position(world, dowry), last) > 1);
        last = discovery_position(world, dowry);
    }
    assert_in_range(in_farm, 10, 30);
}

TEST(a_save_with_no_chart_knows_every_market_that_it_had_but_nothing_dark) {
    World *world = begin_dark();
    assert_false(system_is_known(world, story_system(game.story, "far")));
    world->plot.known.count = 0;
    world = reload();
    assert_true(system_is_known(world, story_system(game.story, "far")));
    assert_false(system_is_known(world, story_system(game.story, "thrift")));
}

TEST(a_neglected_venture_stalls_and_starts_again_when_it_is_supplied) {
    const Venture *thrift = revive();
    World *world = game.world;
    pass_days(1000);
    const Credits earned = venture_stake(world, thrift)->earned;
    assert_int_equal(earned, 120 * 60);
    assert_int_equal(world->holdings.credits, 9000 + earned);
    market_good_at(world, "thrift/station/rations").stall->sold += 10;
    assert_int_equal(venture_days_of(world, thrift, thrift->needs.items), 50);
    pass_busy_days(100);
    assert_int_equal(venture_stake(world, thrift)->earned, earned + 50L * 60);
}

TEST(a_threat_stops_its_income_until_the_pilot_settles_it) {
    const Venture *thrift = revive();
    World *world = game.world;
    pass_days(1);
    market_good_at(world, "thrift/station/rations").stall->sold += 500;
    for (int day = 0; day < 300 && !venture_stake(world, thrift)->threat; day++) pass_busy_days(1);
    const Credits earned = venture_stake(world, thrift)->earned;
    pass_days(20);
    assert_int_equal(venture_stake(world, thrift)->earned, earned);
    must((Command){COMMAND_DEPART});
    place_arrive(world, story_system(game.story, "thrift"), (Motion){0});
    pass_steps(2);
    assert_string_equal(world->incident.id, "swarm");
    const Site *port = venture_place(world, thrift)->site;
    place_land(world, port, site_dock(port));
    assert_false(venture_is_earning(world, thrift));
    must((Command){COMMAND_DEPART});
    pass_steps(2);
    act("loot_cargo:ore:5");
    must((Command){COMMAND_ANSWER, "scraps"});
    assert_true(venture_is_earning(world, thrift));
    assert_int_equal(venture_stake(world, thrift)->earned, earned + (23L + 20) * 60);
}

TEST(a_captain_trades_in_the_real_markets_and_gives_the_ship_back) {
    World *world = begin_dark();
    const Command command = orders("ada");
    const Credits worth = bank_worth(world).net;
    must(command);
    assert_int_equal(world->holdings.ships.count, 1);
    assert_int_equal(bank_worth(world).net, worth);
    pass_days(5);
    const int64_t stock = market_good_units(market_good_at(world, "home/station/ore"));
    pass_days(1);
    assert_true(market_good_units(market_good_at(world, "home/station/ore")) < stock - 15);
    pass_days(200);
    const Credits earned = captain_commission(world, "ada")->earned;
    assert_true(earned > 0);
    assert_int_equal(world->holdings.credits, 9000 + earned);
    must((Command){COMMAND_RECALL, "ada"});
    assert_int_equal(world->holdings.ships.count, 2);
    assert_true(ship_is_spare(world, &world->holdings.ships.items[1]));
}

TEST(a_rash_captain_is_robbed_where_a_careful_one_is_not) {
    World *world = begin_dark();
    static const char *const captains[] = {"ada", "bo"};
    int robberies[COUNT_OF(captains)];
    for (int i = 0; i < COUNT_OF(captains); i++) {
        Command command = orders(captains[i]);
        command.from = "far/station";
        must(command);
        pass_busy_days(1500);
        robberies[i] = captain_commission(world, captains[i])->robberies;
        must((Command){COMMAND_RECALL, captains[i]});
    }
    assert_int_equal(robberies[0], 0);
    assert_true(robberies[1] > 5);
}

TEST(a_captain_keeps_a_venture_in_stores) {
    const Venture *thrift = revive();
    pass_days(1);
    Command command = orders("ada");
    command.venture = "thrift";
    must(command);
    for (int day = 0; day < 1000; day++) {
        pass_busy_days(1);
        assert_true(venture_days_of(game.world, thrift, thrift->needs.items) > 0);
    }
}

TEST(a_company_waits_for_a_pilot_who_only_passes_the_days) {
    const Venture *thrift = revive();
    World *world = game.world;
    pass_days(1);
    market_good_at(world, "thrift/station/rations").stall->sold += 5000;
    pass_days(2000);
    const Stake *stake = venture_stake(world, thrift);
    assert_in_range(stake->earned, 10000, 10060);
    assert_true(company_is_waiting(world));
    act("earn_credits:3000");
    pass_days(2000);
    assert_in_range(stake->earned, 13000, 13060);
    act("set_flag:something_new");
    assert_false(company_is_waiting(world));
    pass_days(2000);
    assert_in_range(stake->earned, 23000, 23120);
}

TEST(a_venture_does_not_sell_its_own_stores) {
    revive();
    pass_days(1);
    World *world = game.world;
    const Marketplace *place = index_find(&game.story->marketplace_keys, "thrift/station");
    place_tow(world, place->system, place->site);
    assert_true(captain_shop(SHOP_COMMODITIES));
    assert_int_equal(command_check(world, (Command){COMMAND_BUY, "rations", .count = 1}).kind,
                     REFUSAL_NEEDED_HERE);
}

TEST(a_recalled_captain_puts_the_cargo_back) {
    World *world = begin_dark();
    must(orders("ada"));
    pass_days(6);
    const int64_t load = captain_commission(world, "ada")->ship.hold.items[0].count;
    const MarketGood ore = market_good_at(world, "home/station/ore");
    const int64_t stock = market_good_units(ore);
    must((Command){COMMAND_RECALL, "ada"});
    assert_int_equal(market_good_units(ore), stock + load);
}

TEST(the_ship_of_a_captain_whom_the_story_has_lost_comes_back) {
    World *world = begin_dark();
    must(orders("ada"));
    world->company.commissions.items[0].captain = "nobody";
    world = game_carry_over(world, game.story, "save", &diagnostics);
    assert_contains(report(), "no longer has the captain \"nobody\"");
    assert_int_equal(world->holdings.ships.count, 2);
    world_free(world);
}

TEST(a_gift_waits_for_room_and_a_salvaged_hull_goes_into_storage) {
    World *world = begin_dark();
    const char *flown = world->holdings.flown;
    act("loot_cargo:ore:9999");
    assert_false(command_run_text(world, "give_cargo:rations:1", (Where){0}, &diagnostics));
    act("salvage_ship:anvil");
    assert_string_equal(world->holdings.flown, flown);
    assert_true(world->holdings.ships.items[1].is_prize);
    assert_true(ship_is_spare(world, &world->holdings.ships.items[1]));
}

TEST(a_tow_never_ends_at_a_port_with_no_fuel) {
    World *world = begin_dark();
    must((Command){COMMAND_DEPART});
    place_arrive(world, story_system(game.story, "lull"), (Motion){0});
    world->last_port = (Place){"thrift", "station"};
    travel_tow(world);
    assert_true(port_has_services(world, world->site));
}

TEST(check_finds_a_company_that_would_not_play_as_meant) {
    shelve("dark");
    put_json("stories/dark/ventures.json",
             "{'a': {'site': 'home/station', 'stages': []}, "
             "'b': {'site': 'home/station', 'stages': [{'name': 'B', 'next': 'See {pilto}.'}]}}");
    const char *errors = run("check stories/dark").err;
    assert_contains(errors, "no stages");
    assert_contains(errors, "is at this site too");
    assert_contains(errors, "{pilto} names nothing");
}

TEST(a_company_that_is_saved_on_any_day_goes_on_the_same) {
    revive();
    must(orders("bo"));
    World *stopped = game_carry_over(game.world, game.story, "save", &diagnostics);
    for (int day = 0; stopped && day < 400; day++) {
        calendar_pass_day(game.world);
        calendar_pass_day(stopped);
        if (day % 23) continue;
        World *loaded = game_carry_over(stopped, game.story, "save", &diagnostics);
        world_free(stopped);
        stopped = loaded;
        assert_true(stopped && save_hash(stopped) == save_hash(game.world));
    }
    world_free(stopped);
}

TEST(solve_plays_through_the_dark_to_an_ending) {
    shelve("dark");
    const Run result = run("solve stories/dark");
    assert_fine(result);
    assert_contains(result.out, "0 of 38 pieces of content unreached");
}

RUN(CASE(each_game_deals_a_discovery_to_a_system_and_a_place_of_its_own),
    CASE(a_save_with_no_chart_knows_every_market_that_it_had_but_nothing_dark),
    CASE(a_neglected_venture_stalls_and_starts_again_when_it_is_supplied),
    CASE(a_threat_stops_its_income_until_the_pilot_settles_it),
    CASE(a_captain_trades_in_the_real_markets_and_gives_the_ship_back),
    CASE(a_rash_captain_is_robbed_where_a_careful_one_is_not),
    CASE(a_captain_keeps_a_venture_in_stores),
    CASE(a_company_waits_for_a_pilot_who_only_passes_the_days),
    CASE(a_venture_does_not_sell_its_own_stores), CASE(a_recalled_captain_puts_the_cargo_back),
    CASE(the_ship_of_a_captain_whom_the_story_has_lost_comes_back),
    CASE(a_gift_waits_for_room_and_a_salvaged_hull_goes_into_storage),
    CASE(a_tow_never_ends_at_a_port_with_no_fuel),
    CASE(check_finds_a_company_that_would_not_play_as_meant),
    CASE(a_company_that_is_saved_on_any_day_goes_on_the_same),
    CASE(solve_plays_through_the_dark_to_an_ending))
