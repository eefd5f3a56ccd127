// bench_random_stories [FIRST LAST]: `solve` against brute force, on the stories of those seeds.
// With one seed, it only writes that story to ./stories/random, to look into a disagreement.
#include <stdlib.h>

#include "oracle.h"

static int write_one(uint64_t seed) {
    folder = ".";
    random_story_write(seed);
    return 0;
}

int main(int argc, char **argv) {
    const uint64_t first = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    const uint64_t last =
        argc > 2 ? strtoull(argv[2], NULL, 10) : 11800; // so that 10,000 are small enough
    if (argc == 2) return write_one(first);
    int counts[DISAGREED + 1] = {0};
    for (uint64_t seed = first; seed <= last; seed++) {
        if (fixture_set_up(NULL)) return 2;
        counts[oracle_compare(seed)]++;
        fixture_tear_down(NULL);
        fflush(stdout);
    }
    printf("%d agreed, %d disagreed, %d not proven, %d too large for brute force\n", counts[AGREED],
           counts[DISAGREED], counts[NOT_PROVEN], counts[TOO_LARGE]);
    return counts[DISAGREED] > 0;
}
