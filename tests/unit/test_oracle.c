// A seeded sample of `./run bench random_stories`.
#include "oracle.h"

TEST(solve_agrees_with_brute_force_on_random_stories) {
    int agreed = 0;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        const Agreement agreement = oracle_compare(seed);
        assert_int_not_equal(agreement, DISAGREED);
        agreed += agreement == AGREED;
    }
    assert_true(agreed >= 6);
}

RUN(CASE(solve_agrees_with_brute_force_on_random_stories))
