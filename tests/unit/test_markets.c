// Markets, news, jobs and the bank, on the world alone.
#include "captain.h"
#include "world/commands.h"
#include "world/new_game.h"
#include "world/state/market.h"
#include "world/trade/bank.h"
#include "world/trade/calendar.h"
#include "world/trade/shop.h"
#include "world/trade/supply.h"
#include "world/words/news.h"

static void pass_days(int days) {
    while (days-- > 0) calendar_pass_day(game.world);
}

static double price_of(const char *stall) {
    return market_good_price(market_good_at(game.world, stall));
}

static World *begin_default(void) {
    game.story =
        story_load(TESTS "/../config/stories/default", TESTS "/../config/modules", &diagnostics);
    game.world = world_new(game.story, "Tess", 1);
    world_begin(game.world, game.story->start_at);
    return game.world;
}

static int64_t all_goods(void) {
    int64_t total =
        STOCK_UNIT * (convoy_load(&game.world->holdings) - holdings_freight(&game.world->holdings));
    EACH (const Market, market, game.world->commerce.markets)
        EACH (const Stall, stall, market->stalls) total += stall->stock;
    return total;
}

static Command random_deal(Random *random, ShopType type) {
    static const CommandKind kinds[][4] = {
        [SHOP_COMMODITIES] = {COMMAND_BUY, COMMAND_SELL, COMMAND_SELL, COMMAND_UNDO},
        [SHOP_SHIPS] = {COMMAND_BUY, COMMAND_SELL, COMMAND_TRADE_IN, COMMAND_TRADE_IN},
        [SHOP_OUTFITS] = {COMMAND_BUY, COMMAND_SELL, COMMAND_FIT, COMMAND_FIT},
        [SHOP_MISSION_BOARD] = {COMMAND_TAKE_JOB, COMMAND_TAKE_JOB, COMMAND_DROP_JOB,
                                COMMAND_DROP_JOB},
        [SHOP_BANK] = {COMMAND_BORROW, COMMAND_BORROW, COMMAND_REPAY, COMMAND_REPAY}};
    const World *world = game.world;
    const Texts wares = shop_wares(&arena, world);
    Command deal = {kinds[type][random_below(random, 4)],
                    wares.count ? wares.items[random_below(random, wares.count)] : NULL, "bay",
                    .count = 1};
    const Jobs jobs = deal.kind == COMMAND_TAKE_JOB ? world->career.offers : world->holdings.jobs;
    if (type == SHOP_COMMODITIES && random_below(random, 2)) deal.count = random_below(random, 14);
    if (type == SHOP_BANK) deal.count = random_below(random, 2500);
    if (type == SHOP_MISSION_BOARD && jobs.count)
        deal.job = jobs.items[random_below(random, jobs.count)].serial;
    if (deal.kind == COMMAND_FIT && random_below(random, 2)) deal.id = NULL;
    if (deal.kind == COMMAND_SELL && type == SHOP_SHIPS)
        deal.id = world->holdings.ships.items[0].id;
    return deal;
}

TEST(no_round_of_deals_at_one_port_gains_a_credit_or_makes_goods) {
    static const ShopType types[] = {SHOP_COMMODITIES,   SHOP_COMMODITIES, SHOP_OUTFITS,
                                     SHOP_MISSION_BOARD, SHOP_BANK,        SHOP_SHIPS};
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Random random = {seed};
        const World *world = begin("bazaar");
        const Holdings *holdings = &world->holdings;
        act(text_format(&arena, "adjust_rep:watch:%d", random_below(&random, 200) - 100));
        const int64_t goods = all_goods();
        int done = 0;
        for (int visit = 0; visit < 30; visit++) {
            const ShopType type = types[random_below(&random, COUNT_OF(types) - (visit < 20))];
            captain_shop(type);
            for (int i = 0; i < 20; i++) {
                done += !command_run(game.world, random_deal(&random, type)).kind;
                // Trading down to the cheaper hull frees part of the first one's price.
                assert_true(holdings->credits >= 0 && holdings->credits - holdings_debt(holdings) <=
                                                          2000 + (visit < 20 ? 0 : 100));
                assert_in_range(convoy_load(holdings), 0, convoy_capacity(game.story, holdings));
                assert_int_equal(all_goods(), goods);
            }
        }
        assert_true(done > 150);
    }
}

TEST(in_bulk_or_singly_a_load_costs_the_same_and_sells_back_for_less) {
    const World *world = begin("bazaar");
    captain_shop(SHOP_COMMODITIES);
    const Credits bulk = shop_quote(world, "ore", 12);
    for (int i = 0; i < 12; i++) must((Command){COMMAND_BUY, "ore", .count = 1});
    assert_int_equal(world->holdings.credits, 2000 - bulk);
    assert_in_range(shop_quote(world, "ore", -12), bulk * 9 / 10, bulk - 1);
}

TEST(undo_puts_back_the_credits_the_stock_and_what_was_paid) {
    const World *world = begin("bazaar");
    captain_shop(SHOP_COMMODITIES);
    must((Command){COMMAND_BUY, "ore", .count = 5});
    const uint64_t before = save_hash(world);
    must((Command){COMMAND_BUY, "ore", .count = 7});
    must((Command){COMMAND_UNDO});
    assert_true(save_hash(world) == before);
    captain_shop(SHOP_COMMODITIES);
    assert_int_equal(command_check(world, (Command){COMMAND_UNDO}).kind, REFUSAL_NOTHING_TO_UNDO);
}

TEST(a_starter_hold_moves_a_small_port_by_a_twelfth_and_it_recovers) {
    begin_default();
    const double before = price_of("sol_alpha/moon/resin");
    act("add_stock:sol_alpha/moon/resin:12");
    assert_in_range(100 - 100 * price_of("sol_alpha/moon/resin") / before, 5, 15);
    act("add_stock:sol_alpha/moon/resin:150");
    assert_true(price_of("sol_alpha/moon/resin") < 0.4 * before);
    pass_days(40);
    assert_true(price_of("sol_alpha/moon/resin") > 0.75 * before);
}

TEST(a_thousand_days_keep_every_price_in_bounds_and_moving) {
    const World *world = begin_default();
    EACH (const System, system, game.story->systems)
        act(text_format(&arena, "light_beacon:%s", system->id));
    int at_limit[1000] = {0};
    for (int day = 0; day < 1000; day++) {
        pass_days(1);
        int nth = 0;
        EACH (const Marketplace, place, game.story->marketplaces) {
            for (int i = 0; i < place->type->dealings.count; i++, nth++) {
                const MarketGood good = market_good_nth(world, place, i);
                const double level =
                    market_good_price(good) / (double)good.dealing->good->ware.price;
                bool moves = false;
                EACH (const Credits, price, good.stall->history)
                    moves |= *price != good.stall->history.items[0];
                assert_true(level >= 0.3 && level <= 4 && moves && nth < COUNT_OF(at_limit));
                at_limit[nth] += level < 0.331 || !market_good_units(good);
                assert_true(at_limit[nth] < 10);
            }
        }
    }
}

TEST(with_no_ore_there_is_no_alloy) {
    const World *world = begin("bazaar");
    const double before = price_of("forge/station/alloy");
    act("start_news:siege");
    pass_days(160);
    assert_true(market_good_units(market_good_at(world, "forge/station/ore")) < 2);
    assert_true(price_of("forge/station/alloy") > 1.6 * before);
}

TEST(traders_spread_a_glut_along_the_lanes_and_lose_none_of_it) {
    begin("bazaar");
    act("add_stock:pit/station/ore:200");
    const int64_t goods = all_goods();
    const double before = price_of("forge/station/ore");
    for (int day = 0; day < 10; day++) supply_haul(game.world);
    assert_int_equal(all_goods(), goods);
    assert_true(price_of("forge/station/ore") < 0.85 * before);
}

TEST(a_strike_is_heard_of_before_it_raises_the_price) {
    const World *world = begin("bazaar");
    act("set_flag:unrest");
    pass_days(1);
    act("hear_news");
    assert_string_equal(gossip_text(&arena, world->story, &world->commerce.gossip),
                        "Pithead will down tools. Ore dear from day 6 to 17, in Pit.");
    pass_days(3);
    const double before = price_of("pit/station/ore");
    pass_days(10);
    assert_true(price_of("pit/station/ore") > 1.5 * before);
}

TEST(a_debt_grows_by_the_day_and_a_record_raises_the_limit) {
    const World *world = begin("bazaar");
    captain_shop(SHOP_BANK);
    const Credits limit = bank_limit(world).total;
    assert_int_equal(command_check(world, (Command){COMMAND_BORROW, .count = limit + 1}).kind,
                     REFUSAL_CREDIT_LIMIT);
    must((Command){COMMAND_BORROW, .count = 1000});
    assert_int_equal(bank_limit(world).total, limit);
    pass_days(2);
    assert_int_equal(holdings_debt(&world->holdings), 1021);
    must((Command){COMMAND_REPAY, .count = 1021});
    assert_true(bank_limit(world).total > limit);
    assert_int_equal(world->holdings.loans.count, 0);
}

static void see_job_through(Job job) {
    World *world = game.world;
    const System *system = story_system(game.story, job.system);
    const bool docks = job.kind != JOB_SURVEY && job.kind != JOB_BOUNTY;
    captain_launch();
    pass_steps(2);
    captain_fly(system, docks ? system_site(system, job.spot) : NULL);
    for (int step = 0; step < 9000 && world->holdings.jobs.count; step++) {
        const Target target =
            job.kind == JOB_SURVEY
                ? (Target){TARGET_BODY, job.spot}
                : (Target){TARGET_SHIP, .serial = world->holdings.jobs.items[0].vessel};
        if (!world->flight.autopilot &&
            !command_run(world, (Command){COMMAND_TARGET, .target = target}).kind)
            command_run(world, (Command){COMMAND_AUTOPILOT});
        world->helm.fire = job.kind == JOB_BOUNTY;
        captain_step();
    }
}

TEST(every_kind_of_offer_can_be_done_in_its_time_and_one_needs_no_capital) {
    int done[JOB_SURVEY + 1] = {0};
    for (int day = 0; day < 12; day++) {
        World *world = begin("bazaar");
        ship_set_fitting(&world->arena, holdings_ship(&world->holdings), "nose", "swivel");
        act("spend_credits:2000");
        pass_days(day);
        captain_shop(SHOP_MISSION_BOARD);
        assert_true(world->career.offers.items[0].kind <= JOB_PASSENGERS);
        Job job = world->career.offers.items[0];
        EACH (const Job, offer, world->career.offers)
            if (done[offer->kind] < done[job.kind]) job = *offer;
        must((Command){COMMAND_TAKE_JOB, .job = job.serial});
        see_job_through(job);
        assert_int_equal(world->career.jobs_done, 1);
        done[job.kind]++;
    }
    for (int kind = 0; kind <= JOB_SURVEY; kind++) assert_true(done[kind] > 0);
}

TEST(a_job_that_runs_out_of_time_says_so) {
    const World *world = begin("bazaar");
    captain_shop(SHOP_MISSION_BOARD);
    const Job job = world->career.offers.items[0];
    must((Command){COMMAND_TAKE_JOB, .job = job.serial});
    pass_days(job.due_day - world->day);
    assert_int_equal(reload()->holdings.jobs.count, 1);
    pass_days(1);
    assert_contains(text_of_message(game.world->inbox.queue.items), "time ran out");
}

TEST(a_market_that_the_story_loses_keeps_its_stock_for_when_it_returns) {
    begin("bazaar");
    act("add_stock:rim/station/ore:500");
    const int64_t stock = market_good_at(game.world, "rim/station/ore").stall->stock;
    edit("stories/bazaar/systems/rim.json", "'market': 'depot',", "'_market': 'depot',");
    reload();
    pass_days(5);
    edit("stories/bazaar/systems/rim.json", "_market", "market");
    assert_int_equal(market_good_at(reload(), "rim/station/ore").stall->stock, stock);
}

TEST(passengers_need_berths_and_keep_their_ship) {
    const World *world = begin("bazaar");
    act("board_passenger:aunts");
    assert_false(command_run_text(game.world, "board_passenger:clerk", (Where){0}, &diagnostics));
    captain_shop(SHOP_SHIPS);
    assert_int_equal(command_check(world, (Command){COMMAND_TRADE_IN, "cutter"}).kind,
                     REFUSAL_PASSENGERS_STRANDED);
    act("land_passengers:safe");
    assert_int_equal(tally_get(world->plot.counts, "safe"), 2);
    assert_true(texts_has(world->plot.flags, "safe:aunts"));
}

TEST(a_sale_that_the_story_has_counted_cannot_be_undone) {
    World *world = begin("bazaar");
    act("loot_cargo:ore:12");
    const System *forge = story_system(game.story, "forge");
    captain_launch();
    captain_fly(forge, system_site(forge, "station"));
    captain_shop(SHOP_COMMODITIES);
    must((Command){COMMAND_SELL, "ore", .count = 11});
    assert_int_equal(command_check(world, (Command){COMMAND_UNDO}).kind, REFUSAL_NONE);
    must((Command){COMMAND_SELL, "ore", .count = 1});
    assert_true(texts_has(world->plot.received, "fed"));
    assert_int_equal(command_check(world, (Command){COMMAND_UNDO}).kind, REFUSAL_NOTHING_TO_UNDO);
}

TEST(a_voyage_to_a_survey_makes_for_the_planet_and_not_for_the_port) {
    World *world = begin("bazaar");
    Job survey = {0};
    while (survey.kind != JOB_SURVEY || text_equal(survey.system, world->place.system)) {
        pass_days(1);
        assert_true(world->day < 60);
        captain_shop(SHOP_MISSION_BOARD);
        EACH (const Job, offer, world->career.offers)
            if (offer->kind == JOB_SURVEY) survey = *offer;
    }
    must((Command){COMMAND_TAKE_JOB, .job = survey.serial});
    captain_launch();
    must((Command){COMMAND_VOYAGE, survey.system, .site = "station"});
    for (int step = 0; step < 9000 && world->holdings.jobs.count; step++) captain_step();
    assert_int_equal(world->career.jobs_done, 1);
}

RUN(CASE(no_round_of_deals_at_one_port_gains_a_credit_or_makes_goods),
    CASE(in_bulk_or_singly_a_load_costs_the_same_and_sells_back_for_less),
    CASE(undo_puts_back_the_credits_the_stock_and_what_was_paid),
    CASE(a_starter_hold_moves_a_small_port_by_a_twelfth_and_it_recovers),
    CASE(a_thousand_days_keep_every_price_in_bounds_and_moving),
    CASE(with_no_ore_there_is_no_alloy),
    CASE(traders_spread_a_glut_along_the_lanes_and_lose_none_of_it),
    CASE(a_strike_is_heard_of_before_it_raises_the_price),
    CASE(a_debt_grows_by_the_day_and_a_record_raises_the_limit),
    CASE(every_kind_of_offer_can_be_done_in_its_time_and_one_needs_no_capital),
    CASE(a_job_that_runs_out_of_time_says_so),
    CASE(a_market_that_the_story_loses_keeps_its_stock_for_when_it_returns),
    CASE(passengers_need_berths_and_keep_their_ship),
    CASE(a_sale_that_the_story_has_counted_cannot_be_undone),
    CASE(a_voyage_to_a_survey_makes_for_the_planet_and_not_for_the_port))
