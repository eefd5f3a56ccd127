#include "base/language.h"
#include "fixture.h"

TEST(placeholders_are_filled_by_name_in_any_order_and_as_often_as_they_stand) {
    assert_string_equal(FILL(&arena, "{b}, {a}, {b}", {"a", "one"}, {"b", "two"}), "two, one, two");
    assert_string_equal(FILL(&arena, "{days}{day}", {"day", "1"}, {"days", "2"}), "21");
    assert_string_equal(FILL(&arena, "None", {"spare", "one"}), "None");
}

TEST(a_number_has_separators_and_an_empty_text_is_no_number) {
    assert_string_equal(FILL(&arena, "{sum} cr", {"sum", .number = -1234567}), "-1,234,567 cr");
    assert_string_equal(FILL(&arena, "[{name}]", {"name", ""}), "[]");
}

TEST(braces_that_name_no_argument_stay_as_they_are) {
    assert_string_equal(FILL(&arena, "{other} {} {{a}} } {a", {"a", "x"}), "{other} {} {x} } {a");
}

TEST(neither_an_argument_nor_the_pattern_is_a_format) {
    assert_string_equal(FILL(&arena, "{a} {b}", {"a", "{b}"}, {"b", "{a}"}), "{b} {a}");
    assert_string_equal(FILL(&arena, "%s {a} 5%", {"a", "%n%d"}), "%s %n%d 5%");
}

TEST(english_is_singular_only_for_one) {
    assert_string_equal(TR_PLURAL("day", "days", 1), "day");
    assert_string_equal(TR_PLURAL("day", "days", 0), "days");
    assert_string_equal(TR_PLURAL("day", "days", 2), "days");
    assert_string_equal(TR_PLURAL("day", "days", ((int64_t)1 << 32) + 1), "days");
}

RUN(CASE(placeholders_are_filled_by_name_in_any_order_and_as_often_as_they_stand),
    CASE(a_number_has_separators_and_an_empty_text_is_no_number),
    CASE(braces_that_name_no_argument_stay_as_they_are),
    CASE(neither_an_argument_nor_the_pattern_is_a_format), CASE(english_is_singular_only_for_one))
