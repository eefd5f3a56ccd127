// Never losing a game: autosaves, signals, recordings and crash reports, through the real program.
#include <stdlib.h>

#include "fixture.h"

static const char ROUND_TRIP[] =
    "walk exit\npress g\ntarget Hub\npress f\nuntil screen == station\n";

TEST(a_damaged_save_offers_the_newest_good_one_and_is_never_rolled_over) {
    shelve("proving-ground");
    assert_fine(play(
        "--story proving-ground --pilot Ace",
        "event low_battery\ndo earn_credits:1\nevent low_battery\ndo earn_credits:1\nevent quit"));
    const char *name = path_name(saves().items[0].path),
               *damaged = path_join(&arena, "saves", name);
    put(damaged, "{\"format\": 1, \"wor");
    assert_fine(play("", "click Continue\nexpect credits == 5001\nexpect text has damaged"));
    assert_fine(play("--story proving-ground --pilot Other", "event quit"));
    assert_fine(play(
        "", text_format(&arena,
                        "click Load\nclick %s\npress Return\nexpect text has \"newest good save\"\n"
                        "press y\nexpect pilot == Ace\nexpect credits == 5001\n"
                        "event low_battery\nevent low_battery\nevent quit",
                        name)));
    assert_contains(play(text_format(&arena, "--load %s", damaged), "").err,
                    "the newest good save is \"Autosave - Ace\"");
    assert_string_equal(get(damaged), "{\"format\": 1, \"wor");
}

TEST(a_write_that_fails_says_so_and_rolls_nothing) {
    shelve("proving-ground");
    assert_fine(play("--story proving-ground", "event low_battery\nevent low_battery\nevent quit"));
    const double oldest = saves().items[2].label.saved_at;
    put("test.play", "event low_battery\nexpect text has \"Could not save\"\n");
    assert_int_equal(
        system(
            text_format(&arena,
                        "cd '%s' && ulimit -f 1 && '%s' --headless --home . --story proving-ground "
                        "--script test.play 2>/dev/null",
                        folder, PROGRAM)),
        0);
    assert_true(saves().count == 3 && saves().items[2].label.saved_at == oldest);

    assert_null(folder_make(at("settings.json")));
    assert_fine(play(
        "", "click Settings\nclick Fullscreen\nexpect text has \"Could not save the settings\""));
}

// Plays a script from a pipe, and sends the game a signal while it waits for more. Returns the hash
// of the game at that moment.
static const char *interrupt(const char *arguments, const char *script, const char *signals) {
    put("test.play", text_format(&arena, "%s\ndump hash\n", script));
    const int status = system(text_format(&arena,
                                          "cd '%s'; ulimit -c 0; mkfifo in out; '%s' --headless "
                                          "--home . --script in %s >out 2>.err & "
                                          "exec 4<out 3>in; cat test.play >&3; head -n 1 <&4 "
                                          ">.out; sleep 0.1; for signal in %s; do kill -$signal "
                                          "$!; sleep 0.001; done 2>/dev/null; wait $! 2>/dev/null",
                                          folder, PROGRAM, arguments, signals));
    if (text_equal(signals, "TERM") || text_equal(signals, "ABRT"))
        assert_true((status == 0) == text_equal(signals, "TERM"));
    return get(".out");
}

TEST(sigterm_saves_and_quits) {
    shelve("proving-ground");
    const char *hash = interrupt("--story proving-ground", "hold d 30", "TERM");
    assert_string_equal(play("", "click Continue\ndump hash").out, hash);
}

TEST(a_terminal_that_closes_sends_two_signals_and_the_game_is_saved) {
    shelve("proving-ground");
    const char *hash = interrupt("--story proving-ground", "hold d 30", "HUP HUP TERM HUP");
    assert_string_equal(play("", "click Continue\ndump hash").out, hash);
}

static const char *hash_after(const char *script_path) {
    put(script_path, text_format(&arena, "%sdump hash\n", get(script_path)));
    const Run replay = run(text_format(&arena, "--headless --script '%s'", script_path));
    assert_fine(replay);
    return replay.out;
}

TEST(a_crash_leaves_the_log_and_a_script_that_replays_up_to_it) {
    shelve("proving-ground");
    put_json("settings.json", "{'bindings': {'walk_right': {'key': 'L'}}}");
    assert_fine(play("--story proving-ground --seed 9", "hold s 9\nevent quit"));
    const char *hash = interrupt(
        "", text_format(&arena, "click Continue\nhold l 30\n%swait 7", ROUND_TRIP), "ABRT");
    assert_contains(get(".err"), "crashed on an abort; the report is ./crashes/");

    const char *report = path_join(&arena, "crashes", folder_list(&arena, at("crashes")).items[0]);
    assert_contains(get(report), "# [2] loaded: Pilot-");
    assert_contains(get(report), "] screen: game\n");
    assert_string_equal(hash_after(report), hash);
}

TEST(a_crash_report_has_the_saves_that_the_run_has_since_removed) {
    shelve("proving-ground");
    assert_fine(play("--story proving-ground", "hold s 9\npress F5"));
    const char *hash =
        interrupt("", "press F9\npress Escape\nclick Load\npress d\npress y", "ABRT");
    assert_int_equal(saves().count, 0);
    const char *report = path_join(&arena, "crashes", folder_list(&arena, at("crashes")).items[0]);
    assert_string_equal(hash_after(report), hash);
}

TEST(a_limit_on_file_size_stops_the_recording_and_not_the_game) {
    shelve("tin-errand");
    Texts lines = {0};
    for (int i = 0; i < 6000; i++) *LIST_PUSH(&arena, lines) = "send move 100 100\n";
    put("test.play", text_format(&arena, "%sevent quit", text_join(&arena, lines, "")));
    static const char limited[] = "--version >version; ulimit -f 64; '" PROGRAM
                                  "' --headless --home . --story tin-errand --script test.play";
    assert_fine(run(limited));
    assert_int_equal(saves().count, 1);
    assert_contains(run(text_format(&arena, "%s --record my.play", limited)).err,
                    "the recording \"my.play\" was cut short");
    assert_int_equal(saves().count, 2);
}

TEST(a_recording_replays_exactly_and_leaves_the_players_files_alone) {
    shelve("proving-ground");
    const Run recorded = play(
        "--story proving-ground --pilot 'A \"B\"' --seed 3 --do earn_credits:5 --record my.play",
        text_format(&arena, "wait 200\n%sexpect credits > 0\ndump hash", ROUND_TRIP));
    assert_string_equal(hash_after("my.play"), recorded.out);
    assert_int_equal(saves().count, 2);
    assert_contains(play("--record no/such.play", "").err, "cannot record to \"no/such.play\"");
}

TEST(a_save_has_a_picture_until_it_is_deleted) {
    shelve("proving-ground");
    assert_fine(play("--story proving-ground --size 320x240", "screenshot a.png\npress F5"));
    const char *picture = slot_thumbnail_path(&arena, saves().items[0].path);
    assert_true(path_exists(picture));
    assert_fine(play("", "click Load\npress d\npress y"));
    assert_false(path_exists(picture));
}

RUN(CASE(a_terminal_that_closes_sends_two_signals_and_the_game_is_saved),
    CASE(a_crash_report_has_the_saves_that_the_run_has_since_removed),
    CASE(a_limit_on_file_size_stops_the_recording_and_not_the_game),
    CASE(a_damaged_save_offers_the_newest_good_one_and_is_never_rolled_over),
    CASE(a_write_that_fails_says_so_and_rolls_nothing), CASE(sigterm_saves_and_quits),
    CASE(a_crash_leaves_the_log_and_a_script_that_replays_up_to_it),
    CASE(a_recording_replays_exactly_and_leaves_the_players_files_alone),
    CASE(a_save_has_a_picture_until_it_is_deleted))
