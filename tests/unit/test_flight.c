#include "battery.h"
#include "fixture.h"
#include "world/commands.h"
#include "world/state/vessels.h"

static World *in_flight(void) {
    World *world = begin("proving-ground");
    must((Command){COMMAND_GO});
    return world;
}

TEST(the_autopilot_always_docks_and_never_circles) {
    for (int i = 0; i < TRIAL_COUNT; i++) {
        const Flown flown = battery_fly(battery_trial(i));
        if (flown.steps < 0 || flown.steps > 2400 || flown.winding >= 270)
            fail_msg("trial %d took %d steps, and went %g degrees around", i, flown.steps,
                     flown.winding);
    }
}

TEST(the_autopilot_docks_any_ship_that_a_story_can_build) {
    Random random = {11};
    for (int i = 0; i < 400; i++) {
        Trial trial = {.berth = {{0, 0}, random_between(&random, 5, 200)}};
        trial.stats.max_thrust = 0.01 * pow(500, random_between(&random, 0, 1));
        trial.stats.max_velocity = random_between(&random, 0.5, 30);
        trial.stats.rotation_speed = 0.3 * pow(150, random_between(&random, 0, 1));
        trial.start.at = vec_scale(vec_from_heading(random_between(&random, 0, 360)),
                                   random_between(&random, 0, 2000));
        trial.start.velocity = vec_scale(vec_from_heading(random_between(&random, 0, 360)),
                                         random_between(&random, 0, trial.stats.max_velocity));
        trial.start.heading = random_between(&random, 0, 360);
        if (battery_fly(trial).steps < 0) fail_msg("trial %d never docked", i);
    }
}

TEST(landing_is_refused_at_docking_speed_or_out_of_range) {
    World *world = in_flight();
    Motion *motion = &own_vessel(world)->motion;
    const Vec2 dock = motion->at;
    motion->velocity = vec(0.4, 0);
    assert_int_equal(command_check(world, (Command){COMMAND_LAND}).kind, REFUSAL_TOO_FAST);
    *motion = (Motion){vec(dock.x - 158, dock.y), vec(0.39, 0)};
    assert_int_equal(command_check(world, (Command){COMMAND_LAND}).kind, REFUSAL_TOO_FAR);
    pass_steps(2);
    must((Command){COMMAND_LAND});
    assert_string_equal(world->place.interior, "attic"); // the first with a way to the ship
}

TEST(a_jump_needs_an_open_system_and_takes_the_first_lane_toward_it) {
    World *world = in_flight();
    assert_int_equal(command_check(world, (Command){COMMAND_JUMP}).kind, REFUSAL_NO_DESTINATION);
    must((Command){COMMAND_SET_DESTINATION, "dark"});
    assert_int_equal(command_check(world, (Command){COMMAND_JUMP}).kind, REFUSAL_LOCKED);
    act("set_flag:charted");
    must((Command){COMMAND_JUMP});
    pass_steps(149);
    assert_string_equal(world->place.system, "home");
    pass_steps(1);
    assert_string_equal(world->place.system, "far");
    assert_float_equal(vec_distance(own_vessel(world)->motion.at, SYSTEM_CENTER), 1400, 1e-3);
    assert_int_equal(world->day, 3);
    must((Command){COMMAND_SET_DESTINATION, "home"}); // the lane was written at its other end
    must((Command){COMMAND_JUMP});
}

TEST(a_ship_that_is_far_out_can_jump_back_to_its_own_system) {
    World *world = in_flight();
    own_vessel(world)->motion.at.x += 3199;
    assert_true(command_check(world, (Command){COMMAND_JUMP}).kind);
    own_vessel(world)->motion.at.x += 1;
    must((Command){COMMAND_JUMP});
    pass_steps(150);
    assert_float_equal(own_vessel(world)->motion.at.x, SYSTEM_CENTER.x + 1400, 1e-3);
}

TEST(other_ships_keep_to_their_routes_while_the_pilot_is_docked) {
    const World *world = begin("proving-ground");
    pass_steps(3000);
    assert_true(own_vessel(world)[1].errand.calls >= 3);
}

RUN(CASE(the_autopilot_always_docks_and_never_circles),
    CASE(the_autopilot_docks_any_ship_that_a_story_can_build),
    CASE(landing_is_refused_at_docking_speed_or_out_of_range),
    CASE(a_jump_needs_an_open_system_and_takes_the_first_lane_toward_it),
    CASE(a_ship_that_is_far_out_can_jump_back_to_its_own_system),
    CASE(other_ships_keep_to_their_routes_while_the_pilot_is_docked))
