// Guns, damage, tactics, standing and difficulty.
#include "skirmish.h"
#include "world/space/guns.h"
#include "world/state/flags.h"
#include "world/state/standing.h"

TEST(no_shot_tunnels_at_any_speed_or_angle) {
    World *world = fly_in("range", "railgun");
    Vessel *own = own_vessel(world), *dummy = ship_called("Dummy");
    Random random = {3};
    aim_at("Dummy");
    for (int i = 0; i < 200; i++) {
        const double heading = random_between(&random, 0, 360),
                     distance = random_between(&random, 50, 9000);
        vessel_put(own, (Motion){.heading = heading});
        vessel_put(dummy, (Motion){.at = vec_scale(vec_from_heading(heading), distance)});
        dummy->ship.damage = own->guns.items[0].reload = 0;
        dummy->errand = (Errand){0};
        fire_once();
        pass_steps(2);
        if (dummy->ship.damage != 5) fail_msg("missed at %g degrees and %g", heading, distance);
    }
}

TEST(a_fast_ship_cannot_step_over_a_slow_shot) {
    World *world = fly_in("range", NULL);
    Vessel *own = own_vessel(world);
    const Weapon *weapon = &story_outfit(game.story, "cannon")->weapon;
    own->motion.velocity = vec(100, 0);
    *LIST_PUSH(&world->arena, world->flight.shots) =
        (Shot){vec_add(own->motion.at, vec(50, 0)), .steps_left = 9, .target = OWN_SERIAL,
               .weapon = weapon};
    pass_steps(1);
    assert_true(own->shield_lost == 5);
}

TEST(shots_pass_through_a_friend_unless_it_is_the_target) {
    fly_in("range", "cannon");
    act("set_flag:bandit"); // dead ahead, behind the dummy
    aim_at("Bandit");
    fire_once();
    UNTIL(ship_called("Bandit")->shield_lost > 0, 1);
    assert_true(ship_called("Dummy")->ship.damage == 0);
    aim_at("Dummy");
    fire_once();
    UNTIL(ship_called("Dummy")->ship.damage == 5, 1);
}

TEST(the_lead_marker_is_where_shot_and_ship_meet) {
    const Vessel *own = own_vessel(fly_in("void", "cannon"));
    const AimPoint mark = {.motion = {vec_add(own->motion.at, vec(0, -240)), vec(6, 0)}};
    // 30 steps: 180 across for the ship, and 300 along the slant for the shot.
    assert_true(vec_distance(guns_lead(own, &mark), vec_add(mark.motion.at, vec(180, 0))) < 1e-9);
}

TEST(a_beam_hits_at_once_and_a_spread_fans_out) {
    fly_in("range", "beam");
    aim_at("Dummy");
    fire_once();
    assert_true(ship_called("Dummy")->ship.damage == 1);

    const World *world = fly_in("void", "spread");
    fire_once();
    const Shot *shots = world->flight.shots.items;
    assert_int_equal(world->flight.shots.count, 5);
    assert_float_equal(heading_turn(vec_heading(shots[0].velocity), vec_heading(shots[4].velocity)),
                       20, 1e-6);
}

TEST(the_shield_takes_a_hit_first_and_recharges_from_the_pool_after_a_lull) {
    World *world = fly_in("range", NULL);
    Vessel *own = own_vessel(world);
    strike(NULL, "Dummy", 40);
    assert_true(own->shield_lost == 30 && holdings_ship(&world->holdings)->damage == 10);
    pass_steps(2 * SECOND);
    assert_true(own->shield_lost == 30);
    pass_steps(SECOND / 2);
    own->energy_used = 50;
    pass_steps(SECOND);
    assert_float_equal(own->shield_lost, 27, 1e-6);
    assert_float_equal(own->energy_used, 50 - 10 + 3, 1e-6);
    assert_true(holdings_ship(&world->holdings)->damage == 10);
}

TEST(an_empty_pool_slows_the_guns_and_cuts_the_afterburner) {
    World *world = fly_in("void", "cannon");
    int fired = 0, boosted = 0;
    world->helm.fire = true;
    pass_steps(20 * SECOND);
    for (int step = 0; step < 10 * SECOND; step++) {
        pass_steps(1);
        fired += own_vessel(world)->guns.items[0].reload == 15;
    }
    assert_in_range(fired, 24, 26); // 10 energy a second at 4 a shot, where it could fire 40

    world->helm = (Helm){.boost = true};
    for (int step = 0; step < 60 * SECOND; step++) {
        pass_steps(1);
        boosted += own_vessel(world)->controls.boost;
    }
    assert_in_range(boosted, 23 * SECOND, 26 * SECOND); // 10 of the 24 that it burns
}

TEST(a_ship_is_crippled_before_it_is_destroyed_and_there_is_time_to_hold_fire) {
    World *world = fly_in("range", "cannon");
    strike("Dummy", NULL, 1e6);
    assert_true(ship_called("Dummy")->crippled);
    aim_at("Dummy");
    world->helm.fire = true;
    pass_steps(SECOND * 3 / 2);
    assert_non_null(ship_called("Dummy"));
    UNTIL(!ship_called("Dummy"), 2);
    assert_true(flag_is_set(world, "destroyed:Dummy"));
    assert_int_equal(world->flight.drifters.count, 2); // half of its 4 gold
    world_begin(world, (Address){.system = "range"});
    assert_null(ship_called("Dummy"));
}

TEST(only_the_player_can_destroy_a_resident) {
    fly_in("range", NULL);
    act("set_flag:bandit");
    for (int i = 0; i < 3; i++) strike("Dummy", "Bandit", 1e6);
    assert_true(ship_called("Dummy")->crippled);
    act("clear_flag:bandit");
    UNTIL(!ship_called("Dummy")->crippled, 121);
}

TEST(an_enemy_keeps_its_range_and_leads_a_moving_target) {
    World *world = fly_in("range", NULL);
    double taken = 0, distance = 0;
    act("set_flag:bandit");
    own_vessel(world)->motion.velocity = vec(2, 0);
    pass_steps(4 * SECOND);
    for (int second = 0; second < 20; second++) {
        own_vessel(world)->shield_lost = holdings_ship(&world->holdings)->damage = 0;
        pass_steps(SECOND);
        taken += own_vessel(world)->shield_lost;
        distance += vec_distance(ship_called("Bandit")->motion.at, own_vessel(world)->motion.at);
    }
    assert_true(taken > 80);                       // of the 250 that its pool allows
    assert_in_range((int)distance / 20, 120, 400); // its cannon reaches 400
}

TEST(an_enemy_who_is_losing_flees_and_jumps_out) {
    fly_in("range", NULL);
    act("set_flag:bandit");
    strike("Bandit", NULL, 10 + 36);
    UNTIL(ship_called("Bandit")->errand.task == TASK_FLEE, 1);
    UNTIL(!ship_called("Bandit")->present, 15);
}

TEST(a_first_hit_costs_10_and_later_ones_nothing) {
    const World *world = fly_in("range", NULL);
    strike("Dummy", NULL, 1);
    strike("Dummy", NULL, 1);
    assert_int_equal(standing_with(world, "farmers"), -10);
    assert_int_equal(standing_with(world, "guild"), -5); // their friends
    assert_int_equal(standing_with(world, "raiders"), -60);
}

TEST(a_kill_costs_with_friends_and_pays_with_enemies) {
    const World *world = fly_in("range", NULL);
    act("set_flag:warden");
    strike("Warden", NULL, 1e6);
    strike("Warden", NULL, 1e6);
    assert_int_equal(standing_with(world, "guild"), -26);
    assert_int_equal(standing_with(world, "farmers"), -13);
    assert_int_equal(standing_with(world, "raiders"), -52);
}

TEST(standing_decides_who_shoots_and_who_lets_the_pilot_dock) {
    World *world = fly_in("range", NULL);
    act("set_flag:warden");
    act("adjust_rep:guild:-39");
    pass_steps(SECOND);
    assert_false(ship_called("Warden")->foe);
    act("adjust_rep:guild:-1");
    UNTIL(ship_called("Warden")->foe == OWN_SERIAL, 1);
    must((Command){COMMAND_LAND});
    assert_int_equal(world_situation(world), SITUATION_TALKING);
    must((Command){COMMAND_END_TALK});
    act("pardon:guild");
    pass_steps(1);
    assert_false(ship_called("Warden")->foe);
    must((Command){COMMAND_LAND});
    assert_true(world_is_in_port(world));
}

TEST(a_raider_can_be_drawn_off_its_prey_who_is_grateful) {
    const World *world = fly_in("range", NULL);
    act("adjust_rep:raiders:60");
    act("set_flag:bandit");
    act("set_flag:warden");
    // The warden's back is turned.
    ship_called("Warden")->guns.count = 0;
    UNTIL(ship_called("Bandit")->foe == ship_called("Warden")->serial, 1);
    strike("Bandit", NULL, 1);
    assert_int_equal(ship_called("Bandit")->foe, OWN_SERIAL);
    strike("Bandit", NULL, 1e6);
    assert_int_equal(standing_with(world, "guild"), 3 + 8);
}

TEST(a_patrol_answers_an_attack_on_the_player) {
    shelve("skirmish");
    edit("stories/skirmish/factions.json", "{ 'raiders': -1 }", "{}");
    fly_in("range", NULL);
    act("set_flag:warden");
    act("set_flag:bandit");
    UNTIL(ship_called("Warden")->foe == ship_called("Bandit")->serial, 2);
}

TEST(difficulty_scales_the_damage_taken_and_never_that_dealt) {
    static const double taken[] = {5, 10, 15};
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const World *world = fly_in("range", NULL);
        must((Command){COMMAND_SET_DIFFICULTY, .difficulty = difficulty});
        strike(NULL, "Dummy", 10);
        strike("Dummy", NULL, 10);
        assert_true(own_vessel(world)->shield_lost == taken[difficulty]);
        assert_true(ship_called("Dummy")->ship.damage == 10);
    }
}

TEST(losing_the_hull_ends_the_game_but_on_story_is_a_tow) {
    const World *world = fly_in("range", NULL);
    strike(NULL, "Dummy", 130);
    assert_int_equal(world_situation(world), SITUATION_ENDED);
    assert_refused(REFUSAL_NOT_NOW, COMMAND_SET_DIFFICULTY, .difficulty = DIFFICULTY_STORY);

    world = fly_in("range", NULL);
    act("set_flag:killer");
    must((Command){COMMAND_SET_DIFFICULTY, .difficulty = DIFFICULTY_STORY});
    UNTIL(world_is_in_port(world), 90);
    assert_true(holdings_ship(&world->holdings)->damage == 0 && !world->lost_to);
}

TEST(an_escort_can_be_lost_only_on_hard) {
    for (Difficulty difficulty = DIFFICULTY_NORMAL; difficulty <= DIFFICULTY_HARD; difficulty++) {
        const World *world = fly_in("range", NULL);
        must((Command){COMMAND_SET_DIFFICULTY, .difficulty = difficulty});
        act("hire_escort:merc");
        strike("Paid For", "Dummy", 1e6);
        strike("Paid For", "Dummy", 1e6);
        pass_steps(13 * SECOND);
        assert_int_equal(world->holdings.ships.count, difficulty == DIFFICULTY_HARD ? 1 : 2);
        if (difficulty == DIFFICULTY_NORMAL) assert_false(ship_called("Paid For")->crippled);
    }
}

RUN(CASE(no_shot_tunnels_at_any_speed_or_angle), CASE(a_fast_ship_cannot_step_over_a_slow_shot),
    CASE(shots_pass_through_a_friend_unless_it_is_the_target),
    CASE(the_lead_marker_is_where_shot_and_ship_meet),
    CASE(a_beam_hits_at_once_and_a_spread_fans_out),
    CASE(the_shield_takes_a_hit_first_and_recharges_from_the_pool_after_a_lull),
    CASE(an_empty_pool_slows_the_guns_and_cuts_the_afterburner),
    CASE(a_ship_is_crippled_before_it_is_destroyed_and_there_is_time_to_hold_fire),
    CASE(only_the_player_can_destroy_a_resident),
    CASE(an_enemy_keeps_its_range_and_leads_a_moving_target),
    CASE(an_enemy_who_is_losing_flees_and_jumps_out),
    CASE(a_first_hit_costs_10_and_later_ones_nothing),
    CASE(a_kill_costs_with_friends_and_pays_with_enemies),
    CASE(standing_decides_who_shoots_and_who_lets_the_pilot_dock),
    CASE(a_raider_can_be_drawn_off_its_prey_who_is_grateful),
    CASE(a_patrol_answers_an_attack_on_the_player),
    CASE(difficulty_scales_the_damage_taken_and_never_that_dealt),
    CASE(losing_the_hull_ends_the_game_but_on_story_is_a_tow),
    CASE(an_escort_can_be_lost_only_on_hard))
