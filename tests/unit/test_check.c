// What `check` warns of in a story that loads.
#include "mutants.h"

static const char *check(void) {
    const Run result = run("check stories/tin-errand --strict");
    assert_int_equal(result.status, result.err[0] != '\0');
    return result.err;
}

static void add_person(const char *json) {
    shelve("tin-errand");
    edit("stories/tin-errand/systems/ember.json", "'npcs': [",
         text_format(&arena, "'npcs': [{'name': 'Chief', %s},", json));
}

static void add_tree(const char *nodes) {
    add_person(text_format(&arena, "'x': 100, 'y': 100, 'dialogue_tree': {'nodes': {%s}}", nodes));
}

TEST(the_shipped_stories_draw_no_warning) {
    const Run result = run("check --strict default last_ferry '" TESTS "/stories/tin-errand'");
    assert_string_equal(result.err, "");
    assert_int_equal(result.status, 0);
}

TEST(a_flag_in_the_wrong_case_is_named_with_its_match) {
    add_tree("'start': {'text': 'Hm.', 'options': [{'label': 'Hi', 'action': "
             "'set_flag:met_chief'},\n{'label': 'Again', 'requires_flag': 'Met_Chief'}]}");
    assert_contains(
        check(), "the flag \"Met_Chief\" is required, but never set; did you mean \"met_chief\"?");
    assert_contains(check(), "nothing tests the flag \"met_chief\"; did you mean \"Met_Chief\"?");
}

TEST(a_node_that_nothing_leads_to_is_named) {
    add_tree("'start': {'text': 'Hm.'}, 'lost': {'text': 'Help.'}");
    assert_contains(check(), "nothing leads to the node \"lost\"");
}

TEST(a_node_whose_options_can_all_be_hidden_is_named) {
    add_tree(
        "'start': {'text': 'Hm.', 'options': [{'label': 'Bye', 'requires_flag': 'took_loan'}]}");
    assert_contains(check(), "every option of the node \"start\" can be hidden");
    edit("stories/tin-errand/systems/ember.json", "'took_loan'}]",
         "'took_loan'}, {'label': 'No', 'requires_not_flag': 'took_loan'}]");
    assert_string_equal(check(), "");
}

TEST(a_loop_with_no_way_out_is_named) {
    add_tree("'start': {'text': 'A', 'next': 'b'}, 'b': {'text': 'B', 'next': 'start'}");
    assert_contains(check(), "the node \"b\" has no way out");
}

TEST(a_mission_an_ending_and_a_system_need_something_to_lead_to_them) {
    shelve("tin-errand");
    edit("stories/tin-errand/missions.json", "{",
         "{'idle': {'stages': [{'text': 'Wait', 'complete_flag': 'took_loan'}]},");
    edit("stories/tin-errand/endings.json", "{", "{'unsung': {},");
    edit("stories/tin-errand/systems/ember.json", "{", "{'links': ['tin'],");
    put_json("stories/tin-errand/systems/adrift.json", "{}");
    put_json("stories/tin-errand/systems/dark.json", "{'links': ['tin'], 'locked': true}");
    assert_contains(check(), "nothing starts the mission \"idle\"");
    assert_contains(check(), "nothing leads to the ending \"unsung\"");
    assert_contains(check(), "no lane leads to the system \"adrift\"");
    assert_contains(
        check(),
        "dark.json:1:30: warning: the flag \"beacon_dark_lit\" is required, but never set");
}

TEST(a_person_and_a_portal_in_a_sealed_room_are_named) {
    shelve("tin-errand");
    put_json("stories/tin-errand/systems/cell.json",
             "{'station': {'interiors': {'default': {'rooms': [{'rect': [0, 0, 200, 200]}, "
             "{'rect': [500, 0, 200, 200]}],"
             "'portals': [{'x': 50, 'y': 50, 'return_to_ship': true}, {'x': 600, 'y': 50, "
             "'return_to_ship': true}],"
             "'npcs': [{'name': 'Hermit', 'x': 600, 'y': 150}]}}}}");
    assert_contains(check(), "Hermit cannot be walked to");
    assert_contains(check(), "this portal cannot be walked to");
}

TEST(two_messages_on_one_beat_are_named) {
    add_tree("'start': {'text': 'Hm.', 'options': [{'label': 'Go', 'actions': ['set_flag:bell', "
             "'set_flag:horn']}]}");
    edit("stories/tin-errand/dispatches.json", "{",
         "{'ding': {'body': 'Ding', 'requires_flag': 'bell'}, 'toot': {'body': 'Toot', "
         "'requires_flag': 'horn'},");
    assert_contains(
        check(),
        "two messages on one beat: this sets off the dispatch \"ding\" and the dispatch \"toot\"");
}

static void expect_no_survivor(const char *story, int one_in) {
    const Verdicts seen = mutate_story(story, one_in, 7);
    assert_string_equal(text_join(&arena, seen.missed, "\n"), "");
    for (int kind = 0; kind < BREAK_KIND_COUNT; kind++) assert_true(seen.tried[kind] > 0);
}

TEST(a_sample_of_breaks_are_each_reported_on_their_line) {
    expect_no_survivor(TESTS "/stories/tin-errand", 2);
    expect_no_survivor(TESTS "/../config/stories/last_ferry", 90);
    expect_no_survivor(TESTS "/../config/stories/default", 200);
}

TEST(a_likely_slip_gets_the_fix_that_was_meant) {
    static const char *const cases[][2] = {
        {"'label': 'A', 'action': 'give_cargo:x:5'", "did you mean \"loot_cargo\"?"},
        {"'label': 'A', 'action': 'unlock_system:tin'", "did you mean \"light_beacon\"?"},
        {"'text': 'A'", "did you mean \"label\"?"},
        {"'label': 'A', 'requires': 'salt_sold'", "for a flag, write flag:salt_sold"},
        {"'label': 'A', 'requires': 'item:tin'", "that id is in systems/, and not in items.json"},
        {"'label': 'A', 'requires_flag': 'talked_to:Chi'", "did you mean \"talked_to:Chief\"?"},
        {"'label': 'A', 'requires_flag': 'defeated:Zzyzx'", "nobody has that one"},
        {"'label': 'I am {player}'",
         "{player} names nothing, and would be shown as it is; the form is {pilot}"},
        {"'label': '{sold:tin/salt}'", "the form is {sold:SYSTEM/SITE/COMMODITY}"},
        {"'label': '{count:nope}'", "the counter in {count:nope} is never added to"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        add_tree(
            text_format(&arena, "'start': {'text': 'Hm.', 'options': [{%s}, 'Bye']}", cases[i][0]));
        assert_contains(check(), cases[i][1]);
    }
    add_tree("'start': {'text': '{pilot}, {key:talk} on {day}. {He shrugs.}'}");
    assert_string_equal(check(), "");
    put_json("stories/tin-errand/market.json", "{}");
    assert_contains(
        check(),
        "market.json:1:1: warning: this file is not a catalogue; did you mean \"markets.json\"?");
}

TEST(a_fight_needs_a_gun_that_can_be_installed) {
    put_json("stories/s/story.json", "{'modules': ['armoury'], 'starting_mission': 'm', 'start': "
                                     "{'location': 'space', 'ship': 'wasp'}}");
    put_json("stories/s/systems/default.json",
             "{'ai_ships': [{'name': 'Skua', 'ship_type': 'magpie'}]}");
    put_json("stories/s/missions.json",
             "{'m': {'stages': [{'text': 'Win', 'complete_flag': 'defeated:Skua'}]}}");
    assert_contains(run("check stories/s").err, "\"defeated:Skua\" takes a gun");
    edit("stories/s/story.json", "'wasp'", "'wasp', 'fitted': ['rivet_cannon']");
    assert_string_equal(run("check stories/s").err, "");
    assert_int_equal(play("--story s", "hold space 5\nexpect flags has fired_weapon").status, 0);
}

RUN(CASE(the_shipped_stories_draw_no_warning),
    CASE(a_flag_in_the_wrong_case_is_named_with_its_match),
    CASE(a_node_that_nothing_leads_to_is_named),
    CASE(a_node_whose_options_can_all_be_hidden_is_named), CASE(a_loop_with_no_way_out_is_named),
    CASE(a_mission_an_ending_and_a_system_need_something_to_lead_to_them),
    CASE(a_person_and_a_portal_in_a_sealed_room_are_named),
    CASE(two_messages_on_one_beat_are_named),
    CASE(a_sample_of_breaks_are_each_reported_on_their_line),
    CASE(a_likely_slip_gets_the_fix_that_was_meant),
    CASE(a_fight_needs_a_gun_that_can_be_installed))
