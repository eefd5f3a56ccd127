#include "fixture.h"
#include "world/commands.h"
#include "world/new_game.h"
#include "world/trade/shop.h"
#include "world/words/refusals.h"

static RefusalKind trade(CommandKind kind, const char *id, int64_t count) {
    return command_run(game.world, (Command){kind, id, .count = count}).kind;
}

static void visit(const char *keeper) {
    command_run(game.world, (Command){COMMAND_CLOSE_SHOP});
    meet(keeper);
}

static const Ship *ship(void) {
    return holdings_ship(&game.world->holdings);
}

TEST(prices_round_to_the_nearest_credit_and_can_be_local) {
    const World *world = begin("proving-ground");
    visit("Trader");
    assert_int_equal(shop_buy_price(world, "ore"), 15);
    assert_int_equal(shop_sell_price(world, "ore"), 8);
    assert_int_equal(shop_buy_price(world, "salt"), 3);
}

TEST(no_run_of_trades_at_one_shop_gains_a_credit) {
    static const char *const keepers[] = {"Trader", "Fence", "Fitter"};
    static const char *const slots[] = {"left", "right", "drive"};
    Random random = {3};
    for (int round = 0; round < 12; round++) {
        World *world = begin("proving-ground");
        world->holdings.spares.count = 0;
        act("set_flag:shady");
        act(text_format(&arena, "adjust_rep:guild:%d", random_below(&random, 200) - 100));
        visit(keepers[round % 3]);
        const Texts stock = shop_stock(&arena, world);
        int done = 0;
        for (int i = 0; i < 300; i++) {
            const CommandKind kind = COMMAND_BUY + random_below(&random, 3);
            const char *id = stock.items[random_below(&random, stock.count)];
            const Command command = {
                kind, kind == COMMAND_FIT && i % 2 ? NULL : id, slots[random_below(&random, 3)],
                .count = random_below(&random, 2) ? 1 : random_below(&random, 12) - 1};
            const uint64_t before = save_hash(world);
            if (command_run(world, command).kind)
                assert_true(save_hash(world) == before);
            else
                done++;
            assert_in_range(world->holdings.credits, 0, 5000);
            assert_in_range(lots_total(ship()->hold), 0,
                            ship_stats(game.story, ship()).cargo_capacity);
        }
        assert_true(done > 20);
    }
}

TEST(billions_of_credits_add_up_exactly) {
    const World *world = begin("proving-ground");
    act("give_ship:ark");
    act("earn_credits:999999999995000");
    assert_false(command_run_text(game.world, "earn_credits:1", (Where){0}, &diagnostics));
    visit("Trader");
    assert_int_equal(trade(COMMAND_BUY, "gems", 999999), REFUSAL_NONE);
    assert_int_equal(world->holdings.credits, 1000000000000000 - 999999 * (int64_t)999999937);
    assert_int_equal(trade(COMMAND_SELL, "gems", 333333), REFUSAL_NONE);
    assert_int_equal(convoy_lot(&reload()->holdings, "gems").cost, 666666 * (int64_t)999999937);
}

TEST(buying_all_stops_at_the_hold_or_the_purse) {
    const World *world = begin("proving-ground");
    visit("Trader");
    assert_int_equal(shop_most_to_buy(world, "ore"), 10);
    act("spend_credits:4950");
    assert_int_equal(shop_most_to_buy(world, "ore"), 3);
    assert_int_equal(trade(COMMAND_BUY, "ore", 4), REFUSAL_CREDITS);
}

TEST(a_full_hold_keeps_its_pod_and_its_ship) {
    World *world = begin("proving-ground");
    visit("Fitter");
    must((Command){COMMAND_FIT, "pod", "left"});
    act("loot_cargo:ore:15");
    const Refusal refusal = command_run(world, (Command){COMMAND_FIT, .slot = "left"});
    assert_string_equal(refusal_text(&arena, refusal), "Your cargo would not fit: sell 5 first");
    visit("Dealer");
    assert_int_equal(trade(COMMAND_BUY, "gnat", 1), REFUSAL_CARGO_STRANDED);
    act("take_cargo:ore:13");
    assert_int_equal(trade(COMMAND_BUY, "gnat", 1), REFUSAL_NONE);
    assert_int_equal(lots_find(ship()->hold, "ore").count, 2);
    assert_int_equal(tally_get(world->holdings.spares, "pod"), 1);
    assert_int_equal(world->holdings.ships.count, 2);
}

TEST(an_outfit_is_refunded_in_full_until_the_next_launch) {
    World *world = begin("proving-ground");
    visit("Fitter");
    trade(COMMAND_BUY, "pod", 1);
    trade(COMMAND_SELL, "pod", 1);
    assert_int_equal(world->holdings.credits, 5000);
    assert_int_equal(shop_sell_price(world, "pod"), 60); // the one that the pilot started with
    trade(COMMAND_BUY, "anchor", 1);
    must((Command){COMMAND_CLOSE_SHOP});
    world->port.walker.at = world->interior->spawn;
    must((Command){COMMAND_GO});
    world_begin(world, game.story->start_at);
    visit("Fitter");
    assert_int_equal(shop_sell_price(world, "anchor"), 33);
}

TEST(no_outfit_takes_a_ship_below_the_usual_ranges) {
    begin("proving-ground");
    visit("Fitter");
    trade(COMMAND_BUY, "anchor", 1);
    assert_int_equal(command_run(game.world, (Command){COMMAND_FIT, "anchor", "left"}).kind,
                     REFUSAL_WRONG_SLOT);
    must((Command){COMMAND_FIT, "anchor", "drive"});
    const ShipStats stats = ship_stats(game.story, ship());
    assert_true(stats.max_thrust == 0.07 && stats.max_velocity == 1.6 &&
                stats.rotation_speed == 0.8);
}

TEST(a_worthless_item_cannot_be_sold_by_mistake) {
    begin("proving-ground");
    meet("Clerk");
    must((Command){COMMAND_CHOOSE, .option = 0});
    assert_int_equal(trade(COMMAND_SELL, "token", 1), REFUSAL_NOT_WANTED);
}

TEST(loans_stop_at_the_storys_limit) {
    const World *world = begin("proving-ground");
    act("take_loan");
    act("take_loan:50");
    assert_false(command_run_text(game.world, "take_loan", (Where){0}, &diagnostics));
    assert_int_equal(holdings_debt(&world->holdings), 1050);
    assert_int_equal(world->holdings.credits, 6050);
}

RUN(CASE(prices_round_to_the_nearest_credit_and_can_be_local),
    CASE(no_run_of_trades_at_one_shop_gains_a_credit), CASE(billions_of_credits_add_up_exactly),
    CASE(buying_all_stops_at_the_hold_or_the_purse), CASE(a_full_hold_keeps_its_pod_and_its_ship),
    CASE(an_outfit_is_refunded_in_full_until_the_next_launch),
    CASE(no_outfit_takes_a_ship_below_the_usual_ranges),
    CASE(a_worthless_item_cannot_be_sold_by_mistake), CASE(loans_stop_at_the_storys_limit))
