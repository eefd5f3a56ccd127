#include "fixture.h"
#include "world/commands.h"
#include "world/plot/plot.h"
#include "world/plot/saying.h"
#include "world/plot/talk.h"
#include "world/state/contacts.h"
#include "world/state/flags.h"
#include "world/state/gates.h"
#include "world/state/inbox.h"
#include "world/state/progress.h"
#include "world/state/standing.h"
#include "world/words/notices.h"
#include "world/words/placeholders.h"

#define GROUND "stories/proving-ground/"

static void launch(void) {
    must((Command){COMMAND_WALK_TO, .point = interior_portal_to(game.world->interior, NULL)->at});
    while (game.world->port.route.count) pass_steps(1);
    must((Command){COMMAND_GO});
}

static void jump_to(const char *system) {
    must((Command){COMMAND_SET_DESTINATION, system});
    must((Command){COMMAND_JUMP});
    pass_steps(game.story->jump.travel_frames);
}

TEST(a_new_game_has_what_the_start_gives) {
    const World *world = begin("proving-ground");
    assert_true(flag_is_set(world, "fresh") && !flag_is_set(world, "stale") &&
                !flag_is_set(world, "bought_ship"));
    assert_int_equal(standing_with(world, "guild"), 10);
    assert_int_equal(standing_with(world, "raiders"), -60);
    assert_int_equal(tally_get(world->holdings.spares, "pod"), 1);
    assert_true(mission_is(world, "lesson", MISSION_ACTIVE));
}

TEST(the_starting_mission_waits_for_a_ship_by_default) {
    shelve("proving-ground");
    edit(GROUND "story.json", "'ship': 'tug',", "");
    const World *world = begin("proving-ground");
    assert_false(mission_is(world, "lesson", MISSION_ACTIVE));
    act("buy_ship:gnat");
    assert_true(mission_is(world, "lesson", MISSION_ACTIVE) &&
                flag_is_set(world, "bought_ship:gnat"));
}

TEST(an_options_actions_run_all_or_none) {
    World *world = begin("proving-ground");
    meet("Clerk");
    const uint64_t before = save_hash(world);
    assert_int_equal(command_run(world, (Command){COMMAND_CHOOSE, .option = 1}).kind,
                     REFUSAL_CREDITS);
    assert_int_equal(command_run(world, (Command){COMMAND_CHOOSE, .option = 3}).kind,
                     REFUSAL_NOT_NOW);
    assert_true(save_hash(world) == before);
    must((Command){COMMAND_CHOOSE, .option = 2});
    assert_int_equal(world->holdings.credits, 0);
    assert_true(flag_is_set(world, "broke"));
}

TEST(the_first_root_and_line_that_hold_win) {
    World *world = begin("proving-ground");
    meet("Clerk");
    assert_string_equal(placeholders_fill(&arena, world, saying_now(world).line->text, NULL),
                        "Yes, {pilot}?");
    act("earn_credits:100000");
    assert_string_equal(saying_now(world).line->text, "Rich, I see.");
    must((Command){COMMAND_END_TALK});
    act("set_flag:sulking");
    act("adjust_rep:guild:40");
    meet("Clerk");
    assert_string_equal(world->talk.node, "friend");
}

TEST(an_exclusive_flag_clears_only_its_own_group) {
    const World *world = begin("proving-ground");
    act("set_flag:sides:x");
    act("set_exclusive_flag:side:a");
    act("set_exclusive_flag:side:b:c");
    assert_true(flag_is_set(world, "side:b:c") && flag_is_set(world, "sides:x") &&
                !flag_is_set(world, "side:a"));
}

TEST(standing_stays_within_100) {
    const World *world = begin("proving-ground");
    act("adjust_rep:guild:500");
    assert_int_equal(standing_with(world, "guild"), 100);
    act("adjust_rep:guild:-100");
    assert_int_equal(standing_with(reload(), "guild"), 0);
}

TEST(loot_that_does_not_fit_is_reported_and_left) {
    const World *world = begin("proving-ground");
    act("loot_cargo:ore:13");
    assert_int_equal(convoy_load(&world->holdings), 10);
    assert_contains(
        notice_text(&arena, world, &world->events.items[world->events.count - 1].notice),
        "3 Ore left behind");
}

TEST(a_stage_can_forget_what_was_done_before_it) {
    const World *world = begin("proving-ground");
    must((Command){COMMAND_NOTE, .flag = FLAG_VIEWED_MISSIONS});
    meet("Clerk");
    assert_true(mission_is(world, "lesson", MISSION_ACTIVE));
    assert_string_equal(logged_text(0), "Now read the log.");
    must((Command){COMMAND_NOTE, .flag = FLAG_VIEWED_MISSIONS});
    assert_true(mission_is(world, "lesson", MISSION_DONE) && flag_is_set(world, "lesson_over"));
    act("start_mission:lesson");
    assert_true(mission_is(world, "lesson", MISSION_DONE));
}

TEST(a_mission_runs_its_hooks_and_pays_once) {
    const World *world = begin("proving-ground");
    launch();
    act("set_flag:ada_follows");
    act("start_mission:rush");
    act("start_mission:rush");
    act("loot_cargo:ore:4");
    jump_to("far");
    assert_true(mission_is(world, "rush", MISSION_DONE) && flag_is_set(world, "left_home") &&
                !flag_is_set(world, "ada_follows"));
    assert_int_equal(world->holdings.credits, 5500);
    assert_int_equal(convoy_load(&world->holdings), 1);
    assert_int_equal(standing_with(world, "guild"), 13);
    assert_int_equal(
        tally_get(world->plot.counts, "loads") + tally_get(world->plot.counts, "arrivals"), 2);
}

TEST(a_late_or_abandoned_mission_can_be_taken_again) {
    const World *world = begin("proving-ground");
    act("start_mission:rush");
    launch();
    assert_true(mission_is(world, "rush", MISSION_ACTIVE));
    jump_to("far");
    assert_true(mission_is(world, "rush", MISSION_FAILED) && flag_is_set(world, "too_late"));
    act("start_mission:rush");
    act("abandon_mission:rush");
    act("start_mission:rush");
    assert_string_equal(mission_followed(world)->stage, "load");
    assert_int_equal(world->holdings.credits, 5000);
}

TEST(a_burst_of_messages_is_spaced_out_and_keeps_its_numbers) {
    const World *world = begin("proving-ground");
    act("add_count:visits:2");
    act("set_flag:burst");
    act("add_count:visits:5");
    assert_true(world->inbox.alert && flag_is_set(world, "dispatch:second") &&
                mission_is(world, "rush", MISSION_ACTIVE));
    pass_steps(MESSAGE_SPACING - 1);
    assert_int_equal(world->inbox.log.count, 1);
    pass_steps(1);
    assert_string_equal(logged_text(1), "Second, after 2 visits.");
}

TEST(a_beacon_unlocks_its_system_with_one_message) {
    const World *world = begin("proving-ground");
    act("light_beacon:dark");
    act("clear_flag:charted");
    act("set_flag:charted");
    assert_true(system_is_open(world, story_system(game.story, "dark")));
    assert_int_equal(world->inbox.log.count + world->inbox.queue.count, 1);
}

TEST(someone_who_has_departed_stays_gone) {
    begin("proving-ground");
    act("set_flag:stroller_left");
    act("clear_flag:stroller_left");
    assert_null(contact_find(reload(), (Target){TARGET_PERSON, "Stroller"}).name);
}

TEST(a_set_flag_beats_the_band_in_an_ending) {
    const World *world = begin("proving-ground");
    const FactionEpilogue *guild = story_ending(game.story, "done")->factions.items;
    act("set_flag:side:b");
    assert_string_equal(plot_verdict(world, guild), "B wins.");
    act("clear_flag:side:b");
    act("clear_flag:fresh");
    act("adjust_rep:guild:-35");
    assert_string_equal(plot_verdict(world, guild), "They shrug.");
    act("adjust_rep:guild:-1");
    assert_string_equal(plot_verdict(world, guild), "They hate you.");
    act("adjust_rep:guild:51");
    assert_string_equal(plot_verdict(world, guild), "They cheer.");
}

TEST(missions_that_restart_each_other_cannot_hang_the_game) {
    shelve("proving-ground");
    edit(GROUND "missions.json", "['set_flag:too_late']",
         "['start_mission:rush', 'fail_mission:rush', 'start_mission:rush', 'fail_mission:rush']");
    const World *world = begin("proving-ground");
    act("start_mission:rush");
    act("fail_mission:rush");
    pass_steps(3);
    assert_int_equal(world->step, 3);
}

#define MISSIONS "stories/proving-ground/missions.json"

TEST(a_hook_that_cannot_be_paid_for_does_nothing) {
    shelve("proving-ground");
    edit(MISSIONS, "['set_flag:too_late']",
         "['set_flag:early', 'earn_credits:1', 'spend_credits:9000', 'set_flag:paid']");
    const World *world = begin("proving-ground");
    act("start_mission:rush");
    act("fail_mission:rush");
    assert_false(flag_is_set(world, "early") || flag_is_set(world, "paid"));
    assert_int_equal(world->holdings.credits, 5000);
    act("earn_credits:3999");
    act("start_mission:rush");
    act("fail_mission:rush");
    assert_true(flag_is_set(world, "early") && flag_is_set(world, "paid"));
    assert_int_equal(world->holdings.credits, 0);
}

static const char *messages_after(const char *action) {
    const World *world = begin("proving-ground");
    act(action);
    pass_steps(2000);
    Texts texts = {0};
    EACH (const Message, message, world->inbox.log)
        *LIST_PUSH(&arena, texts) = text_of_message(message);
    return text_join(&arena, texts, " ");
}

TEST(a_first_stage_sends_its_message_unless_the_same_beat_has_sent_one) {
    shelve("proving-ground");
    edit(MISSIONS, "'id': 'load',", "'id': 'load', 'one_way_message': 'Hurry.',");
    put_json("stories/proving-ground/dispatches.json",
             "{'loud': {'requires_flag': 'loud', 'body': 'A job.', 'start_mission': 'rush'},"
             " 'quiet': {'requires_flag': 'quiet', 'start_mission': 'rush'}}");
    assert_string_equal(messages_after("start_mission:rush"), "Hurry.");
    assert_string_equal(messages_after("set_flag:quiet"), "Hurry.");
    assert_string_equal(messages_after("set_flag:loud"), "A job.");
}

RUN(CASE(a_hook_that_cannot_be_paid_for_does_nothing),
    CASE(a_first_stage_sends_its_message_unless_the_same_beat_has_sent_one),
    CASE(a_new_game_has_what_the_start_gives),
    CASE(the_starting_mission_waits_for_a_ship_by_default),
    CASE(an_options_actions_run_all_or_none), CASE(the_first_root_and_line_that_hold_win),
    CASE(an_exclusive_flag_clears_only_its_own_group), CASE(standing_stays_within_100),
    CASE(loot_that_does_not_fit_is_reported_and_left),
    CASE(a_stage_can_forget_what_was_done_before_it), CASE(a_mission_runs_its_hooks_and_pays_once),
    CASE(a_late_or_abandoned_mission_can_be_taken_again),
    CASE(a_burst_of_messages_is_spaced_out_and_keeps_its_numbers),
    CASE(a_beacon_unlocks_its_system_with_one_message), CASE(someone_who_has_departed_stays_gone),
    CASE(a_set_flag_beats_the_band_in_an_ending),
    CASE(missions_that_restart_each_other_cannot_hang_the_game))
