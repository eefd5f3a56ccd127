// A script plays the same whichever way its lines end.
#include <stdio.h>
#include <sys/stat.h>

#include "fixture.h"

TEST(each_kind_of_line_end_counts_as_one_line) {
    static const char *const ends[] = {"\n", "\r", "\r\n"};
    const char *lines[] = {"# a comment", "", "dump screen", "expect screen == shop", ""};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        const Run result = play("", text_join(&arena, (Texts){lines, COUNT_OF(lines)}, ends[i]));
        assert_int_equal(result.status, 1);
        assert_string_equal(result.out, "\"menu\"\n");
        assert_contains(result.err, "test.play:4: expected");
    }
}

// A game that waited for whatever follows the CR would never answer.
TEST(a_piped_line_is_played_as_soon_as_its_return_comes) {
    assert_int_equal(mkfifo(at("answers"), 0600), 0);
    const char *command =
        text_format(&arena, "cd '%s' && timeout 20 '%s' --headless --home . --script - >answers",
                    folder, PROGRAM);
    FILE *script = popen(command, "w");
    assert_non_null(script);
    FILE *answers = fopen(at("answers"), "r");
    assert_non_null(answers);
    char answer[32] = "";
    fputs("dump screen\r", script);
    fflush(script);
    assert_non_null(fgets(answer, sizeof answer, answers));
    assert_string_equal(answer, "\"menu\"\n");
    assert_int_equal(pclose(script), 0);
    fclose(answers);
}

RUN(CASE(each_kind_of_line_end_counts_as_one_line),
    CASE(a_piped_line_is_played_as_soon_as_its_return_comes))
