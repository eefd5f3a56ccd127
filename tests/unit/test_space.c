// Boarding, the fleet, mining and encounters.
#include "skirmish.h"
#include "world/plot/place.h"
#include "world/space/drifters.h"
#include "world/space/encounters.h"
#include "world/space/rocks.h"
#include "world/state/flags.h"
#include "world/state/standing.h"
#include "world/trade/fleet.h"

static int64_t aboard(const char *commodity) {
    return convoy_lot(&game.world->holdings, commodity).count;
}

static void plunder(Spoil spoil, const char *id) {
    must((Command){COMMAND_PLUNDER, id, .spoil = spoil});
}

static void jump_to(const char *system) {
    must((Command){COMMAND_SET_DESTINATION, system});
    must((Command){COMMAND_JUMP});
    UNTIL(text_equal(game.world->place.system, system), 3);
}

TEST(boarding_needs_a_cripple_that_is_near_and_slow) {
    Vessel *own = own_vessel(fly_in("range", NULL));
    aim_at("Dummy");
    assert_refused(REFUSAL_NOTHING_TO_BOARD, COMMAND_BOARD);
    strike("Dummy", NULL, 80);
    assert_refused(REFUSAL_TOO_FAR, COMMAND_BOARD);
    own->motion = (Motion){ship_called("Dummy")->motion.at, vec(1, 0)};
    assert_refused(REFUSAL_TOO_FAST_TO_BOARD, COMMAND_BOARD);
    must((Command){COMMAND_AUTOPILOT});
    UNTIL(world_situation(game.world) == SITUATION_BOARDING, 5);
}

TEST(plunder_takes_what_fits_and_each_thing_once) {
    const World *world = fly_in("range", NULL);
    act("loot_cargo:ore:7");
    strike("Dummy", NULL, 80);
    board("Dummy");
    plunder(SPOIL_CARGO, "gold");
    plunder(SPOIL_VALUABLES, NULL);
    assert_int_equal(aboard("gold"), 3);
    assert_int_equal(lots_total(ship_called("Dummy")->ship.hold), 1);
    assert_int_equal(world->holdings.credits, 2300);
    assert_refused(REFUSAL_HOLD_FULL, COMMAND_PLUNDER, "gold", .spoil = SPOIL_CARGO);
    assert_refused(REFUSAL_NOT_NOW, COMMAND_PLUNDER, .spoil = SPOIL_VALUABLES);
    assert_int_equal(standing_with(world, "farmers"), -10 - 6 - 4);
}

TEST(a_prize_joins_the_fleet_with_its_cargo_and_never_comes_back_as_itself) {
    const World *world = fly_in("range", NULL);
    act("loot_cargo:ore:10");
    strike("Dummy", NULL, 80);
    board("Dummy");
    plunder(SPOIL_PRIZE, NULL);
    assert_int_equal(aboard("gold"), 4);
    assert_true(world->holdings.ships.items[1].is_prize && !ship_called("Barge")->crippled);
    jump_to("void");
    jump_to("range");
    assert_true(ship_called("Barge")->ours && !ship_called("Dummy"));
}

TEST(aid_earns_standing_unless_the_pilot_did_the_harm) {
    const World *world = fly_in("range", NULL);
    damage_cripple(game.world, ship_called("Dummy"), NULL);
    board("Dummy");
    plunder(SPOIL_AID, NULL);
    assert_int_equal(standing_with(world, "farmers"), 8);

    world = fly_in("range", NULL);
    strike("Dummy", NULL, 80);
    board("Dummy");
    plunder(SPOIL_AID, NULL);
    assert_int_equal(standing_with(world, "farmers"), -16);
    assert_false(ship_called("Dummy")->hostile);
}

TEST(a_beaten_ship_stands_down_and_pays_its_bounty_once) {
    const World *world = fly_in("range", NULL);
    act("set_flag:bandit");
    strike("Bandit", NULL, 35);
    aim_at("Bandit");
    must((Command){COMMAND_HAIL});
    must((Command){COMMAND_ASK, .topic = TOPIC_DEMAND});
    assert_true(ship_called("Bandit")->crippled);
    world_begin(game.world, (Address){.system = "range"});
    strike("Bandit", NULL, 1e6);
    assert_int_equal(world->holdings.credits, 2150);
}

TEST(a_surrender_costs_the_cargo_and_at_least_a_bribe_if_the_pilot_has_it) {
    static const struct {
        const char *action;
        Credits left;
    } cases[] = {
        {"loot_cargo:gold:1", 2000}, {"loot_cargo:ore:1", 1920}, {"spend_credits:1990", 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const World *world = fly_in("range", NULL);
        act("set_flag:bandit");
        act(cases[i].action);
        aim_at("Bandit");
        must((Command){COMMAND_HAIL});
        must((Command){COMMAND_ASK, .topic = TOPIC_YIELD});
        assert_int_equal(world->holdings.credits, cases[i].left);
        assert_false(convoy_load(&world->holdings) || ship_called("Bandit")->hostile);
    }
}

TEST(with_no_fuel_and_no_credits_there_is_a_tow_on_account) {
    const World *world = fly_in("range", NULL);
    must((Command){COMMAND_LAND});
    must((Command){COMMAND_GO});
    jump_to("town");
    jump_to("void");
    act("spend_credits:2000");
    must((Command){COMMAND_SET_DESTINATION, "range"});
    assert_refused(REFUSAL_NO_FUEL, COMMAND_JUMP);
    must((Command){COMMAND_TOW});
    assert_true(world_is_in_port(world));
    assert_int_equal(ship_fuel(game.story, holdings_ship(&world->holdings)), 2);
    assert_int_equal(holdings_debt(&world->holdings), 100 + 2 * 10);
}

TEST(a_mission_to_a_hostile_port_is_cleared_on_account) {
    shelve("skirmish");
    put_json(
        "stories/skirmish/missions.json",
        "{'call': {'stages': [{'text': 'Go.', 'complete_flag': 'x', 'where': 'den/station'}]}}");
    const World *world = fly_in("den", NULL);
    act("spend_credits:2000");
    must((Command){COMMAND_LAND});
    assert_refused(REFUSAL_CREDITS, COMMAND_ASK, .topic = TOPIC_CLEARANCE);
    act("start_mission:call");
    must((Command){COMMAND_ASK, .topic = TOPIC_CLEARANCE});
    must((Command){COMMAND_END_TALK});
    must((Command){COMMAND_LAND});
    assert_true(world_is_in_port(world));
    assert_int_equal(holdings_debt(&world->holdings), 300);
}

TEST(four_escorts_fly_carry_cargo_and_follow_through_a_jump) {
    World *world = fly_in("range", NULL);
    must((Command){COMMAND_LAND});
    for (int i = 0; i < 5; i++) act("give_ship:barge");
    const Ship *ships = world->holdings.ships.items;
    for (int i = 0; i < ESCORT_LIMIT; i++) must((Command){COMMAND_ESCORT, ships[i].id});
    assert_refused(REFUSAL_ESCORT_LIMIT, COMMAND_ESCORT, ships[ESCORT_LIMIT].id);
    act("loot_cargo:ore:130");
    assert_refused(REFUSAL_CARGO_STRANDED, COMMAND_ESCORT, ships[0].id);

    must((Command){COMMAND_GO});
    assert_refused(REFUSAL_NOT_IN_PORT, COMMAND_FLY_SHIP, ships[0].id);
    jump_to("void");
    pass_steps(20 * SECOND);
    assert_int_equal(aboard("ore"), 130);
    assert_int_equal(world->flight.vessels.count, 1 + ESCORT_LIMIT);
    EACH (const Vessel, vessel, world->flight.vessels)
        assert_true(vec_distance(vessel->motion.at, own_vessel(world)->motion.at) < 250);
}

TEST(escorts_defend_unasked_and_give_up_a_quarry_that_is_far_off) {
    World *world = fly_in("range", NULL);
    act("hire_escort:merc");
    act("set_flag:bandit");
    UNTIL(ship_called("Paid For")->foe == ship_called("Bandit")->serial, 1);
    aim_at("Dummy");
    must((Command){COMMAND_ORDER, .order = ORDER_ATTACK});
    own_vessel(world)->motion.at.x += 2000;
    pass_steps(1);
    assert_int_equal(world->flight.order, ORDER_GATHER);
    assert_refused(REFUSAL_TOO_FAR, COMMAND_ORDER, .order = ORDER_ATTACK);
}

TEST(a_hired_pilot_who_cannot_be_paid_leaves) {
    fly_in("range", NULL);
    act("hire_escort:merc");
    act("spend_credits:1950");
    jump_to("void");
    assert_non_null(ship_called("Paid For"));
    jump_to("range");
    assert_null(ship_called("Paid For"));
}

static int count_drifters(DrifterKind kind) {
    int count = 0;
    EACH (const Drifter, drifter, game.world->flight.drifters)
        count += drifter->kind == kind && !drifter->gone;
    return count;
}

TEST(a_rock_splits_and_all_of_its_yield_can_be_scooped) {
    World *world = fly_in("void", NULL);
    const AsteroidKind kind = {.size_range = {40, 40}, .mine_yield = 9};
    int broken = 0;
    rock_add(world, &kind, vec_add(own_vessel(world)->motion.at, vec(40, 0)));
    for (int i = 0; i < world->flight.drifters.count; i++) {
        Drifter *rock = &world->flight.drifters.items[i];
        if (rock->kind != DRIFTER_ROCK) continue;
        rock_hit(world, rock, 1e6, rock->at);
        broken++;
    }
    assert_int_equal(broken, 1 + 2 + 4);
    UNTIL(aboard("ore") == 9, 5);
    assert_int_equal(count_drifters(DRIFTER_ORE), 0);
}

TEST(a_full_hold_leaves_ore_adrift_until_it_is_lost) {
    World *world = fly_in("void", NULL);
    act("loot_cargo:gold:9");
    drifters_spill(world, DRIFTER_ORE, (Lot){"ore", 3}, own_vessel(world)->motion);
    pass_steps(5 * SECOND);
    assert_int_equal(aboard("ore"), 1);
    assert_int_equal(count_drifters(DRIFTER_ORE), 2);
    UNTIL(!count_drifters(DRIFTER_ORE), 180);
}

TEST(jettisoned_cargo_keeps_its_cost_and_is_not_scooped_straight_back) {
    World *world = fly_in("void", NULL);
    ledger_load(ledger_of(world), (Lot){"gold", 4, 800});
    assert_refused(REFUSAL_NOT_NOW, COMMAND_JETTISON, "gold", .count = 5);
    must((Command){COMMAND_JETTISON, "gold", .count = 3});
    pass_steps(20 * SECOND);
    assert_int_equal(aboard("gold"), 1);
    must((Command){COMMAND_TARGET_NEAREST});
    must((Command){COMMAND_AUTOPILOT});
    UNTIL(aboard("gold") == 4, 20);
    assert_int_equal(convoy_lot(&world->holdings, "gold").cost, 800);
}

TEST(a_field_has_no_edge_and_its_rocks_do_not_pile_up) {
    World *world = fly_in("belt", NULL);
    for (int leg = 0; leg < 12; leg++) {
        own_vessel(world)->motion.at.x += leg < 6 ? 3000 : -3000;
        pass_steps(SECOND);
        assert_in_range(count_drifters(DRIFTER_ROCK), 25 * 6 - 10, (25 + 9) * 8);
    }
}

TEST(an_ambush_waits_out_its_countdown_unless_it_is_shot_at) {
    const World *world = fly_in("lanes", NULL);
    act("set_flag:toll");
    UNTIL(encounter_demander(world), 3);
    pass_steps(10 * SECOND - 1);
    assert_int_equal(world->flight.vessels.count, 2); // one at a time
    assert_false(ship_called("Red")->hostile || world->flight.shots.count);
    UNTIL(ship_called("Red")->hostile, 1);

    world = fly_in("lanes", NULL);
    act("set_flag:toll");
    UNTIL(encounter_demander(world), 3);
    strike("Red", NULL, 1);
    assert_true(ship_called("Red")->hostile && !encounter_demander(world));
}

TEST(a_story_can_settle_an_ambush_by_flag_and_so_can_docking) {
    World *world = fly_in("lanes", NULL);
    act("set_flag:toll");
    UNTIL(encounter_demander(world), 3);
    act("set_flag:pirate_tribute_paid:Red");
    UNTIL(!ship_called("Red"), 2);
    UNTIL(encounter_demander(world), 3); // and the next wants paying afresh
    const Site *port = world->system->sites.items;
    place_land(world, port, site_dock(port));
    UNTIL(!ship_called("Red"), 2);
}

TEST(a_wreck_is_looted_once_even_across_a_save) {
    fly_in("lanes", NULL);
    act("set_flag:hulk");
    UNTIL(ship_called("Hulk"), 3);
    board("Hulk");
    meet("Locker");
    const World *world = reload();
    meet("Locker");
    meet("Crates");
    assert_int_equal(world->holdings.credits, 2300);
    assert_int_equal(aboard("gold"), 4);
}

TEST(a_survivor_is_taken_off_once_and_pays_at_the_next_port) {
    const World *world = fly_in("lanes", NULL);
    act("set_flag:castaway");
    UNTIL(ship_called("Lifeboat"), 3);
    board("Lifeboat");
    board("Lifeboat");
    jump_to("range");
    assert_int_equal(world->holdings.credits, 2000);
    vessel_put(own_vessel(world), (Motion){.at = world->system->sites.items->body.at});
    must((Command){COMMAND_LAND});
    assert_int_equal(world->holdings.credits, 2000 + 400 - 10); // less a jump's fuel
}

TEST(a_hail_ends_when_the_escort_whom_it_dismisses_has_left) {
    shelve("skirmish");
    edit("stories/skirmish/pilots.json", "'wage': 50,",
         "'wage': 50, 'hail_dialogue_tree': {'root': 'a', 'nodes': {'b': {'text': 'Bye.'}, 'a': "
         "{'text': 'Yes?', "
         "'options': [{'label': 'Go.', 'action': 'dismiss_escort:merc', 'next': 'b'}]}}},");
    const World *world = fly_in("range", NULL);
    act("hire_escort:merc");
    aim_at("Paid For");
    must((Command){COMMAND_HAIL});
    must((Command){COMMAND_CHOOSE});
    assert_null(ship_called("Paid For"));
    assert_int_equal(world_situation(world), SITUATION_FLYING);
}

TEST(a_patrol_stays_for_its_answer_though_its_gate_has_shut) {
    shelve("skirmish");
    edit("stories/skirmish/systems/border.json", "'routine'",
         "'requires_not_flag': 'caught_smuggling', 'routine'");
    const World *world = fly_in("border", NULL);
    act("loot_cargo:gold:2");
    UNTIL(world->customs.caught, 20);
    assert_non_null(ship_called("Cutter"));
    must((Command){COMMAND_PLEAD, .plea = PLEA_SUBMIT});
    assert_int_equal(aboard("gold"), 0);
}

TEST(a_resident_comes_back_with_cargo_but_with_no_second_strongbox) {
    fly_in("range", NULL);
    strike("Dummy", NULL, 1e6);
    board("Dummy");
    plunder(SPOIL_VALUABLES, NULL);
    must((Command){COMMAND_CAST_OFF});
    jump_to("void");
    jump_to("range");
    const Vessel *again = ship_called("Dummy");
    assert_int_equal(again->credits + again->items.count, 0);
    assert_int_equal(lots_total(again->ship.hold), 4);
}

TEST(a_wreck_holds_together_while_the_pilot_is_aboard) {
    fly_in("lanes", NULL);
    act("set_flag:hulk");
    UNTIL(ship_called("Hulk"), 3);
    board("Hulk");
    strike("Hulk", NULL, 1e6);
    assert_non_null(ship_called("Hulk"));
}

TEST(a_grudge_ends_with_a_jump_but_an_enmity_that_the_story_set_does_not) {
    for (int by_story = 0; by_story < 2; by_story++) {
        fly_in("range", NULL);
        if (by_story) act("set_flag:hostile_to_player:Dummy");
        strike("Dummy", NULL, 1);
        const World *world = reload();
        assert_true(flag_is_set(world, "hostile_to_player:Dummy"));
        jump_to("void");
        assert_int_equal(flag_is_set(world, "hostile_to_player:Dummy"), by_story);
    }
}

TEST(a_pardon_ends_a_war_that_a_flag_began) {
    const World *world = fly_in("range", NULL);
    act("set_flag:faction_hostile:guild");
    act("pardon:guild");
    assert_false(faction_is_hostile(world, "guild"));
}

static Job *give_job(Job job) {
    job.due_day = 99;
    job.serial = game.world->holdings.jobs.count + 1;
    *LIST_PUSH(&game.world->arena, game.world->holdings.jobs) = job;
    return &game.world->holdings.jobs.items[job.serial - 1];
}

TEST(a_bounty_job_pays_for_a_quarry_that_someone_else_crippled) {
    for (int takes_prize = 0; takes_prize < 2; takes_prize++) {
        const World *world = fly_in("range", NULL);
        act("set_flag:bandit");
        give_job(
            (Job){.kind = JOB_BOUNTY, .system = "range", .vessel = ship_called("Bandit")->serial});
        strike("Bandit", "Dummy", 1e6);
        assert_int_equal(world->career.jobs_done, 0);
        if (takes_prize) {
            board("Bandit");
            plunder(SPOIL_PRIZE, NULL);
        } else {
            strike("Bandit", NULL, 1e6);
        }
        assert_int_equal(world->career.jobs_done, 1);
    }
}

TEST(freight_that_no_longer_fits_goes_with_the_escort_who_carried_it) {
    const World *world = fly_in("range", NULL);
    give_job((Job){.kind = JOB_FREIGHT,
                   .system = "lanes",
                   .count = convoy_room(game.story, &world->holdings)});
    act("hire_escort:merc");
    give_job((Job){.kind = JOB_FREIGHT, .system = "lanes", .count = 1});
    act("spend_credits:2000");
    jump_to("void");
    assert_int_equal(world->career.jobs_failed, 1);
    assert_int_equal(convoy_load(&world->holdings), convoy_capacity(game.story, &world->holdings));
}

TEST(the_directory_does_not_skip_a_charge_at_the_door) {
    shelve("skirmish");
    edit("stories/skirmish/interiors/market.json", "'shop':",
         "'dialogue_tree': {'root': 'a', 'nodes': {'a': {'text': 'Ten to look.', 'options': "
         "[{'label': 'Pay.', 'actions': ['spend_credits:10', 'open_shop']}]}}}, 'shop':");
    world_begin(begin("skirmish"), (Address){"range", "station", "market"});
    meet("Trader");
    must((Command){COMMAND_CHOOSE});
    const char *keeper = game.world->talk.with;
    must((Command){COMMAND_CLOSE_SHOP});
    assert_refused(REFUSAL_SEE_IN_PERSON, COMMAND_CALL_SHOP, keeper, .interior = "market");
}

TEST(an_ambusher_comes_back_for_as_long_as_a_mission_waits_to_beat_it) {
    shelve("skirmish");
    put_json("stories/skirmish/missions.json", "{'hunt': {'stages': [{'text': 'Beat Red', 'where': "
                                               "'lanes', 'complete_flag': 'defeated:Red'}]}}");
    const World *world = fly_in("lanes", NULL);
    act("start_mission:hunt");
    act("start_event:toll");
    UNTIL(ship_called("Red"), 1);
    jump_to("void");
    pass_steps(25 * SECOND);
    assert_null(ship_called("Red"));
    jump_to("lanes");
    UNTIL(ship_called("Red"), 21);
    strike("Red", NULL, 1e6);
    world_begin(game.world, (Address){.system = "lanes"});
    pass_steps(25 * SECOND);
    assert_true(!ship_called("Red") && flag_is_set(world, "defeated:Red"));
}

RUN(CASE(boarding_needs_a_cripple_that_is_near_and_slow),
    CASE(plunder_takes_what_fits_and_each_thing_once),
    CASE(a_prize_joins_the_fleet_with_its_cargo_and_never_comes_back_as_itself),
    CASE(aid_earns_standing_unless_the_pilot_did_the_harm),
    CASE(a_beaten_ship_stands_down_and_pays_its_bounty_once),
    CASE(a_surrender_costs_the_cargo_and_at_least_a_bribe_if_the_pilot_has_it),
    CASE(with_no_fuel_and_no_credits_there_is_a_tow_on_account),
    CASE(a_mission_to_a_hostile_port_is_cleared_on_account),
    CASE(four_escorts_fly_carry_cargo_and_follow_through_a_jump),
    CASE(escorts_defend_unasked_and_give_up_a_quarry_that_is_far_off),
    CASE(a_hired_pilot_who_cannot_be_paid_leaves),
    CASE(a_rock_splits_and_all_of_its_yield_can_be_scooped),
    CASE(a_full_hold_leaves_ore_adrift_until_it_is_lost),
    CASE(jettisoned_cargo_keeps_its_cost_and_is_not_scooped_straight_back),
    CASE(a_field_has_no_edge_and_its_rocks_do_not_pile_up),
    CASE(an_ambush_waits_out_its_countdown_unless_it_is_shot_at),
    CASE(a_story_can_settle_an_ambush_by_flag_and_so_can_docking),
    CASE(a_wreck_is_looted_once_even_across_a_save),
    CASE(a_survivor_is_taken_off_once_and_pays_at_the_next_port),
    CASE(a_hail_ends_when_the_escort_whom_it_dismisses_has_left),
    CASE(a_patrol_stays_for_its_answer_though_its_gate_has_shut),
    CASE(a_resident_comes_back_with_cargo_but_with_no_second_strongbox),
    CASE(a_wreck_holds_together_while_the_pilot_is_aboard),
    CASE(a_grudge_ends_with_a_jump_but_an_enmity_that_the_story_set_does_not),
    CASE(a_pardon_ends_a_war_that_a_flag_began),
    CASE(a_bounty_job_pays_for_a_quarry_that_someone_else_crippled),
    CASE(freight_that_no_longer_fits_goes_with_the_escort_who_carried_it),
    CASE(the_directory_does_not_skip_a_charge_at_the_door),
    CASE(an_ambusher_comes_back_for_as_long_as_a_mission_waits_to_beat_it))
