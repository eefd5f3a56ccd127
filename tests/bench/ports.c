// Makes up 1,000 ports that furnish themselves. `check` must find a way to everyone and every
// portal.
#include <time.h>

#include "ports.h"

int main(void) {
    enum { PORTS = 1000, A_STORY = 100 };
    int failures = 0;
    double seconds = 0;
    for (uint64_t seed = 1; seed <= PORTS / A_STORY; seed++) {
        if (fixture_set_up(NULL)) return 2;
        ports_write(A_STORY, seed);
        const clock_t start = clock();
        game.story = story_load(at("stories/ports"), TESTS "/../config/modules", &diagnostics);
        seconds += (double)(clock() - start) / CLOCKS_PER_SEC;
        const Run checked = run("check stories/ports --strict");
        fputs(checked.err, stdout);
        failures += checked.status != 0;
        fixture_tear_down(NULL);
    }
    printf("%d ports: %s. One takes %.1f ms to load.\n", PORTS,
           failures ? "some have faults" : "everyone can be walked to", 1000 * seconds / PORTS);
    return failures > 0;
}
