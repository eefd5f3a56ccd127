// The rules report kinds and ids, and the words come after. So a save holds no prose of its own.
#include "fixture.h"
#include "world/plot/talk.h"
#include "world/space/encounters.h"
#include "world/state/inbox.h"
#include "world/words/notices.h"
#include "world/words/placeholders.h"
#include "world/words/speech.h"

#define GROUND "stories/proving-ground/"
#define BAZAAR "stories/bazaar/"

static void reopen(void) {
    game_free(&game);
    game = game_load(at("save.json"), &library, (StoryRequest){0}, &diagnostics);
    assert_non_null(game.world);
}

TEST(a_saved_message_follows_an_edit_but_keeps_its_numbers) {
    shelve("bazaar");
    edit(BAZAAR "dispatches.json", "Thank you for the gin.",
         "{count:crates} crates, on day {day}.");
    begin("bazaar");
    act("add_count:crates:1200");
    act("send_dispatch:thanks");
    act("add_count:crates:5");
    act("pass_days:2");
    assert_null(save_to(at("save.json"), "Save"));
    assert_null(strstr(get("save.json"), "crates, on day"));

    edit(BAZAAR "dispatches.json", "{count:crates} crates, on day {day}.",
         "Day {day}: {count:crates}.");
    reopen();
    assert_string_equal(logged_text(0), "Day 1: 1,200.");
}

TEST(a_message_keeps_the_news_that_it_quoted) {
    shelve("bazaar");
    edit(BAZAAR "dispatches.json", "Thank you for the gin.", "{news}");
    begin("bazaar");
    act("hear_news");
    const char *heard = placeholders_freeze(&arena, game.world, "{news}");
    assert_contains(heard, "A hauler just in from");
    act("send_dispatch:thanks");
    act("start_news:siege");
    act("hear_news");
    reload();
    assert_contains(placeholders_freeze(&arena, game.world, "{news}"), "is shut");
    assert_string_equal(logged_text(0), heard);
}

TEST(a_message_that_the_story_has_lost_says_nothing_until_it_returns) {
    shelve("bazaar");
    edit(BAZAAR "dispatches.json", "'fed':", "'hello': {'sender': 'Al', 'body': 'Hello.'}, 'fed':");
    const char *with_it = get(BAZAAR "dispatches.json");
    begin("bazaar");
    assert_null(save_to(at("save.json"), "Save"));
    edit(BAZAAR "dispatches.json", "'hello': {'sender': 'Al', 'body': 'Hello.'}, ", "");
    reopen();
    assert_null(logged_text(0));
    assert_false(game.world->inbox.alert);

    assert_null(save_to(at("save.json"), "Save"));
    put(BAZAAR "dispatches.json", with_it);
    reopen();
    assert_string_equal(logged_text(0), "Hello.");
}

TEST(a_waiting_message_that_the_story_has_lost_is_not_announced) {
    begin("proving-ground");
    act("set_flag:burst");
    assert_true(game.world->inbox.queue.count > 0);
    assert_null(save_to(at("save.json"), "Save"));
    edit(GROUND "dispatches.json", "'second'", "'_second'");
    reopen();
    EACH (const Message, message, game.world->inbox.queue)
        assert_non_null(text_of_message(message));
}

// The message of stage b, which was sent before the stages were changed to these.
static const char *second_message_among(const char *stages) {
#define STAGE(text, flag)                                                                          \
    "{'text': '" text "', 'complete_flag': '" flag "', 'one_way_message': 'Of " flag "'}"
    put_json(BAZAAR "missions.json",
             "{'m': {'stages': [" STAGE("A", "a") "," STAGE("B", "b") "," STAGE("C", "c") "]}}");
    begin("bazaar");
    act("start_mission:m");
    act("set_flag:a");
    pass_steps(MESSAGE_SPACING + 1);
    assert_string_equal(logged_text(1), "Of b");
    assert_null(save_to(at("save.json"), "Save"));
    put_json(BAZAAR "missions.json", text_format(&arena, "{'m': {'stages': [%s]}}", stages));
    reopen();
    report();
    return logged_text(1);
}

TEST(a_stages_message_follows_its_stage_and_never_becomes_anothers) {
    shelve("bazaar");
    assert_string_equal(
        second_message_among(STAGE("New", "n") "," STAGE("A", "a") "," STAGE("Reworded", "b")),
        "Of b");
    assert_null(second_message_among(STAGE("A", "a") "," STAGE("C", "c")));
}

TEST(a_stock_answer_is_saved_as_its_kind) {
    begin("skirmish");
    act("start_event:toll");
    pass_steps(1);
    must((Command){COMMAND_TARGET,
                   .target = {TARGET_SHIP, .serial = encounter_demander(game.world)->serial}});
    must((Command){COMMAND_HAIL});
    assert_null(save_to(at("save.json"), "Save"));
    assert_null(strstr(get("save.json"), "open fire"));
    reopen();
    assert_string_equal(speech_text(&arena, game.world),
                        "The toll is 250 credits. Hail me and pay, or I open fire.");
}

TEST(words_that_format_1_saved_are_kept_through_another_save) {
    shelve("proving-ground");
    FileBytes sample = {0};
    assert_null(file_read(&arena, TESTS "/saves/format-1.json", &sample));
    put("save.json", sample.bytes);
    edit("save.json", "'deals':", "'gossip': 'Ore is dear.', 'deals':");
    edit(GROUND "dispatches.json", "Second, after", "Reworded, after");
    reopen();
    reload();
    const Inbox *inbox = &game.world->inbox;
    Texts texts = {0};
    EACH (const Message, message, inbox->log) *LIST_PUSH(&arena, texts) = text_of_message(message);
    EACH (const Message, message, inbox->queue)
        *LIST_PUSH(&arena, texts) = text_of_message(message);
    assert_contains(text_join(&arena, texts, "\n"), "Second, after");
    assert_string_equal(placeholders_freeze(&arena, game.world, "{news}"), "Ore is dear.");
}

TEST(a_name_in_a_notice_is_only_text) {
    const World *world = begin("bazaar");
    const Notice notice = {NOTICE_SURVIVOR_PAID, "%s {amount}", 1500};
    assert_string_equal(notice_text(&arena, world, &notice), "%s {amount} is safe: +1,500 cr");
}

RUN(CASE(a_saved_message_follows_an_edit_but_keeps_its_numbers),
    CASE(a_message_keeps_the_news_that_it_quoted),
    CASE(a_message_that_the_story_has_lost_says_nothing_until_it_returns),
    CASE(a_waiting_message_that_the_story_has_lost_is_not_announced),
    CASE(a_stages_message_follows_its_stage_and_never_becomes_anothers),
    CASE(a_stock_answer_is_saved_as_its_kind),
    CASE(words_that_format_1_saved_are_kept_through_another_save),
    CASE(a_name_in_a_notice_is_only_text))
