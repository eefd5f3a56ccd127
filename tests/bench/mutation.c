// Breaks every reference, flag name and required key of the shipped stories in turn.
#include "mutants.h"

int main(void) {
    static const char *const stories[] = {"../config/stories/default",
                                          "../config/stories/last_ferry", "stories/tin-errand"};
    int missed = 0;
    for (int i = 0; i < COUNT_OF(stories); i++) {
        fixture_set_up(NULL);
        const Verdicts seen = mutate_story(path_join(&arena, TESTS, stories[i]), 1, 1);
        printf("%-11s on their line: %d of %d references, %d of %d flags, %d of %d required keys; "
               "%d flags that nothing reads\n",
               path_name(stories[i]), seen.caught[BREAK_REFERENCE], seen.tried[BREAK_REFERENCE],
               seen.caught[BREAK_FLAG], seen.tried[BREAK_FLAG], seen.caught[BREAK_KEY],
               seen.tried[BREAK_KEY], seen.exempt);
        EACH (const Text, place, seen.missed) printf("  missed %s\n", *place);
        missed += seen.missed.count;
        fixture_tear_down(NULL);
    }
    return missed > 0;
}
