// The game's own sine, logarithm and the like: close to the true values, and the same bits
// anywhere.
#include <stdlib.h>

#include "fixture.h"

enum { SAMPLES = 20000 };
static const long double DEGREE = 3.14159265358979323846264338327950288L / 180;

static void assert_near(double found, long double wanted, double allowed) {
    if (fabsl(found - wanted) > allowed) fail_msg("%.17g is not %.17Lg", found, wanted);
}

TEST(each_function_is_within_a_few_parts_in_ten_to_the_sixteenth) {
    Random random = {1};
    for (int i = 0; i < SAMPLES; i++) {
        const double degrees = random_between(&random, -1000, 1000);
        const double x = random_between(&random, -40, 40), y = random_between(&random, -40, 40);
        assert_near(maths_sine_cosine(degrees).sine, sinl(degrees * DEGREE), 3e-16);
        assert_near(maths_sine_cosine(degrees).cosine, cosl(degrees * DEGREE), 3e-16);
        assert_near(maths_angle(x, y), atan2l(y, x) / DEGREE, 180 * 3e-16);
        assert_near(maths_exp(x), expl(x), exp(x) * 4e-16);
        assert_near(maths_log(exp(x)), logl(exp(x)), fabs(x) * 6e-16);
    }
}

TEST(the_values_that_rules_compare_with_are_exact) {
    assert_true(maths_sine_cosine(180).sine == 0 && maths_sine_cosine(-270).sine == 1);
    assert_true(maths_angle(0, 0) == 0 && maths_angle(-1, 0) == 180 && maths_angle(0, -2) == -90);
    assert_true(maths_exp(0) == 1 && maths_log(1) == 0 && maths_power(1.2, 0) == 1);
    assert_true(maths_exp(-1e9) == 0 && isinf(maths_exp(1e9)) && maths_log(0) < -1e300);
}

TEST(the_bits_are_those_of_every_other_machine) {
    Random random = {2};
    uint64_t hash = 0;
    for (int i = 0; i < SAMPLES; i++) {
        const double x = random_between(&random, -400, 400), y = random_between(&random, 1, 9);
        const double results[] = {maths_sine_cosine(x).sine,
                                  maths_sine_cosine(x).cosine,
                                  maths_angle(x, y),
                                  maths_exp(x),
                                  maths_log(y),
                                  maths_power(y, x / 99)};
        hash = hash_bytes(hash, results, sizeof results);
    }
    assert_int_equal(hash, 0x5E85466E156C142B);
}

TEST(the_core_calls_none_of_the_c_librarys) {
    const char *listing = run("--version >version; (cd \"$(dirname '" PROGRAM "')\" && "
                              "nm -u libbase.a libdata.a libstory.a libworld*.a libsave.a)")
                              .out;
    assert_contains(listing, " U maths_exp\n");
    static const char *const names[] = {"sin",   "cos",   "sincos", "tan",   "asin", "acos",
                                        "atan",  "atan2", "exp",    "exp2",  "log",  "log2",
                                        "log10", "log1p", "pow",    "hypot", "cbrt", "tanh"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (strstr(listing, text_format(&arena, " U %s\n", names[i]))) fail_msg("%s", names[i]);
}

TEST(a_battle_is_the_same_on_a_processor_without_fused_multiplication) {
    static const char start[] = "--story skirmish --at war/station --seed 6";
    static const char script[] = "frame 12000\ndump hash";
    shelve("skirmish");
    const char *usual = play(start, script).out;
    setenv("GLIBC_TUNABLES", "glibc.cpu.hwcaps=-FMA,-AVX2,-FMA4", true);
    const char *plain = play(start, script).out;
    unsetenv("GLIBC_TUNABLES");
    assert_int_equal(strlen(usual), 19);
    assert_string_equal(plain, usual);
}

RUN(CASE(each_function_is_within_a_few_parts_in_ten_to_the_sixteenth),
    CASE(the_values_that_rules_compare_with_are_exact),
    CASE(the_bits_are_those_of_every_other_machine), CASE(the_core_calls_none_of_the_c_librarys),
    CASE(a_battle_is_the_same_on_a_processor_without_fused_multiplication))
