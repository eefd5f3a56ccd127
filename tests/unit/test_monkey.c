// A short run of random input. tests/bench/soak_monkey.c is the long one.
#include "monkey.h"

TEST(no_input_crashes_the_game) {
    static const char *const starts[][2] = {
        {"", ""},
        {"--story proving-ground", "walk Fitter\npress t\npress Right"},
        {"--story proving-ground", "walk Trader\npress t"},
        {"--story proving-ground", "walk Dealer\npress t"},
        {"--story proving-ground", "walk Clerk\npress t"},
        {"--story proving-ground", "press Escape\nclick Save\npress Return"},
        {"--story skirmish --at war --do hire_escort:merc --do loot_cargo:gold:9", ""},
    };
    shelve("proving-ground");
    shelve("skirmish");
    Random random = {2};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        const char *script = monkey_script(&random, 200, 130, "screenshot monkey.png");
        const Run result = play(starts[i][0], text_format(&arena, "%s\n%s", starts[i][1], script));
        if (!monkey_survived(result)) fail_msg("start %d: %s", i, result.err);
    }
}

RUN(CASE(no_input_crashes_the_game))
