// Random keys and clicks across every screen. The sanitizers are the judge, with the exit status.
#include "fixture.h"

static const char *random_script(Random *random, int count) {
    static const char *const lines[] = {
        "press Return",     "press Return",    "press Escape",
        "press Up",         "press Down",      "press Left",
        "press Right",      "press Tab",       "press Shift+Return",
        "press t",          "press g",         "press e",
        "press f",          "press r",         "press v",
        "press 1",          "press 2",         "press 3",
        "press y",          "press n",         "press d",
        "press x",          "press k",         "press c",
        "press `",          "press Backspace", "press PageDown",
        "type Ж星%n",       "wheel 2",         "wheel -3",
        "hold d 40",        "hold w a 25",     "wait 60",
        "event focus_lost",
    };
    Texts script = {0};
    for (int i = 0; i < count; i++) {
        const int x = 100 + random_below(random, 1080), y = random_below(random, 720);
        *LIST_PUSH(&arena, script) = random_below(random, 4)
                                         ? lines[random_below(random, COUNT_OF(lines))]
                                         : text_format(&arena, "click %d %d", x, y);
        if (i % 100 == 50) *LIST_PUSH(&arena, script) = "screenshot monkey.png";
    }
    return text_join(&arena, script, "\n");
}

TEST(no_input_crashes_the_game) {
    static const char *const starts[] = {"",
                                         "walk Fitter\npress t\npress Right",
                                         "walk Trader\npress t",
                                         "walk Dealer\npress t",
                                         "walk Clerk\npress t",
                                         "press g",
                                         "press Escape\nclick Save\npress Return"};
    shelve("proving-ground");
    Random random = {2};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        const Run result = play("--story proving-ground", text_format(&arena, "%s\n%s", starts[i],
                                                                      random_script(&random, 200)));
        assert_string_equal(result.err, "");
        assert_int_equal(result.status, 0);
    }
}

RUN(CASE(no_input_crashes_the_game))
