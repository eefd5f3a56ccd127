// A seeded sample of `./run bench random_stories`.
#include "oracle.h"

TEST(solve_follows_each_hazard_as_the_game_does) {
    enum {
        A_STEP_REPEATED = 28,
        A_ONE_WAY_DOOR = 169,
        A_PROP_IN_THE_WAY = 3,
        A_PILOT_SHOT_DOWN = 35,
        CARGO_THAT_OVERFLOWS = 1189,
        CARGO_JETTISONED = 90,
        A_PORT_THAT_CLOSES = 241,
        A_GIFT_THAT_WAITS = 1000004,
    };
    static const uint64_t seeds[] = {A_STEP_REPEATED,    A_ONE_WAY_DOOR,       A_PROP_IN_THE_WAY,
                                     A_PILOT_SHOT_DOWN,  CARGO_THAT_OVERFLOWS, CARGO_JETTISONED,
                                     A_PORT_THAT_CLOSES, A_GIFT_THAT_WAITS};
    for (int i = 0; i < COUNT_OF(seeds); i++) assert_int_equal(oracle_compare(seeds[i]), AGREED);
}

TEST(solve_agrees_with_brute_force_on_stories_that_are_easy_to_get_wrong) {
    static const uint64_t seeds[] = {79,   230,  404,  513,  567,  686,  1093, 1592,
                                     1691, 1712, 1713, 1898, 2227, 2607, 3424, 4897,
                                     7477, 7737, 8061, 8667, 8719, 9753, 11573};
    for (int i = 0; i < COUNT_OF(seeds); i++) assert_int_equal(oracle_compare(seeds[i]), AGREED);
}

RUN(CASE(solve_follows_each_hazard_as_the_game_does),
    CASE(solve_agrees_with_brute_force_on_stories_that_are_easy_to_get_wrong))
