// The real program, from its command line.
#include "fixture.h"

#define assert_run(result, wanted, complaint)                                                      \
    do {                                                                                           \
        const Run ran = (result);                                                                  \
        if (ran.status != (wanted)) fail_msg("status %d: %s", ran.status, ran.err);                \
        assert_contains(ran.err, complaint);                                                       \
    } while (0)

TEST(wrong_usage_is_named_and_exits_2) {
    static const char *const cases[][2] = {
        {"--headles", "did you mean \"--headless\"?"},
        {"--seed x", "--seed needs a whole number"},
        {"--size 0x0", "--size needs WIDTHxHEIGHT"},
        {"--story", "--story needs a value"},
        {"--renderer vulkan", "auto, gpu or software"},
        {"fly", "unknown command \"fly\""},
        {"--pilot 1234567890123456789012345678901", "1 to 30 characters"},
        {"--at tin", "need --story or --load"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) assert_run(run(cases[i][0]), 2, cases[i][1]);
    assert_contains(run("--help").out, "--script FILE");
    assert_contains(run("--version").out, "farhaul 0.");
}

TEST(a_start_that_cannot_be_made_exits_1) {
    static const char *const cases[][2] = {
        {"--story tin-erand", "did you mean \"tin-errand\"?"},
        {"--load nothing", "there is no save \"nothing\""},
        {"--story tin-errand --at tin", "needs a ship"},
        {"--story tin-errand --at tin/moon/shed", "there is no interior \"shed\""},
        {"--story tin-errand --do buy_ship:skiff",
         "--do: error: \"buy_ship:skiff\" was refused: Needs 1,500 cr"},
        {"--story tin-errand --do give_item:box", "unknown item \"box\""},
        {"--load test.play", "test.play:1:1: error: "},
    };
    shelve("tin-errand");
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_run(play(cases[i][0], "wait 1"), 1, cases[i][1]);
    assert_run(run("--headless --script none.play"), 1, "none.play: error: cannot read the script");
}

TEST(at_starts_anywhere_after_do) {
    shelve("tin-errand");
    assert_string_equal(play("--story tin-errand --at ember --do give_ship:barge",
                             "dump screen\ndump system\ndump ship.x\ndump step")
                            .out,
                        "\"game\"\n\"ember\"\n960\n0\n");
    assert_string_equal(
        play("--story stories/tin-errand/ --at tin/moon/greenhouse --pilot '{pilot}%s'",
             "dump interior\ndump pilot")
            .out,
        "\"greenhouse\"\n\"{pilot}%s\"\n");
}

TEST(a_failing_script_names_its_line_what_it_expected_and_what_it_found) {
    static const char *const cases[][2] = {
        {"# note\n\nexpect credits == 5", "test.play:3: expected credits == 5, found 100\n"},
        {"until screen == game within 9",
         "test.play:1: expected screen == game within 9 frames, found \"station\""},
        {"expect credits ~ 5", "one of == != < <= > >= has lacks"},
        {"pres g", "did you mean \"press\"?"},
        {"press Retrun", "did you mean \"Return\"?"},
        {"wait", "expected \"wait FRAMES\""},
        {"wait -1", "a number from 0"},
        {"click Nothing", "a widget labelled \"Nothing\""},
        {"click @nothing", "a widget with the id \"nothing\", found only: hint/"},
        {"walk Nobody", "found only: Ida Marsh"},
        {"walk @person/nobody", "found only: @person/Ida Marsh"},
        {"type \"open", "a closing quote"},
        {"do spend_credits:101", "Needs 101 cr"},
        {"wait 1\noptions --seed 2", "only as the first command"},
        {"options --sede 2", "test.play:1: expected valid options"},
        {"event quit\nexpect credits == 100", "found that it had quit"},
        {"screenshot no/such.png", "to write"},
    };
    shelve("tin-errand");
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_run(play("--story tin-errand", cases[i][0]), 1, cases[i][1]);
}

TEST(a_script_can_come_from_windows_or_a_pipe_and_the_command_line_wins) {
    shelve("tin-errand");
    put("in", "\uFEFFoptions --story tin-errand --pilot \"A B\" --seed 4\r\nexpect pilot == \"C # "
              "D\" # note\r\ndump cargo\r\n");
    const Run result = run("--headless --home . --script - --pilot 'C # D' <in");
    assert_run(result, 0, "");
    assert_string_equal(result.out, "{}\n");
}

TEST(the_same_seed_gives_the_same_game) {
    shelve("proving-ground");
    const char *script = "wait 300\ndump people.Stroller",
               *first = play("--story proving-ground --seed 5", script).out;
    assert_string_equal(play("--story proving-ground --seed 5", script).out, first);
    assert_string_not_equal(play("--story proving-ground --seed 6", script).out, first);
}

TEST(check_fails_on_an_error_and_under_strict_on_a_warning) {
    shelve("tin-errand");
    assert_run(run("check --strict --home ."), 0, "");
    assert_contains(get(".out"), "default: ok\n");
    assert_contains(get(".out"), "tin-errand: ok\n");
    edit("stories/tin-errand/story.json", "'description'", "'descripton'");
    assert_run(run("check stories/tin-errand"), 0,
               "stories/tin-errand/story.json:3:3: warning: unknown key");
    assert_run(run("check stories/tin-errand --strict"), 1, "warning");
    put("stories/tin-errand/items.json", "[]");
    assert_run(run("check stories/tin-errand"), 1, "stories/tin-errand/items.json:1:1: error");
    assert_run(run("check nowhere"), 1, "there is no story or folder");
}

TEST(a_broken_story_shows_its_errors_and_the_others_still_play) {
    shelve("tin-errand");
    put("stories/broken/story.json", "{\n\"name\": \"Broken\",\n}");
    assert_run(play("", "click New\nclick broken\npress Return\nexpect screen == "
                        "story_select\nexpect text has story.json:2:17\n"
                        "expect text has \"a trailing comma\"\nscreenshot a.png\npress "
                        "Escape\nclick \"Tin Errand\"\npress Return\nexpect screen == pilot_name"),
               0, "story.json:2:17: error");
}

TEST(a_save_finds_a_story_that_is_not_on_the_shelf) {
    shelve("tin-errand");
    assert_int_equal(rename(at("stories"), at("elsewhere")), 0);
    const Run saved =
        play("--story elsewhere/tin-errand",
             "hold d 30\npress Escape\nclick Save\ntype One\npress Return\ndump hash");
    assert_string_equal(play("--load One", "dump hash").out, saved.out);
    assert_string_equal(play("--load saves/One.json", "dump hash").out, saved.out);
    folder_remove_tree(at("elsewhere"));
    assert_run(play("--load One", ""), 1, "needs the story \"tin-errand\"");
}

TEST(a_save_that_fails_says_so) {
    shelve("tin-errand");
    put("saves", "a file where the folder should be");
    assert_run(play("--story tin-errand",
                    "press Escape\nclick Save\npress Return\nexpect screen == save\nexpect text "
                    "has \"Could not save\"\nexpect text lacks Saved!"),
               0, "could not save");
}

static int png_width(const char *path) {
    const unsigned char *bytes = (const unsigned char *)get(path);
    return bytes[18] << 8 | bytes[19];
}

TEST(settings_are_kept_for_the_next_run) {
    assert_run(play("", "click Settings\nclick Anti-aliasing\nclick \"1024 x 576\""), 0, "");
    assert_run(play("", "click Settings\nexpect text has Supersampling\nscreenshot a.png"), 0, "");
    assert_int_equal(png_width("a.png"), 1024);
    const char *kept = get("settings.json");
    assert_run(play("--size 800x600", "screenshot a.png"), 0, "");
    assert_int_equal(png_width("a.png"), 800);
    assert_string_equal(get("settings.json"), kept);
}

TEST(a_click_lands_in_the_same_place_however_the_window_is_letterboxed_or_stretched) {
    static const char *const windows[] = {"1900x768", "1024x1200", "2048x1536"};
    static const char walk[] = "click 612 384\nwait 90\nexpect walker.x > 20\ndump walker";
    shelve("proving-ground");
    const Run plain = play("--story proving-ground --size 1024x768", walk);
    assert_run(plain, 0, "");
    for (int i = 0; i < COUNT_OF(windows); i++)
        assert_string_equal(play("--story proving-ground --size 1024x768",
                                 text_format(&arena, "resize %s\n%s", windows[i], walk))
                                .out,
                            plain.out);
}

TEST(the_man_page_and_the_manual_name_every_option) {
    static const char *const pages[] = {TESTS "/../assets/farhaul.6", TESTS "/../docs/scripts.md"};
    const char *help = run("--help").out;
    for (int i = 0; i < COUNT_OF(pages); i++) {
        FileBytes page = {0};
        assert_null(file_read(&arena, pages[i], &page));
        for (const char *at = help; (at = strstr(at, "--")); at += 2) {
            const char *name =
                text_slice(&arena, at + 1, at + 2 + strspn(at + 2, "abcdefghijklmnopqrstuvwxyz"));
            if (!strstr(page.bytes, name)) fail_msg("%s lacks -%s", pages[i], name);
        }
    }
}

TEST(the_reference_page_matches_the_field_tables) {
    FileBytes page = {0};
    assert_null(file_read(&arena, TESTS "/../docs/reference.md", &page));
    if (!text_equal(run("reference").out, page.bytes))
        fail_msg("run: ./run reference > docs/reference.md");
}

TEST(quitting_asks_first_when_the_game_could_not_be_saved) {
    shelve("tin-errand");
    put("saves", "a file where the folder should be");
    assert_run(
        play("--story tin-errand",
             "hold d 5\npress Escape\nclick Quit\nexpect text has \"Quit without saving?\"\n"
             "click No\nexpect screen == pause\nclick Quit\nclick Yes\nexpect screen == menu"),
        0, "could not save");
}

RUN(CASE(wrong_usage_is_named_and_exits_2), CASE(a_start_that_cannot_be_made_exits_1),
    CASE(at_starts_anywhere_after_do),
    CASE(a_failing_script_names_its_line_what_it_expected_and_what_it_found),
    CASE(a_script_can_come_from_windows_or_a_pipe_and_the_command_line_wins),
    CASE(the_same_seed_gives_the_same_game),
    CASE(check_fails_on_an_error_and_under_strict_on_a_warning),
    CASE(a_broken_story_shows_its_errors_and_the_others_still_play),
    CASE(a_save_finds_a_story_that_is_not_on_the_shelf), CASE(a_save_that_fails_says_so),
    CASE(settings_are_kept_for_the_next_run),
    CASE(a_click_lands_in_the_same_place_however_the_window_is_letterboxed_or_stretched),
    CASE(the_man_page_and_the_manual_name_every_option),
    CASE(the_reference_page_matches_the_field_tables),
    CASE(quitting_asks_first_when_the_game_could_not_be_saved))
