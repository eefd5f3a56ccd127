#include "base/route.h"
#include "fixture.h"
#include "world/commands.h"
#include "world/plot/talk.h"
#include "world/port/walk.h"

static Vec2 anywhere(Random *random, Rect within) {
    const double x = random_between(random, within.x, within.x + within.w);
    return vec(x, random_between(random, within.y, within.y + within.h));
}

TEST(rooms_that_only_touch_have_no_wall_between_them) {
    Polygons rooms = {0};
    *LIST_PUSH(&arena, rooms) = polygon_from_rect(&arena, (Rect){0, 0, 100, 100});
    *LIST_PUSH(&arena, rooms) = polygon_from_rect(&arena, (Rect){100, 40, 100, 20});
    const Region floor = region_trace(&arena, rooms, (Polygons){0});
    double length = 0;
    EACH (const Edge, edge, floor.edges) length += vec_distance(edge->a, edge->b);
    assert_float_equal(length, 600, 1e-3);
    assert_true(region_slide(&floor, vec(50, 50), vec(500, 0), 5).x > 194);
    assert_float_equal(region_slide(&floor, vec(50, 10), vec(500, 0), 5).x, 95, 1e-3);
}

// Chains of overlapping rooms of every shape, with small props dropped in.
TEST(a_route_is_found_and_can_be_walked_between_any_two_rooms) {
    Random random = {5};
    for (int round = 0; round < 60; round++) {
        Polygons rooms = {0}, props = {0};
        Vec2 middle = {-300, 200};
        for (int i = 0; i < 6; i++) {
            middle = vec_along(middle, vec_from_heading(random_between(&random, 0, 200)), 110);
            Points room = i % 3 ? polygon_from_rect(&arena, rect_around(vec(0, 0), 170, 150))
                                : polygon_from_circle(&arena, vec(0, 0), 85);
            const double tilt = i % 3 == 1 ? random_between(&random, 0, 90) : 0;
            EACH (Vec2, corner, room) *corner = vec_add(middle, vec_turned(*corner, tilt));
            *LIST_PUSH(&arena, rooms) = room;
            *LIST_PUSH(&arena, props) = polygon_from_rect(&arena, rect_around(middle, 30, 14));
        }
        const Region floor = region_trace(&arena, rooms, props);
        Vec2 walker = region_nearest(&floor, anywhere(&random, floor.bounds), 5);
        const Vec2 goal = region_nearest(&floor, anywhere(&random, floor.bounds), 5);
        Points route = {0};
        assert_true(route_find(&arena, &floor, (RouteRequest){walker, goal, 0, 5}, &route));
        EACH (const Vec2, stop, route)
            walker = region_slide(&floor, walker, vec_sub(*stop, walker), 5);
        assert_true(vec_distance(walker, goal) < 0.5);
    }
}

TEST(nobody_ever_leaves_the_floor) {
    Random random = {9};
    World *world = begin("tin-errand");
    for (int i = 0; i < 20000; i++) {
        if (i % 40 == 0)
            world->helm.walk = vec(random_below(&random, 3) - 0.9, random_below(&random, 3) - 1);
        pass_steps(1);
        assert_true(region_fits(&world->port.floor, world->port.walker.at, WALKER_RADIUS));
    }
}

TEST(a_gated_prop_blocks_the_way_until_it_is_gone) {
    World *world = begin("proving-ground");
    assert_int_equal(command_run(world, (Command){COMMAND_WALK_TO_PERSON, "Hermit"}).kind,
                     REFUSAL_NO_WAY);
    act("set_flag:gate_open");
    meet("Hermit");
    must((Command){COMMAND_END_TALK});
    pass_steps(1000);
    assert_int_equal(world->inbox.log.count, 1);
    assert_string_equal(logged_text(0), "Who opened the gate?");
}

TEST(only_wanderers_wander_and_they_wait_to_be_met) {
    const World *world = begin("proving-ground");
    pass_steps(900);
    EACH (const Local, local, world->port.locals)
        assert_int_equal(vec_distance(local->walker.at, local->person->at) > 0,
                         text_equal(local->id, "Stroller"));
    meet("Stroller");
    assert_string_equal(world->talk.with, "Stroller");
}

TEST(talking_turns_to_whoever_is_at_hand_when_the_target_is_far_off) {
    World *world = begin("proving-ground");
    meet("Trader");
    must((Command){COMMAND_CLOSE_SHOP});
    const Local *near = talk_partner(world), *far = near;
    EACH (const Local, local, world->port.locals)
        if (local->present && vec_distance(local->walker.at, near->walker.at) > 2 * TALK_RANGE)
            far = local;
    assert_ptr_not_equal(far, near);
    must((Command){COMMAND_TARGET, .target = {TARGET_PERSON, far->id}});
    assert_non_null(talk_partner(world));
    assert_ptr_not_equal(talk_partner(world), far);
}

RUN(CASE(rooms_that_only_touch_have_no_wall_between_them),
    CASE(a_route_is_found_and_can_be_walked_between_any_two_rooms),
    CASE(nobody_ever_leaves_the_floor), CASE(a_gated_prop_blocks_the_way_until_it_is_gone),
    CASE(only_wanderers_wander_and_they_wait_to_be_met),
    CASE(talking_turns_to_whoever_is_at_hand_when_the_target_is_far_off))
