// A seeded sample of `./run bench random_stories`.
#include "oracle.h"

TEST(solve_agrees_with_brute_force_on_random_stories) {
    // After the first few, each once showed a different fault.
    static const uint64_t seeds[] = {2, 3, 4, 49, 259, 324, 360, 379, 437, 806};
    for (int i = 0; i < COUNT_OF(seeds); i++) assert_int_equal(oracle_compare(seeds[i]), AGREED);
}

RUN(CASE(solve_agrees_with_brute_force_on_random_stories))
