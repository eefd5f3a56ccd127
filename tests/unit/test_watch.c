// `--watch`, in the real program: a script goes down a pipe while its story is edited.
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file_watcher.h"
#include "fixture.h"

#define TIN "stories/tin-errand/systems/tin.json"

static FILE *script, *answers;

// Returns once the program has done all of it.
static const char *ask(const char *lines, const char *path) {
    char answer[4096];
    fprintf(script, "%s\ndump %s\n", lines, path);
    fflush(script);
    if (!fgets(answer, sizeof answer, answers)) fail_msg("%s: %s", lines, get("err"));
    return text_trim(&arena, answer);
}

static void tell(const char *lines) {
    ask(lines, "screen");
}

static void start(void) {
    signal(SIGPIPE, SIG_IGN);
    shelve("tin-errand");
    assert_int_equal(mkfifo(at("out"), 0600), 0);
    script = popen(text_format(&arena, // NOLINT(cert-env33-c)
                               "cd '%s' && '" PROGRAM "' --headless --home . --story tin-errand "
                               "--watch --script - >out 2>err",
                               folder),
                   "w");
    assert_non_null(script);
    answers = fopen(at("out"), "r");
    assert_non_null(answers);
    tell("wait 2");
}

static void finish(void) {
    assert_int_equal(pclose(script), 0);
    fclose(answers);
}

TEST(an_edit_shows_within_a_second_in_the_middle_of_a_conversation) {
    start();
    const char *hash = ask("walk Ida Marsh\npress t", "hash");
    edit(TIN, "Not today.", "Some other day.");
    assert_string_equal(ask("wait 60\nexpect text has \"Some other day.\"\n"
                            "expect text has \"Story reloaded.\"",
                            "hash"),
                        hash);
    tell("click Lend\nexpect credits == 2100");
    finish();
}

TEST(an_edit_to_a_translation_shows_too) {
    start();
    tell("press Escape\nclick @settings\nclick @tab/language\nclick @language/de\npress "
         "Escape\npress Escape\n"
         "walk Ida Marsh\npress t");
    put("stories/tin-errand/lang/de.po", "msgid \"Ida Marsh\"\nmsgstr \"Ida Moor\"");
    tell("wait 60\nexpect text has \"Ida Moor\"");
    put("lang/de.po", "msgid \"Close\"\nmsgstr \"Tschüss\"");
    tell("wait 60\nexpect text has Tschüss\nexpect text has \"Ida Moor\"");
    finish();
}

TEST(a_broken_edit_shows_its_place_and_the_last_good_story_plays_on) {
    start();
    const char *good = get(TIN);
    put(TIN, "{\n  \"name\": ,\n}");
    tell("wait 60\nexpect text has systems/tin.json:2:\nwalk Pell\npress t\nexpect screen == shop");
    put(TIN, good);
    tell("wait 60\nexpect text lacks systems/tin.json\nexpect screen == shop");
    finish();
}

TEST(new_renamed_and_deleted_files_are_seen_from_any_screen) {
    start();
    tell("press F4\nclick Places");
    put_json("draft", "{'name': 'Zinc'}");
    assert_int_equal(rename(at("draft"), at("stories/tin-errand/systems/zinc.json")), 0);
    tell("wait 60\nexpect text has Zinc\ndo give_ship:skiff\ntype zinc\npress Return\n"
         "expect system == zinc\npress 1\nexpect screen == star_map");
    assert_null(file_remove(at("stories/tin-errand/systems/zinc.json")));
    tell("wait 60\nexpect system == tin\nexpect screen == station\n"
         "expect text has \"no longer has the system\"");
    finish();
}

// Under the sanitizers, this finds a screen that keeps a part of the old story.
TEST(each_screen_outlives_a_reload) {
    static const char *const ways[] = {
        "do give_ship:skiff\nwalk Yara\npress t",
        "press Escape\npress 1",
        "press Escape\npress 2",
        "press Escape\npress 3",
        "press Escape\npress 4",
        "press Escape\npress r",
        "press Escape\npress F4",
        "click Gallery",
        "press Escape\nclick Places\ntype ember\npress Return\npress e",
        "press Escape",
    };
    start();
    for (int i = 0; i < COUNT_OF(ways); i++) {
        const char *screen = ask(ways[i], "screen");
        put(TIN, text_format(&arena, "%s\n", get(TIN)));
        assert_string_equal(ask("wait 40\nexpect text has \"Story reloaded.\"", "screen"), screen);
    }
    finish();
}

static int changes_in_a_second(FileWatcher *watcher) {
    int changes = 0;
    for (int frame = 0; frame < 60; frame++) changes += file_watcher_step(watcher, 1 / 60.0);
    return changes;
}

TEST(a_burst_is_one_change_and_an_editors_litter_is_none) {
    FileWatcher watcher = {0};
    for (int i = 0; i < 200; i++) put(text_format(&arena, "tree/deep/%d.json", i), "");
    assert_int_equal(symlink("..", at("tree/deep/up")), 0);
    file_watcher_add(&watcher, at("tree"));
    put("tree/deep/.1.json.swp", "x");
    put("tree/deep/1.json~", "x");
    assert_int_equal(changes_in_a_second(&watcher), 0);
    for (int frame = 1; frame < 40; frame++) {
        put("tree/deep/99.json", text_format(&arena, "%*d", frame, 0));
        assert_false(file_watcher_step(&watcher, 1 / 60.0));
    }
    assert_int_equal(changes_in_a_second(&watcher), 1);
    file_watcher_free(&watcher);
}

RUN(CASE(an_edit_shows_within_a_second_in_the_middle_of_a_conversation),
    CASE(an_edit_to_a_translation_shows_too),
    CASE(a_broken_edit_shows_its_place_and_the_last_good_story_plays_on),
    CASE(new_renamed_and_deleted_files_are_seen_from_any_screen),
    CASE(each_screen_outlives_a_reload), CASE(a_burst_is_one_change_and_an_editors_litter_is_none))
