#include "data/json.h"
#include "fixture.h"

static Json *parse(const char *text) {
    return json_parse(&arena, (FileBytes){text_copy(&arena, text), strlen(text)}, "f",
                      &diagnostics);
}

TEST(syntax_errors_name_their_place_and_cause) {
    static const char *const cases[][2] = {
        {"", "f:1:1: error: the file is empty"},
        {"{\n  \"a\": 1,\n}", "f:2:9: error: a trailing comma"},
        {"[1, 2, ]", "f:1:6: error: a trailing comma"},
        {"{\n  // note\n  \"a\": 1}", "f:2:3: error: JSON has no comments"},
        {"{\"a\": 1 /* x */}", "f:1:9: error: JSON has no comments"},
        {"{“a”: 1}", "f:1:2: error: curly quotes"},
        {"{'a': 1}", "f:1:2: error: single quotes"},
        {"```json\n{}\n```", "f:1:1: error: a code fence"},
        {"{\"a\": 1\n \"b\": 2}", "f:2:2: error: a comma or colon is missing"},
        {"{name: 1}", "f:1:2: error: not valid JSON here"},
        {"{a: 1}", "f:1:2: error: not valid JSON here"},
        {"{\"a\": True}", "f:1:7: error: not valid JSON here"},
        {"{\"a\": NaN}", "f:1:7: error: JSON has no NaN"},
        {"[-Infinity]", "f:1:2: error: JSON has no NaN or Infinity"},
        {"{\"a\": }", "f:1:7: error: a value is missing"},
        {"{\"a\": [1}", "f:1:9: error: this bracket does not match"},
        {"{\"a\": \"one,\n \"b\": 2}", "f:1:7: error: this text has no closing quote"},
        {"{\"a\": \"c:\\x\"}", "f:1:7: error: this text has a bad escape"},
        {"[{\"a\": 1,\n {\"a\": 2}]", "f:2:2: error: a key should be here; is a } missing"},
        {"[{\"a\": 1,\n { \"a\": 2}]", "f:2:2: error: a key should be here; is a } missing"},
        {"{\"a\": [1, 2", "error: the file ends too soon"},
        {"{\"a\": 1\n", "error: the file ends too soon"},
        {"{\"a\": {\"b\": 1}", "error: the file ends too soon"},
        {"{\"a\": \"cut", "error: the file ends too soon"},
        {"{} {}", "f:1:4: error: unexpected text after the end"},
        {"{\"é\": \"caf\xE9\"}", "f:1:11: error: the file is not UTF-8"},
        {"\xFF\xFE{", "f:1:1: error: the file is not UTF-8"},
        {"[\"C:\\users\"]", "f:1:5: error: this text has a bad escape"},
        {"{\"\\u00e\": 1}", "f:1:3: error: this text has a bad escape"},
        {"[\"\\ud83d alone\"]", "f:1:2: error: this text has a bad escape"},
        {"[\"a\\u0000b\"]", "f:1:4: error: text cannot hold"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_null(parse(cases[i][0]));
        assert_contains(report(), cases[i][1]);
    }
}

TEST(a_duplicate_key_is_an_error_unless_it_is_a_note) {
    parse("{\"_\": 1, \"_\": 2,\n\"a\": 1,\n\"a\": 2}");
    assert_string_equal(report(), "f:3:1: error: duplicate key \"a\"; it is also on line 2");
}

TEST(places_count_characters_past_a_byte_order_mark_and_any_line_ending) {
    const Json *json = parse("\uFEFF{\"é\\\"\": [1, {\"b\": null}],\r\n\t\"c\": -1e3,\r\"d\": 0}");
    assert_int_equal(json_get(json->first->last, "b")->where.column, 19);
    assert_int_equal(json_get(json, "c")->where.line, 2);
    assert_int_equal(json_get(json, "c")->where.column, 7);
    assert_int_equal(json_get(json, "d")->key_where.line, 3);
    assert_true(json_get(json, "c")->number == -1000);
}

TEST(nesting_stops_at_64) {
    char text[200] = "";
    memset(text, '[', 64);
    memset(text + 64, ']', 64);
    assert_non_null(parse(text));
    assert_null(parse(text_format(&arena, "[%s]", text)));
    assert_contains(report(), "f:1:65: error: nesting is deeper than the limit of 64");
}

TEST(every_number_survives_a_round_trip) {
    Random random = {7};
    for (int i = 0; i < 5000; i++) {
        const double number =
            random_between(&random, -1, 1) * pow(10, random_below(&random, 40) - 20);
        assert_true(parse(json_print(&arena, json_number(&arena, number), JSON_ONE_LINE))->number ==
                    number);
    }
    assert_string_equal(json_print(&arena, json_number(&arena, 1e15), JSON_ONE_LINE),
                        "1000000000000000");
}

TEST(merging_goes_key_by_key_and_lists_replace) {
    Json *strong = parse("{\"a\": {\"x\": 1}, \"list\": [1]}");
    json_merge(strong, parse("{\"a\": {\"x\": 2, \"y\": 3}, \"list\": [2, 3], \"b\": 4}"));
    assert_string_equal(json_print(&arena, strong, JSON_ONE_LINE),
                        "{\"a\":{\"x\":1,\"y\":3},\"list\":[1],\"b\":4}");
}

RUN(CASE(syntax_errors_name_their_place_and_cause),
    CASE(a_duplicate_key_is_an_error_unless_it_is_a_note),
    CASE(places_count_characters_past_a_byte_order_mark_and_any_line_ending),
    CASE(nesting_stops_at_64), CASE(every_number_survives_a_round_trip),
    CASE(merging_goes_key_by_key_and_lists_replace))
