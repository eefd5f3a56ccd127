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

TEST(a_letter_too_many_is_a_slip_beside_a_digit_too_but_another_digit_is_not) {
    add_tree("'start': {'text': 'Hm.', 'options': [{'label': 'Hi', 'actions': "
             "['set_flag:sold_lot1', 'set_flag:sold_lott1', 'set_flag:sold_lot2', "
             "'set_flag:sold_lot11']},"
             "{'label': 'Again', 'requires_flag': 'sold_lot1'}]}");
    const char *report = check();
    assert_contains(report, "nothing tests the flag \"sold_lott1\"; did you mean \"sold_lot1\"?");
    assert_null(strstr(report, "sold_lot2"));
    assert_null(strstr(report, "sold_lot11"));
}

TEST(a_flag_that_is_never_set_is_named_in_gates_that_the_plot_does_not_turn_on) {
    shelve("tin-errand");
    edit("stories/tin-errand/systems/ember.json", "'station': {",
         "'traffic': {'requires_flag': 'busy', 'ships': []},"
         "'station': {'market': 'mill', 'services': {'requires_flag': 'powered'},");
    put_json("stories/tin-errand/captains.json", "{'ada': {'requires_flag': 'sworn'}}");
    put_json("stories/tin-errand/ventures.json", "{'light': {'site': 'ember/station', 'stages': "
                                                 "[{'name': 'Lit', 'requires_flag': 'kindled'}]}}");
    put_json("stories/tin-errand/markets.json",
             "{'mill': {'makes': {'solder': 8}, 'makes_only_while': {'solder': {'requires_flag': "
             "'turning'}}}}");
    const char *report = check();
    static const char *const flags[] = {"busy", "powered", "sworn", "kindled", "turning"};
    for (int i = 0; i < COUNT_OF(flags); i++)
        assert_contains(report, text_format(&arena, "\"%s\" is required, but never set", flags[i]));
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

TEST(words_that_can_never_show_are_named) {
    static const char *const cases[][2] = {
        {"'text': ['One.', 'Two.']", "only the first whose gates hold is said"},
        {"'text': [{'text': 'A', 'requires': 'credits:5'}, {'text': 'B', 'requires': 'credits:9'}, "
         "'C']",
         "only the first whose gates hold is said"},
        {"'text': [{'text': 'New?', 'requires': '!flag:talked_to:Chief'}, 'Again.']",
         "this line can never show: the game sets that flag as the conversation opens"},
        {"'text': 'A', 'options': [{'label': 'B', 'requires': ['day:5', '!day:3']}, 'Bye']",
         "this reply can never show: its conditions contradict each other"},
        {"'text': [{'text': 'Rich.', 'requires': 'credits:9'}]", "can be left with no text"},
        {"'text': 'A', 'speaker': 'Cheif'", "did you mean \"Chief\"?"},
        {"'text': 'A', 'speaker': 'Zzyzx'", "add them to any scene's \"cast\""},
        {"'text': 'Your {vessel}.'", "{vessel} names nothing"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        add_tree(text_format(&arena, "'start': {%s}", cases[i][0]));
        assert_contains(check(), cases[i][1]);
    }
}

TEST(variants_that_can_each_show_draw_no_warning) {
    add_tree("'start': {'text': [{'text': 'A', 'requires': 'credits:9'}, {'text': 'B', 'requires': "
             "'credits:5'}, {'text': 'C', 'requires': '!credits:5'}]}");
    assert_string_equal(check(), "");
    add_tree("'start': {'text': [{'text': 'New?', 'requires': '!flag:talked_to:Chief'}, 'Again.'], "
             "'options': [{'label': 'Forget me.', 'actions': 'clear_flag:talked_to:Chief', 'next': "
             "'start'}, 'Bye']}");
    assert_string_equal(check(), "");
}

TEST(a_root_a_paragraph_and_a_dispatch_that_can_never_show_are_named) {
    add_person("'x': 100, 'y': 100, 'dialogue_tree': {'conditional_roots': [{'node': 'start', "
               "'requires': 'day:2'}, {'node': 'late', 'requires': 'day:9'}], 'nodes': {'start': "
               "{'text': 'A'}, 'late': {'text': 'B'}}}");
    edit("stories/tin-errand/dispatches.json", "{",
         "{'no': {'body': 'No', 'requires': ['ship', '!ship']},");
    edit("stories/tin-errand/endings.json", "{",
         "{'a': {}, 'b': {'epilogue': [{'text': 'A.', 'requires': 'flag:ending:a'}]},");
    assert_contains(check(), "this root can never be chosen: the one for \"start\"");
    assert_contains(check(), "this dispatch can never show");
    assert_contains(check(),
                    "this paragraph can never show: its conditions cannot hold at this ending");
}

TEST(last_words_that_an_ending_would_skip_are_named) {
    add_tree(
        "'start': {'text': 'A', 'options': [{'label': 'Go', 'actions': 'end_story:bye', 'next': "
        "'last'}]}, 'last': {'text': 'Farewell.'}");
    edit("stories/tin-errand/endings.json", "{", "{'bye': {},");
    assert_contains(check(), "the node \"last\" is skipped");
}

TEST(people_and_props_on_one_spot_or_off_the_floor_are_named) {
    shelve("tin-errand");
    put_json("stories/tin-errand/building_types.json",
             "{'box': {'footprint': {'width': 20, 'depth': 20}}}");
    put_json(
        "stories/tin-errand/systems/cell.json",
        "{'station': {'interiors': {'default': {'rooms': [{'rect': [0, 0, 400, 400]}], 'npcs': ["
        "{'name': 'Al', 'x': 50, 'y': 50}, {'name': 'Bo', 'x': 50, 'y': 51}, {'name': 'Cy', 'x': "
        "90, 'y': 90},"
        "{'name': 'Day', 'x': 300, 'y': 50, 'requires': 'day:2'}, {'name': 'Eve', 'x': 300, 'y': "
        "50, 'requires': '!day:2'}],"
        "'structures': [{'building_type': 'box', 'x': 90, 'y': 90}, {'building_type': 'box', 'x': "
        "90, 'y': 90},"
        "{'building_type': 'box', 'x': 900, 'y': 900}]}}}}");
    const char *said = check();
    assert_contains(said, "Bo stands on the same spot as Al");
    assert_contains(said, "Cy stands inside the prop \"box\"");
    assert_contains(said, "this \"box\" stands on the same spot as a \"box\"");
    assert_contains(said, "this \"box\" is outside every room");
    assert_null(strstr(said, "Eve"));
}

TEST(units_in_place_of_a_fraction_and_a_modules_systems_are_named) {
    shelve("tin-errand");
    put_json("stories/tin-errand/systems/far.json", "{'celestial_bodies': [{'x': 600, 'y': 900}]}");
    assert_contains(check(), "for that many units, write 0.25, 0.5");
    put_json("stories/tin-errand/modules/more/systems/lost.json", "{}");
    edit("stories/tin-errand/story.json", "{", "{'modules': ['more'],");
    assert_contains(check(), "the module \"more\" has a systems/ folder, which is not read");
}

TEST(a_syntax_error_in_an_interior_is_not_buried_under_what_refers_to_it) {
    shelve("tin-errand");
    put_json("stories/tin-errand/systems/far.json",
             "{'station': {'interiors': {'hall': 'hall.json'}}}");
    put_json("stories/tin-errand/hall.json", "{'crowd': 0,}");
    edit("stories/tin-errand/dispatches.json", "{",
         "{'hi': {'body': 'Hi', 'requires': 'at:far/station/hall'},");
    assert_contains(check(), "a trailing comma");
    assert_null(strstr(check(), "there is no interior"));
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
        {"'label': 'A', 'action': 'give_credits:5'", "did you mean \"earn_credits\"?"},
        {"'label': 'A', 'action': 'unlock_system:tin'", "did you mean \"light_beacon\"?"},
        {"'text': 'A'", "did you mean \"label\"?"},
        {"'label': 'A', 'requires': 'salt_sold'", "for a flag, write flag:salt_sold"},
        {"'label': 'A', 'requires': 'item:tin'", "that id is in systems/, and not in items.json"},
        {"'label': 'A', 'requires_flag': 'talked_to:Chi'", "did you mean \"talked_to:Chief\"?"},
        {"'label': 'A', 'requires_flag': 'defeated:Zzyzx'", "nobody has that one"},
        {"'label': 'A', 'requires_flag': 'jumped_to:embre'", "did you mean \"jumped_to:ember\"?"},
        {"'label': 'A', 'requires_flag': 'beacon_embre_lit'", "did you mean \"beacon_ember_lit\"?"},
        {"'label': 'A', 'requires_flag': 'landed_at:ember/staton'",
         "did you mean \"landed_at:ember/station\"?"},
        {"'label': 'A', 'requires_flag': 'scene:zzyzx'", "the game sets scene:ID, and there is no"},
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

RUN(CASE(words_that_can_never_show_are_named), CASE(variants_that_can_each_show_draw_no_warning),
    CASE(a_root_a_paragraph_and_a_dispatch_that_can_never_show_are_named),
    CASE(last_words_that_an_ending_would_skip_are_named),
    CASE(people_and_props_on_one_spot_or_off_the_floor_are_named),
    CASE(units_in_place_of_a_fraction_and_a_modules_systems_are_named),
    CASE(a_syntax_error_in_an_interior_is_not_buried_under_what_refers_to_it),
    CASE(the_shipped_stories_draw_no_warning),
    CASE(a_flag_in_the_wrong_case_is_named_with_its_match),
    CASE(a_letter_too_many_is_a_slip_beside_a_digit_too_but_another_digit_is_not),
    CASE(a_flag_that_is_never_set_is_named_in_gates_that_the_plot_does_not_turn_on),
    CASE(a_node_that_nothing_leads_to_is_named),
    CASE(a_node_whose_options_can_all_be_hidden_is_named), CASE(a_loop_with_no_way_out_is_named),
    CASE(a_mission_an_ending_and_a_system_need_something_to_lead_to_them),
    CASE(a_person_and_a_portal_in_a_sealed_room_are_named),
    CASE(two_messages_on_one_beat_are_named),
    CASE(a_sample_of_breaks_are_each_reported_on_their_line),
    CASE(a_likely_slip_gets_the_fix_that_was_meant),
    CASE(a_fight_needs_a_gun_that_can_be_installed))
