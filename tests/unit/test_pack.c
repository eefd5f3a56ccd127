// Stories as zips: reading them, dropping them on the window, and `farhaul pack`.
#include <stdlib.h>
#include <unistd.h>

#include "fixture.h"

static const char OPENING[] =
    "walk \"Odile Fenn\"\npress t\nclick Hand\nwait 100\ndump hash\ndump text";

// With accents in its files' names, and a picture.
static void make_zips(void) {
    assert_fine(run("new ./tale"));
    assert_int_equal(rename(at("tale/interiors/office.json"), at("tale/interiors/café.json")), 0);
    edit("tale/systems/home.json", "office.json", "café.json");
    edit("tale/story.json", "'modules':",
         "'name': 'Tale', 'author': 'Zoë <&>', 'version': 2, 'cover': 'cover.png', 'modules':");
    assert_null(file_copy(TESTS "/cover.png", at("tale/cover.png")));
    assert_int_equal(system(text_format(&arena, "cd '%s' && '" TESTS "/zips' tale .", folder)), 0);
}

TEST(zips_as_each_system_makes_them_give_the_same_game_as_the_folder) {
    make_zips();
    const Run expected = play("--story ./tale", OPENING);
    assert_fine(expected);
    assert_fine(run("pack ./tale --out good/packed.zip"));
    const Texts names = folder_list(&arena, at("good"));
    assert_int_equal(names.count, 7);
    EACH (const Text, name, names) {
        const Run ran = play(text_format(&arena, "--story 'good/%s'", *name), OPENING);
        assert_string_equal(ran.err, "");
        assert_string_equal(ran.out, expected.out);
        assert_non_null(
            library_cards_in(&arena, path_join(&arena, at("good"), *name)).items[0].cover);
    }
}

TEST(a_bad_zip_is_refused_with_its_cause) {
    static const char *const cases[][2] = {
        {"climbs", "leads outside the zip"}, {"absolute", "leads outside the zip"},
        {"twice", "\"STORY.json\" twice"},   {"bomb", "limit of 32 MiB"},
        {"crowd", "limit of 20,000"},        {"bzip2", "with Deflate"},
        {"empty", "has no story.json"},      {"cut", "cut short"},
        {"locked", "needs a password"},      {"damaged", "the zip is damaged"}};
    make_zips();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Run ran = run(text_format(&arena, "check bad/%s.zip", cases[i][0]));
        assert_int_equal(ran.status, 1);
        assert_contains(ran.err, cases[i][1]);
    }
    assert_fine(play("", "drop bad/locked.zip\nexpect text has password\ndrop "
                         "bad/damaged.zip\nexpect text lacks Added"));
    assert_false(path_exists(at("stories/locked.zip")));
    put("stories/tale.7z", "7z");
    assert_fine(
        play("", "click @new_game\nclick @story/tale.7z\nexpect text has \"unpack this one\""));
}

TEST(a_story_in_a_zip_reads_nothing_beside_it) {
    put_json("secret.json", "{'label': 'hunter2'}");
    put_json("tale/story.json", "{}");
    put_json("tale/systems/a.json",
             "{'station': {'interiors': {'default': 'systems/../../secret.json'}}}");
    assert_int_equal(
        system(text_format(&arena, "cd '%s/tale' && python3 -m zipfile -c ../tale.zip *", folder)),
        0);
    assert_contains(run("check tale.zip").err, "leads outside the story's folder");
}

TEST(a_dropped_addon_says_when_its_story_is_missing) {
    put_json("sequel/story.json", "{'name': 'Sequel', 'extends': 'tale'}");
    assert_int_equal(
        system(text_format(&arena, "cd '%s' && python3 -m zipfile -c sequel.zip sequel", folder)),
        0);
    assert_fine(play("", "drop sequel.zip\nexpect text has \"“tale”, which is not installed\""));
    put_json("stories/tale/story.json", "{}");
    assert_fine(play("", "drop sequel.zip\nexpect text has \"Turn it on under Add-ons\""));
}

TEST(a_dropped_zip_is_installed_and_replaces_nothing) {
    make_zips();
    assert_fine(play(
        "", "click @new_game\ndrop good/linux.zip\ndrop good/linux.zip\nclick @story/tale\n"
            "expect text has \"By Zoë <&> · Version 2 · stories/linux.zip\"\nexpect flaws == []\n"
            "click @play\ntype Robin\npress Return\npress Return\npress F5"));
    edit("tale/story.json", "'version': 2", "'version': 3");
    edit("tale/interiors/café.json", "'Post Office' }", "'Newer' }");
    assert_fine(run("pack ./tale --out linux.zip"));
    assert_fine(play("", "click @new_game\ndrop linux.zip\nclick \"@story/tale#2\"\nexpect text "
                         "has \"Version 3 · stories/linux_2.zip\""));
    assert_int_equal(folder_list(&arena, at("stories")).count, 2);
    assert_fine(play("", "click @continue\nexpect text lacks Newer"));
    assert_null(file_remove(at("stories/linux.zip")));
    assert_fine(play("", "click @continue\nexpect text has Newer"));
}

TEST(a_strangers_story_hides_none_of_the_games_own) {
    assert_fine(play("--story default", "press F5"));
    assert_fine(run("new stories/default"));
    assert_fine(play("", "click @continue\nexpect system == sol_alpha"));
    assert_fine(play("--story default", "expect system == sol_alpha"));
    assert_fine(
        play("", "click @new_game\nclick \"@story/default#2\"\nexpect text has stories/default\n"
                 "click @play\ntype Robin\npress Return\npress Return\npress F5"));
    assert_fine(play("", "click @continue\nexpect system == home"));
}

TEST(pack_takes_what_a_player_needs_and_nothing_private) {
    assert_fine(run("new tale --home ."));
    put_json("modules/kit/items.json", "{'oil': {}}");
    edit("stories/tale/story.json", "['furnishings']", "['furnishings', 'kit']");
    put("stories/tale/.git/config", "private");
    put("secret.txt", "private");
    assert_int_equal(symlink(at("secret.txt"), at("stories/tale/notes.txt")), 0);
    assert_fine(run("pack tale --home . --out out/tale.zip"));
    assert_true(path_exists(at("out/tale.zip/tale/modules/kit/items.json")));
    assert_false(path_exists(at("out/tale.zip/tale/.git")) ||
                 path_exists(at("out/tale.zip/tale/notes.txt")));
    assert_fine(run("check out/tale.zip --strict --home elsewhere"));
    assert_int_equal(rename(at("stories/tale/interiors"), at("stories/tale/.rooms")), 0);
    edit("stories/tale/systems/home.json", "interiors/office", ".rooms/office");
    edit("stories/tale/systems/home.json", "interiors/lamp", ".rooms/lamp");
    assert_contains(run("pack tale --home . --out out/tale.zip").err, "not packed");
    assert_true(path_exists(at("out/tale.zip/tale/interiors")));
    put("stories/tale/items.json", "{");
    assert_int_equal(run("pack tale --home . --out out/broken.zip").status, 1);
    assert_false(path_exists(at("out/broken.zip")));
    assert_int_equal(run("pack tale --home . --out stories/tale/story.json").status, 2);
}

RUN(CASE(zips_as_each_system_makes_them_give_the_same_game_as_the_folder),
    CASE(a_bad_zip_is_refused_with_its_cause), CASE(a_story_in_a_zip_reads_nothing_beside_it),
    CASE(a_dropped_addon_says_when_its_story_is_missing),
    CASE(a_dropped_zip_is_installed_and_replaces_nothing),
    CASE(a_strangers_story_hides_none_of_the_games_own),
    CASE(pack_takes_what_a_player_needs_and_nothing_private))
