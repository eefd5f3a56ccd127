// Case, and what counts as UTF-8.
#include "fixture.h"

TEST(letters_of_any_alphabet_have_their_capitals) {
    assert_string_equal(text_upper(&arena, "łčş żółć ığ"), "ŁČŞ ŻÓŁĆ IĞ");
    assert_string_equal(text_upper(&arena, "ёж ґў οδός"), "ЁЖ ҐЎ ΟΔΌΣ");
    assert_string_equal(text_upper(&arena, "bay 7, 星 ÷"), "BAY 7, 星 ÷");
    assert_string_equal(text_upper(&arena, ""), "");
}

TEST(a_capital_may_be_longer_than_its_letter) {
    assert_string_equal(text_upper(&arena, "ɐɐɐɐɐɐɐɐɐ"), "ⱯⱯⱯⱯⱯⱯⱯⱯⱯ");
}

TEST(a_sharp_s_and_broken_bytes_stay_as_they_are) {
    assert_string_equal(text_upper(&arena, "weiß"), "WEIß");
    assert_string_equal(text_upper(&arena, "x\xFFy\xC5"), "X\xFFY\xC5");
}

TEST(the_first_byte_that_is_not_utf8_is_found) {
    // A stray continuation, two overlong forms, a surrogate, one past the last character, and two
    // that are cut short.
    static const char *const broken[] = {"\x80",         "\xC0\xAF",         "\xE0\x80\xAF",
                                         "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE2\x82",
                                         "\xC5z"};
    for (int i = 0; i < COUNT_OF(broken); i++) {
        const char *text = text_format(&arena, "ł%s", broken[i]);
        assert_ptr_equal(text_first_invalid(text, strlen(text)), text + strlen("ł"));
    }
    const char with_nul[] = "a\0b", good[] = "ał€🚀";
    assert_ptr_equal(text_first_invalid(with_nul, sizeof with_nul - 1), with_nul + 1);
    assert_null(text_first_invalid(good, strlen(good)));
    assert_ptr_equal(text_first_invalid(good, strlen(good) - 1), strstr(good, "🚀"));
}

RUN(CASE(letters_of_any_alphabet_have_their_capitals),
    CASE(a_capital_may_be_longer_than_its_letter),
    CASE(a_sharp_s_and_broken_bytes_stay_as_they_are),
    CASE(the_first_byte_that_is_not_utf8_is_found))
