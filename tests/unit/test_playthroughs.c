// Each way that progress could be lost, through the real program.
#include "fixture.h"
#include "save/history.h"

#define REDOCK "press g\ntarget Hub\npress f\nuntil screen == station\n"
#define ENDS(reply) "press t\nclick " reply "\nexpect screen == ending\n"

static void new_game(const char *script) {
    if (!path_exists(at("stories/career"))) shelve("career");
    assert_fine(play("--story career --pilot Robin", script));
}

static const char *times(int count, const char *script) {
    return count ? text_format(&arena, "%s%s", script, times(count - 1, script)) : "";
}

static bool some_save_has(const char *text) {
    const Texts names = folder_list(&arena, at("saves"));
    EACH (const Text, name, names)
        if (strstr(get(path_join(&arena, "saves", *name)), text)) return true;
    return false;
}

static const char *listing(void) {
    return text_join(&arena, folder_list(&arena, at("saves")), " ");
}

TEST(a_new_game_under_a_used_name_touches_nothing_of_the_first) {
    new_game("do earn_credits:900\n" REDOCK "press F5\nevent quit");
    const char *first = listing();
    const int count = saves().count;
    new_game(text_format(&arena, "press F9\nexpect text has \"no quick save\"\n%s",
                         times(15, REDOCK "press F5\n")));
    const SaveSlots slots = saves();
    for (int i = slots.count - count; i < slots.count; i++)
        assert_contains(first, path_name(slots.items[i].path));
    assert_fine(play("", "click Continue\npress F9\nexpect credits == 100"));
}

TEST(playing_on_from_an_old_save_keeps_the_game_that_had_gone_further) {
    new_game("press Escape\nclick Save\ntype Early\npress Return\npress Escape\n"
             "do set_flag:far_on\n" REDOCK "event quit");
    assert_fine(play("--load Early", times(30, REDOCK)));
    assert_true(some_save_has("far_on"));
    assert_in_range(saves().count, HISTORY_KEPT, HISTORY_KEPT + 6);
}

TEST(loading_first_keeps_what_it_would_discard) {
    new_game("press F5\ndo set_flag:before_f9\npress F9\nexpect flags lacks before_f9\n"
             "do set_flag:before_list\npress Escape\nclick Load\nclick Quick\npress Return\n"
             "expect flags lacks before_list\n");
    assert_true(some_save_has("before_f9") && some_save_has("before_list"));
}

TEST(a_quick_save_that_is_damaged_says_so) {
    new_game("press F5\ndo earn_credits:1\nevent quit");
    put(path_join(&arena, "saves", path_name(saves().items[1].path)), "{");
    assert_fine(play("", "click Continue\npress F9\nexpect text has \"cannot be loaded\"\n"
                         "press Escape\nexpect credits == 101"));
}

TEST(the_tips_of_the_last_ten_lines_of_play_are_kept) {
    const char *script = "press F5\n";
    for (int i = 0; i < 14; i++)
        script = text_format(&arena, "%sdo set_flag:line_%d.\npress F9\n", script, i);
    new_game(text_format(&arena, "%s%s", script, times(25, REDOCK)));
    for (int i = 4; i < 14; i++) assert_true(some_save_has(text_format(&arena, "line_%d.", i)));
}

TEST(looking_in_and_leaving_pushes_nothing_out) {
    new_game(times(25, REDOCK));
    const SaveSlots before = saves();
    for (int i = 0; i < 6; i++)
        assert_fine(play("", "click Continue\nhold s 3\npress 2\npress 2\nevent quit"));
    assert_int_equal(saves().count, before.count + 1);
    const char *after = listing();
    EACH (const SaveSlot, slot, before) assert_contains(after, path_name(slot->path));

    assert_fine(
        play("", "click Load\npress Up\npress Return\nexpect day == 1\nhold s 3\nevent quit"));
    assert_string_equal(listing(), after);
}

TEST(each_act_has_a_checkpoint_that_outlasts_the_history) {
    new_game(text_format(&arena, "%sdo set_flag:second\n%sdo set_flag:third\n%s", REDOCK,
                         times(15, REDOCK), times(25, REDOCK)));
    assert_true(some_save_has("act:one"));
    assert_fine(play("--load 'Second Act - Robin'", "expect flags has second\nexpect day == 2"));
    assert_fine(play("--load 'Third Act - Robin'", "expect flags has third\nexpect day == 17"));
}

TEST(an_ending_is_saved_and_so_is_the_moment_before_it) {
    new_game("do earn_credits:5\n" ENDS("Retire."));
    assert_fine(play("", "click Continue\nexpect screen == ending\nclick \"Play on\"\n"
                         "expect screen == station\nexpect flags has ending:retired"));
    assert_fine(play("--load 'Before the ending - Robin'",
                     "expect credits == 105\nexpect flags lacks ending:retired\n" ENDS(
                         "Vanish.") "click \"Go back\"\nexpect screen == station\n"
                                    "expect credits == 105\nexpect flags lacks story_over"));
    assert_true(some_save_has("ending:gone") && some_save_has("ending:retired"));
}

TEST(game_over_offers_a_save_that_can_be_survived_however_often_the_fight_was_saved) {
    new_game("do earn_credits:5\npress g\ndo set_flag:hunted\nuntil ship.hull < 20\npress "
             "F5\nevent quit");
    for (int i = 0; i < 14; i++)
        assert_fine(play("", "click Continue\ndo earn_credits:1\nevent quit"));
    assert_fine(play("",
                     "click Continue\nuntil screen == ending\nuntil text has \"Game Over\"\n"
                     "click \"Load last save\"\nexpect screen == station\nexpect credits == 105"));
}

TEST(a_save_in_flight_is_safe_until_there_is_an_enemy_about) {
    new_game("press g\nwait 9\ndo earn_credits:1\npress F5\ndo earn_credits:1\ndo "
             "set_flag:hunted\nwait 9\n"
             "event low_battery\nuntil screen == ending\nuntil text has \"Last safe save\"\n"
             "click \"Load last save\"\nexpect screen == game\nexpect credits == 101");
    assert_int_equal(saves().items[0].label.safety, SAFETY_DANGER);
    assert_int_equal(saves().items[1].label.safety, SAFETY_CALM);
}

TEST(it_saves_every_three_minutes_in_flight_and_in_a_menu_but_never_the_dead) {
    new_game("frame 10000\nwait 1");
    assert_int_equal(saves().count, 0);
    new_game("frame 11000\nwait 1");
    assert_int_equal(saves().count, 1);
    new_game("press Escape\nhz 1\nwait 400");
    assert_int_equal(saves().count, 2);
    new_game("press g\ndo set_flag:hunted\nuntil screen == ending\npress F5\nevent quit");
    assert_int_equal(saves().count, 3);
}

TEST(closing_the_window_asks_first_when_the_game_cannot_be_saved) {
    put("saves", "a file where the folder should be");
    new_game("event quit\nexpect text has \"could not be saved\"\nwait 30\nexpect step == 0\n"
             "press Return\nexpect text lacks \"could not be saved\"\nwait 5\nexpect step > 0");
    assert_contains(play("--story career", "event quit\npress y\nexpect step == 0").err,
                    "expected a running game, found that it had quit");
}

TEST(so_does_loading) {
    new_game("press F5");
    put("test.play",
        "press F9\ndo earn_credits:1\npress F9\nexpect text has \"Load without saving?\"\n"
        "press n\nexpect credits == 101\npress F9\npress y\nexpect credits == 100");
    assert_fine(run("--version >version; ulimit -f 1; '" PROGRAM
                    "' --headless --home . --script test.play"));
}

TEST(continue_says_when_a_story_is_gone_and_offers_the_next_save) {
    shelve("tin-errand");
    new_game("press F5");
    assert_fine(play("--story tin-errand", "press F5"));
    folder_remove_tree(at("stories/tin-errand"));
    assert_fine(play("",
                     "click Continue\nexpect text has \"not installed\"\nexpect text has instead\n"
                     "press y\nexpect story == career"));
    folder_remove_tree(at("stories/career"));
    assert_fine(play("", "click Continue\nexpect text has \"not installed\""));
}

TEST(a_playthrough_keeps_its_identity_when_its_story_moves_and_out_of_the_hash) {
    new_game("press F5");
    const char *hash = play("--story career --pilot Robin", "press F5\ndump hash").out;
    assert_true(saves().items[0].label.lineage.playthrough !=
                saves().items[1].label.lineage.playthrough);
    assert_string_equal(play("--story career --pilot Robin", "press F5\ndump hash").out, hash);

    const uint64_t playthrough = saves().items[0].label.lineage.playthrough;
    assert_int_equal(rename(at("stories/career"), at("stories/moved")), 0);
    assert_fine(play("--load 'Quick save - Robin' --story moved", "wait 5\npress F5"));
    assert_true(saves().items[0].label.lineage.playthrough == playthrough);
}

TEST(the_list_groups_by_playthrough_and_deletes_one_whole_after_a_question) {
    new_game("press Escape\nclick Save\ntype First\npress Return\npress Escape\npress F5");
    new_game("press Escape\nclick Save\npress n\ntype Second\npress Return");
    assert_fine(play("--load First", "do earn_credits:1\nevent quit"));
    assert_fine(
        play("", "click Load\nexpect widgets.2.label == First\nexpect widgets.3.label == Second\n"
                 "click \"Delete Playthrough\"\nexpect text has \"3 saves\"\npress Return\n"
                 "expect widgets has First\nclick \"Delete Playthrough\"\npress y\n"
                 "expect widgets.0.label == Second\npress Escape\nclick Continue"));
    assert_string_equal(listing(), "Second.json");
}

TEST(deleting_the_playthrough_in_hand_says_so) {
    new_game("press F5\npress Escape\nclick Load\nclick \"Delete Playthrough\"\n"
             "expect text has \"that you are playing\"\nexpect text has \"100 cr\"");
}

TEST(continue_finds_a_named_save_with_or_without_the_pointer_to_it) {
    new_game("press F5\ndo earn_credits:1\npress Escape\nclick Save\ntype Mine\npress Return");
    const char *older = get(path_join(&arena, "saves", path_name(saves().items[1].path)));
    for (int i = 0; i < 50; i++) put(text_format(&arena, "saves/older%d.json", i), older);
    assert_fine(play("", "click Continue\nexpect credits == 101"));
    assert_null(file_remove(at("saves/" SAVE_POINTER_FILE)));
    assert_fine(play("", "click Continue\nexpect credits == 101\ndo earn_credits:1\nevent quit"));
    assert_fine(play("", "click Continue\nexpect credits == 102"));
    for (int i = 0; i < 50; i++) file_remove(at(text_format(&arena, "saves/older%d.json", i)));
    assert_int_equal(rename(saves().items[0].path, at("saves/renamed.json")), 0);
    assert_fine(play("", "click Continue\nexpect credits == 102"));
}

// Had one of these been opened, Continue would say that it is damaged.
TEST(the_usual_things_open_no_save_of_another_playthrough) {
    new_game("press F5");
    for (int i = 0; i < 300; i++) put(text_format(&arena, "saves/other%d.json", i), "damaged");
    assert_fine(play("", "click Continue\nexpect text lacks damaged\npress F5\npress F9\n"
                         "press Escape\nclick Load\nwait 2\nclick other99.json"));
}

RUN(CASE(a_new_game_under_a_used_name_touches_nothing_of_the_first),
    CASE(playing_on_from_an_old_save_keeps_the_game_that_had_gone_further),
    CASE(loading_first_keeps_what_it_would_discard), CASE(a_quick_save_that_is_damaged_says_so),
    CASE(the_tips_of_the_last_ten_lines_of_play_are_kept),
    CASE(looking_in_and_leaving_pushes_nothing_out),
    CASE(each_act_has_a_checkpoint_that_outlasts_the_history),
    CASE(an_ending_is_saved_and_so_is_the_moment_before_it),
    CASE(game_over_offers_a_save_that_can_be_survived_however_often_the_fight_was_saved),
    CASE(a_save_in_flight_is_safe_until_there_is_an_enemy_about),
    CASE(it_saves_every_three_minutes_in_flight_and_in_a_menu_but_never_the_dead),
    CASE(closing_the_window_asks_first_when_the_game_cannot_be_saved), CASE(so_does_loading),
    CASE(continue_says_when_a_story_is_gone_and_offers_the_next_save),
    CASE(a_playthrough_keeps_its_identity_when_its_story_moves_and_out_of_the_hash),
    CASE(the_list_groups_by_playthrough_and_deletes_one_whole_after_a_question),
    CASE(deleting_the_playthrough_in_hand_says_so),
    CASE(continue_finds_a_named_save_with_or_without_the_pointer_to_it),
    CASE(the_usual_things_open_no_save_of_another_playthrough))
