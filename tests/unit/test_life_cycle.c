// Never losing a game: autosaves, signals, recordings and crash reports, through the real program.
#include <stdlib.h>

#include "fixture.h"

#define assert_fine(result)                                                                        \
    do {                                                                                           \
        const Run ran = (result);                                                                  \
        if (ran.status) fail_msg("status %d: %s", ran.status, ran.err);                            \
    } while (0)

static const char ROUND_TRIP[] =
    "walk exit\npress g\ntarget Hub\npress f\nuntil screen == station\n";

static SaveSlots saves(void) {
    return slots_list(&arena, at("saves"));
}

static int count_of(const char *pilot, SlotKind kind) {
    int count = 0;
    const SaveSlots slots = saves();
    EACH (const SaveSlot, slot, slots)
        count += slot->kind == kind && text_equal(slot->label.pilot, pilot);
    return count;
}

TEST(each_pilot_has_three_rolling_autosaves_and_no_named_save_is_touched) {
    shelve("proving-ground");
    assert_fine(play("--story proving-ground --pilot Ace",
                     "press Escape\nclick Save\ntype Autosave - Ace\npress Return"));
    const char *path = saves().items[0].path,
               *named = get(path_join(&arena, "saves", path_name(path)));
    const char *five =
        "do earn_credits:1\nevent suspend\nevent resume\ndo earn_credits:1\nevent low_battery\n"
        "do earn_credits:1\nevent low_battery\ndo earn_credits:1\nevent low_battery\n"
        "do earn_credits:1\nevent quit";
    assert_fine(play("--story proving-ground --pilot Ace", five));
    assert_fine(play("--story proving-ground --pilot ace", "event quit"));
    assert_fine(play("--story proving-ground --pilot ../星", "event quit"));

    assert_int_equal(count_of("Ace", SLOT_AUTOSAVE), 3);
    assert_int_equal(count_of("ace", SLOT_AUTOSAVE), 1);
    assert_int_equal(count_of("../星", SLOT_AUTOSAVE), 1);
    for (int i = 0; i < 3; i++) assert_int_equal(saves().items[2 + i].label.credits, 5005 - i);
    assert_string_equal(get(path_join(&arena, "saves", path_name(path))), named);
}

TEST(docking_and_jumping_save_but_an_ending_or_a_death_does_not) {
    shelve("proving-ground");
    shelve("skirmish");
    assert_fine(play("--story proving-ground", ROUND_TRIP));
    assert_int_equal(saves().count, 1);
    assert_contains(saves().items[0].label.place, "Hub");
    assert_fine(
        play("--load 'Autosave - Pilot'",
             "walk exit\npress g\nclick Ship\npress 1\nclick Far\npress v\nuntil system == far\n"
             "do end_story:done\nevent quit"));
    assert_int_equal(saves().count, 2);
    assert_contains(saves().items[0].label.place, "Far");
    assert_fine(play("--story skirmish --pilot Doomed",
                     "do set_flag:bandit\nuntil screen == ending within 9000\nevent quit"));
    assert_int_equal(count_of("Doomed", SLOT_AUTOSAVE), 0);
}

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
    assert_int_equal(count_of("Ace", SLOT_AUTOSAVE), 3);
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
static const char *interrupt(const char *arguments, const char *script, const char *signal_name) {
    put("test.play", text_format(&arena, "%s\ndump hash\n", script));
    const int status = system(text_format(&arena,
                                          "cd '%s'; ulimit -c 0; mkfifo in out; '%s' --headless "
                                          "--home . --script in %s >out 2>.err & "
                                          "exec 4<out 3>in; cat test.play >&3; head -n 1 <&4 "
                                          ">.out; sleep 0.1; kill -%s $!; wait $! 2>/dev/null",
                                          folder, PROGRAM, arguments, signal_name));
    assert_true((status == 0) == text_equal(signal_name, "TERM"));
    return get(".out");
}

TEST(sigterm_saves_and_quits) {
    shelve("proving-ground");
    const char *hash = interrupt("--story proving-ground", "hold d 30", "TERM");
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

TEST(a_recording_replays_exactly_and_leaves_the_players_files_alone) {
    shelve("proving-ground");
    const Run recorded = play(
        "--story proving-ground --pilot 'A \"B\"' --seed 3 --do earn_credits:5 --record my.play",
        text_format(&arena, "wait 200\n%sexpect credits > 0\ndump hash", ROUND_TRIP));
    assert_string_equal(hash_after("my.play"), recorded.out);
    assert_int_equal(saves().count, 1);
    assert_contains(play("--record no/such.play", "").err, "cannot record to \"no/such.play\"");
}

TEST(a_save_has_a_picture_until_it_is_deleted) {
    shelve("proving-ground");
    assert_fine(play("--story proving-ground --size 320x240", "screenshot a.png\npress F5"));
    const char *picture = slots_thumbnail_path(&arena, saves().items[0].path);
    assert_true(path_exists(picture));
    assert_fine(play("", "click Load\npress d\npress y"));
    assert_false(path_exists(picture));
}

RUN(CASE(each_pilot_has_three_rolling_autosaves_and_no_named_save_is_touched),
    CASE(docking_and_jumping_save_but_an_ending_or_a_death_does_not),
    CASE(a_damaged_save_offers_the_newest_good_one_and_is_never_rolled_over),
    CASE(a_write_that_fails_says_so_and_rolls_nothing), CASE(sigterm_saves_and_quits),
    CASE(a_crash_leaves_the_log_and_a_script_that_replays_up_to_it),
    CASE(a_recording_replays_exactly_and_leaves_the_players_files_alone),
    CASE(a_save_has_a_picture_until_it_is_deleted))
