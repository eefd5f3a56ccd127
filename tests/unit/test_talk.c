// Conversations as they are written and heard: answers, runs of lines, markup and chance.
#include "base/emphasis.h"
#include "fixture.h"
#include "world/commands.h"
#include "world/new_game.h"
#include "world/plot/saying.h"
#include "world/plot/talk.h"
#include "world/state/dice.h"
#include "world/state/flags.h"
#include "world/words/placeholders.h"
#include "world/words/speech.h"

static void write_story(const char *nodes) {
    put_json("stories/s/story.json", "{'start': {'ship': 'skiff', 'credits': 1200}}");
    put_json("stories/s/ship_types.json", "{'skiff': {}}");
    put_json("stories/s/endings.json", "{'won': {}}");
    put_json("stories/s/people.json", "{'bo': {'name': 'Bo Peep'}}");
    put_json("stories/s/systems/home.json",
             text_format(&arena,
                         "{'station': {'interiors': {'default': {'rooms': [{'rect': [0, 0, 400, "
                         "240]}], 'npcs': [{'name': 'Al', 'dialogue_tree': {'nodes': {%s}}}]}}}}",
                         nodes));
}

static void start(uint64_t seed) {
    world_free(game.world);
    game.world = world_new(game.story, "Tess", seed);
    world_begin(game.world, game.story->start_at);
}

static void open_talk(const char *nodes) {
    write_story(nodes);
    assert_string_equal(load("s"), "");
    start(1);
    meet("Al");
}

static const char *key_named(const char *action) {
    return action;
}

static const char *filled(const char *text) {
    return placeholders_fill(&arena, game.world, text, key_named);
}

static const char *said(void) {
    return filled(speech_text(&arena, game.world));
}

// -1 when it is not on offer.
static int offered(const char *label) {
    const Replies replies = talk_replies(game.world);
    for (int i = 0; i < replies.count; i++)
        if (text_equal(replies.items[i].label, label) &&
            !command_check(game.world, (Command){COMMAND_CHOOSE, .option = i}).kind)
            return i;
    return -1;
}

static void choose(const char *label) {
    must((Command){COMMAND_CHOOSE, .option = offered(label)});
}

static void again(void) {
    if (game.world->talk.node) must((Command){.kind = COMMAND_END_TALK});
    meet("Al");
}

TEST(an_answer_is_said_in_turn_by_its_speakers_and_survives_a_load) {
    open_talk("'start': {'text': 'Yes?', 'options': [{'label': 'Ask', 'stay': true, 'once': true, "
              "'answer': ['One.', {'text': 'Never.', 'requires_flag': 'no'}, {'speaker': 'bo', "
              "'text': 'Two.'}]}, 'Bye']}");
    choose("Ask");
    assert_string_equal(said(), "One.");
    assert_int_equal(offered("Bye"), -1);
    choose("Continue");
    reload();
    assert_string_equal(said(), "Two.");
    assert_string_equal(talk_speaker(game.world).name, "Bo Peep");
    assert_int_equal(offered("Ask"), -1);
    choose("Bye");
    assert_null(game.world->talk.node);
}

TEST(replies_within_a_reply_lead_back_without_the_greeting) {
    open_talk("'start': {'text': 'Yes?', 'actions': 'add_count:n:1', 'options': [{'label': 'Ask', "
              "'answer': 'Why?', 'options': [{'label': 'Because', 'answer': 'Ah.', 'next': "
              "'start', 'stay': true}]}, {'label': 'Again', 'next': 'start'}, 'Bye']}");
    choose("Ask");
    assert_string_equal(said(), "Why?");
    choose("Because");
    assert_string_equal(said(), "Ah.");
    assert_string_equal(filled("{count:n}"), "1");
    choose("Again");
    assert_string_equal(filled("{count:n}"), "2");
    act("set_count:n:7");
    assert_string_equal(filled("{count:n}"), "7");
}

TEST(an_ending_waits_for_last_words) {
    open_talk("'start': {'text': 'Yes?', 'options': [{'label': 'Win', 'actions': 'end_story:won', "
              "'answer': 'Well done.', 'stay': true}]}");
    choose("Win");
    assert_string_equal(said(), "Well done.");
    assert_int_equal(world_situation(game.world), SITUATION_TALKING);
    assert_int_equal(talk_replies(game.world).count, 0);
    must((Command){.kind = COMMAND_END_TALK});
    assert_int_equal(world_situation(game.world), SITUATION_ENDED);
}

TEST(lines_follow_visits_and_are_spent_once) {
    open_talk("'start': {'actions': 'spend_credits:9999', 'text': [{'text': 'New.', 'once': true}, "
              "{'text': 'Old.', 'requires': 'visits:3'}, '{turn:A|B}']}");
    static const char *const heard[] = {"New.", "A", "Old.", "Old."};
    for (int i = 0; i < COUNT_OF(heard); i++, again()) assert_string_equal(said(), heard[i]);
}

TEST(a_shuffle_says_every_line_before_any_again) {
    open_talk("'start': {'shuffle': true, 'text': ['a', 'b', 'c', 'd', 'e', 'f']}");
    Texts orders = {0};
    for (uint64_t seed = 1; seed <= 20; seed++) {
        start(seed);
        Texts heard = {0};
        const char *order = "";
        for (int i = 0; i < 6; i++) {
            again();
            assert_true(texts_add(&arena, &heard, said()));
            order = text_format(&arena, "%s%s", order, said());
        }
        texts_add(&arena, &orders, order);
    }
    assert_true(orders.count > 5);
}

TEST(markup_chooses_and_nests_and_leaves_typed_names_alone) {
    open_talk("'start': {'text': '.'}");
    act("set_count:pies:1");
    assert_string_equal(filled("{credits}: {count:pies} {plural:count:pies|pie|pies}"),
                        "1,200: 1 pie");
    assert_string_equal(filled("{if:met|Hi, {if:met|{pilot}|x}|Who?}{if:met|!}"), "Who?");
    act("set_flag:met");
    assert_string_equal(filled("{if:met|Hi, {if:met|{pilot}|x}|Who?}{if:met|!}"), "Hi, Tess!");
    assert_string_equal(filled("{a|b} {any:lone} {any:a|b"), "{a|b} {any:lone} {any:a|b");
    assert_string_equal(filled("{em:so there}"), "\x0eso\x0f \x0ethere\x0f");

    must((Command){.kind = COMMAND_END_TALK});
    must((Command){COMMAND_NAME_SHIP, game.world->holdings.flown, .text = "{any:a|b} {credits}"});
    game.world->pilot = "{em:{ship}}";
    const char *frozen = placeholders_freeze(&arena, game.world, "{pilot}, {em:{ship}}");
    assert_string_equal(emphasis_removed(&arena, filled(frozen)),
                        "{em:{ship}}, {any:a|b} {credits}");
}

TEST(a_message_goes_on_saying_what_it_said) {
    put_json("stories/s/dispatches.json",
             "{'d': {'body': '{if:a|Set|Clear}, {credits} {plural:credits|coin|coins}'}}");
    open_talk("'start': {'text': '.'}");
    act("set_flag:a");
    act("spend_credits:1199");
    reload();
    assert_string_equal(logged_text(0), "Clear, 1,200 coins");
}

#define BLUFF(more)                                                                                \
    "'start': {'text': '.', 'options': [{'label': 'Bluff', 'chance': 30, " more                    \
    "'success': {'answer': 'Yes.', 'actions': 'set_flag:won'}, 'failure': 'No.'}, 'Bye']}"

TEST(a_check_keeps_to_its_odds_and_no_load_changes_it) {
    open_talk(BLUFF(""));
    int wins = 0;
    for (uint64_t seed = 1; seed <= 400; seed++) {
        start(seed);
        again();
        const int side = offered("Bluff");
        if (seed <= 10) {
            again();
            pass_steps(1);
            reload();
            assert_int_equal(offered("Bluff"), side);
        }
        choose("Bluff");
        wins += flag_is_set(game.world, "won");
        assert_string_equal(said(), flag_is_set(game.world, "won") ? "Yes." : "No.");
        again();
        assert_int_equal(offered("Bluff"), -1);
    }
    assert_in_range(wins, 95, 145);
}

TEST(a_check_with_retry_is_rolled_afresh_until_it_succeeds) {
    open_talk(BLUFF("'retry': true, "));
    for (int tries = 0; !flag_is_set(game.world, "won"); tries++, again()) {
        assert_true(tries < 60);
        choose("Bluff");
    }
    assert_int_equal(offered("Bluff"), -1);
}

TEST(a_check_gives_nothing_away_and_a_node_has_one_roll) {
    open_talk(
        "'start': {'text': [{'text': 'heads', 'requires': 'chance:50'}, 'tails'], 'options': ["
        "{'label': 'Bet', 'chance': 50, 'failure': {'actions': 'spend_credits:9999'}},"
        "{'label': 'Ask', 'chance': 99, 'success': {'answer': {'text': [{'text': 'heads', "
        "'requires': 'chance:50'}, 'tails']}}}]}");
    for (uint64_t seed = 1; seed <= 8; seed++) {
        start(seed);
        again();
        const char *first = said();
        assert_int_equal(offered("Bet"), -1);
        choose("Ask");
        assert_string_equal(said(), first);
    }
}

TEST(fixed_rolls_come_up_in_order) {
    open_talk("'start': {'text': '.'}");
    act("fix_roll:die:7");
    act("fix_roll:die:93");
    assert_int_equal(dice_roll(reload(), "die"), 7);
    act("reroll:die");
    assert_int_equal(dice_roll(game.world, "die"), 93);
}

TEST(solve_takes_both_sides_of_a_check) {
    write_story("'start': {'text': '.', 'options': [{'label': 'Bluff', 'chance': 99, 'success': "
                "{'actions': 'end_story:won'}}, 'Bye']}");
    const Run once = run("solve stories/s");
    assert_contains(once.out, "ending won: played");
    assert_contains(once.out, "after: The roll for \"Bluff\" to Al is one that fails");
    assert_int_equal(once.status, 1);
    edit("stories/s/systems/home.json", "'chance': 99", "'chance': 1, 'retry': true");
    assert_contains(run("solve stories/s").out, "\nproven: ");
}

TEST(mistakes_in_talk_are_named) {
    static const char *const cases[][2] = {
        {"{'label': 'A', 'stay': true}", "\"stay\" needs an \"answer\""},
        {"{'label': 'A', 'success': 'B'}", "\"success\" needs a \"chance\""},
        {"{'label': 'A', 'answer': 'B', 'options': [{'label': 'C', 'next': 'strat'}]}",
         "did you mean \"start\""},
        {"{'label': 'A', 'requires': 'visits:strat:2'}", "no node \"strat\""},
        {"{'label': 'A', 'chance': 50, 'failure': 'start'}", "this is said aloud"},
        {"{'label': 'A', 'actions': 'reroll:die'}", "no condition chance:die:PERCENT"},
        {"{'label': '{if:met|A|B}'}", "in this {if} is never set"},
        {"{'label': '{plural:pies|A|B}'}", "write count:NAME"},
        {"{'label': 'A', 'requires': 'destroyed:Bo'}", "write flag:destroyed:Bo"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_story(
            text_format(&arena, "'start': {'text': '.', 'options': [%s, 'Bye']}", cases[i][0]));
        assert_contains(run("check stories/s").err, cases[i][1]);
    }
}

RUN(CASE(an_answer_is_said_in_turn_by_its_speakers_and_survives_a_load),
    CASE(replies_within_a_reply_lead_back_without_the_greeting),
    CASE(an_ending_waits_for_last_words), CASE(lines_follow_visits_and_are_spent_once),
    CASE(a_shuffle_says_every_line_before_any_again),
    CASE(markup_chooses_and_nests_and_leaves_typed_names_alone),
    CASE(a_message_goes_on_saying_what_it_said),
    CASE(a_check_keeps_to_its_odds_and_no_load_changes_it),
    CASE(a_check_with_retry_is_rolled_afresh_until_it_succeeds),
    CASE(a_check_gives_nothing_away_and_a_node_has_one_roll), CASE(fixed_rolls_come_up_in_order),
    CASE(solve_takes_both_sides_of_a_check), CASE(mistakes_in_talk_are_named))
