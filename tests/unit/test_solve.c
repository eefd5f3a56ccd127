// `solve`: proofs, dead ends, and what no play reaches.
#include "fixture.h"

// A story of one station, whose clerk has these options. There is a second system, if it is
// unlocked.
static void write_story(const char *start, const char *options) {
    put_json("stories/s/story.json",
             text_format(&arena, "{'starting_system': 'home', 'start': {%s}}", start));
    put_json("stories/s/endings.json", "{'won': {}}");
    put_json("stories/s/items.json", "{'key': {}}");
    put_json("stories/s/factions.json", "{'guild': {}}");
    put_json("stories/s/ship_types.json", "{'skiff': {}}");
    put_json("stories/s/systems/far.json",
             "{'locked': true, 'station': {'interiors': {'default': {'rooms': [{'rect': [0, 0, "
             "200, 200]}], 'npcs': [{'name': 'Keeper', 'x': 60, 'y': 60,"
             "'dialogue_tree': {'nodes': {'start': {'text': 'Here.', 'options': [{'label': "
             "'Arrive', 'action': 'end_story:won'}]}}}}]}}}}");
    put_json(
        "stories/s/systems/home.json",
        text_format(
            &arena,
            "{'station': {'interiors': {'default': {'rooms': [{'rect': [0, 0, 200, 200]}], 'npcs': "
            "[{'name': 'Clerk', 'x': 60, 'y': 60,"
            "'dialogue_tree': {'nodes': {'start': {'text': 'Yes?', 'options': [%s, 'Bye']}}}}]}}}}",
            options));
}

static const char *dead_end_of(const char *start, const char *options) {
    write_story(start, options);
    const Run result = run("solve stories/s");
    assert_int_equal(result.status, 1);
    assert_contains(result.out, "ending won: played");
    assert_contains(result.out, "1 dead end,");
    return result.out;
}

TEST(tin_errand_is_played_to_both_endings_with_nothing_assumed) {
    shelve("tin-errand");
    const Run result = run("solve stories/tin-errand --out ways");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "2 of 2 endings played, 0 dead ends, 0 of");
    assert_null(strstr(get("ways/kept.play"), "\ndo "));
    assert_null(strstr(get("ways/delivered.play"), "\ndo "));
    assert_int_equal(run("--headless --script ways/delivered.play").status, 0);
}

TEST(a_lost_item_is_a_dead_end) {
    assert_contains(dead_end_of("'items': {'key': 1}",
                                "{'label': 'Win', 'actions': ['take_item:key', 'end_story:won']}, "
                                "{'label': 'Drop it', 'action': 'take_item:key'}"),
                    "no ending can be reached after: Tell Clerk \"Drop it\"");
}

TEST(exclusive_flags_are_a_dead_end_and_the_way_in_is_the_shortest) {
    const char *out = dead_end_of(
        "",
        "{'label': 'Chat', 'action': 'set_flag:chatted'}, {'label': 'Ask', 'action': "
        "'set_flag:asked'},"
        "{'label': 'Red', 'requires': ['flag:asked', '!flag:side:blue'], 'action': "
        "'set_exclusive_flag:side:red'},"
        "{'label': 'Blue', 'requires': ['flag:asked'], 'action': 'set_exclusive_flag:side:blue'},"
        "{'label': 'Win', 'requires': ['flag:side:red', 'flag:chatted'], 'action': "
        "'end_story:won'}");
    assert_contains(out, "    1. Tell Clerk \"Ask\"\n    2. Tell Clerk \"Blue\"\n");
}

TEST(a_standing_that_cannot_be_regained_is_a_dead_end) {
    assert_contains(
        dead_end_of("", "{'label': 'Help', 'requires_not_flag': 'helped', 'actions': "
                        "['set_flag:helped', 'adjust_rep:guild:20']},"
                        "{'label': 'Sneer', 'requires_not_flag': 'sneered', 'actions': "
                        "['set_flag:sneered', 'adjust_rep:guild:-5']},"
                        "{'label': 'Win', 'requires_rep': 'guild:20', 'action': 'end_story:won'}"),
        "after: Tell Clerk \"Sneer\"");
}

TEST(a_system_locked_for_good_is_a_dead_end) {
    assert_contains(
        dead_end_of(
            "'ship': 'skiff'",
            "{'label': 'Light it', 'requires_not_flag': 'smashed', 'action': 'light_beacon:far'},"
            "{'label': 'Smash it', 'actions': ['set_flag:smashed', 'clear_flag:beacon_far_lit']}"),
        "after: Tell Clerk \"Smash it\"");
}

static const char FARE[] = "{'label': 'Win', 'actions': ['spend_credits:100', 'end_story:won']}, "
                           "{'label': 'A round', 'action': 'spend_credits:30'}";

TEST(money_that_cannot_be_earned_back_is_a_dead_end) {
    assert_contains(dead_end_of("'credits': 120, 'ship': 'skiff'", FARE),
                    "after: Tell Clerk \"A round\"");
}

TEST(money_that_can_be_earned_is_assumed_and_listed) {
    write_story("'credits': 20, 'ship': 'skiff'", FARE);
    edit("stories/s/systems/far.json", "'locked': true,", "");
    edit("stories/s/systems/far.json", "end_story:won", "set_flag:waved");
    edit("stories/s/systems/home.json", "'npcs': [",
         "'npcs': [{'name': 'Board', 'x': 150, 'y': 150, 'shop': {'type': 'mission_board'}},");
    const Run result = run("solve stories/s");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "do earn_credits:80 (credits can be earned)");
    assert_contains(run("solve stories/s --earn").out, "with no assumptions");
}

// A trigger that waits on a place must not be lost when another move could end its mission.
TEST(a_stage_that_ends_on_arriving_is_found_beside_a_way_to_give_up) {
    write_story("'ship': 'skiff', 'flags': {'beacon_far_lit': true}",
                "{'label': 'Take it', 'action': 'start_mission:trip'}, {'label': 'Quit', "
                "'requires': 'mission:trip', 'action': 'abandon_mission:trip'}");
    edit("stories/s/systems/far.json", "end_story:won", "set_flag:waved");
    put_json("stories/s/missions.json",
             "{'trip': {'on_success': 'end_story:won', 'stages': [{'text': 'Out', 'complete_when': "
             "'at:far/station'}, {'text': 'Back', 'complete_when': 'at:home/station'}]}}");
    assert_int_equal(run("solve stories/s").status, 0);
}

TEST(a_step_that_must_be_repeated_is_found_however_often) {
    static const char *const counts[][2] = {{"1", "3"}, {"1", "40"}, {"7", "100"}, {"-2", "-9"}};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        const char *change = counts[i][0], *goal = counts[i][1];
        write_story(
            "", text_format(&arena,
                            "{'label': 'Knock', 'action': 'add_count:knocks:%s'}, {'label': 'Win', "
                            "'requires': '%scount:knocks:%s', 'action': 'end_story:won'}",
                            change, *goal == '-' ? "!" : "", goal));
        assert_contains(run("solve stories/s").out, "1 of 1 ending played, 0 dead ends");
    }
}

TEST(a_slip_that_must_be_repeated_is_a_dead_end) {
    assert_contains(
        dead_end_of("", "{'label': 'Sneer', 'action': 'adjust_rep:guild:-3'}, {'label': 'Win', "
                        "'requires': 'rep:guild:-10', 'action': 'end_story:won'}"),
        "4. Tell Clerk \"Sneer\"");
}

TEST(a_counter_that_can_rise_and_fall_without_end_is_an_assumption) {
    write_story(
        "",
        "{'label': 'Up', 'action': 'add_count:n:1'}, {'label': 'Down', 'action': 'add_count:n:-1'},"
        "{'label': 'Win', 'requires': 'count:n:5', 'action': 'end_story:won'}");
    const Run result = run("solve stories/s");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "assumed: count:n, which can rise and fall without end");
}

TEST(a_stage_that_waits_for_a_load_and_a_place_at_once_is_found) {
    write_story("'ship': 'skiff', 'flags': {'beacon_far_lit': true}",
                "{'label': 'Take it', 'action': 'start_mission:trip'}");
    edit("stories/s/systems/far.json", "end_story:won", "set_flag:waved");
    edit("stories/s/systems/home.json", "'npcs': [",
         "'npcs': [{'name': 'Board', 'x': 150, 'y': 150, 'shop': {'type': 'mission_board'}},"
         "{'name': 'Stall', 'x': 60, 'y': 150, 'shop': {'type': 'commodities', 'stock': ['tea', "
         "'jam']}},");
    put_json("stories/s/commodities.json", "{'tea': {}, 'jam': {}}");
    put_json("stories/s/ship_types.json", "{'skiff': {'cargo_capacity': 9}}");

    put_json("stories/s/missions.json",
             "{'trip': {'on_success': 'end_story:won', 'stages': ["
             "{'text': 'Look', 'complete_when': 'at:far/station'},"
             "{'text': 'Bring', 'complete_when': ['at:far/station', 'cargo:tea:2'],"
             "'on_complete': 'take_cargo:tea:2'},"
             "{'text': 'Lay in', 'complete_when': ['cargo:tea:1', 'cargo:jam:1']}]}}");
    assert_contains(run("solve stories/s").out, "ending won: played");
}

TEST(a_large_stock_that_must_be_laid_in_beforehand_is_found) {
    write_story("", "{'label': 'Take', 'requires': '!flag:off', 'action': 'give_item:key'},"
                    "{'label': 'Leave', 'action': 'set_flag:off'},"
                    "{'label': 'Use', 'requires': 'flag:off', 'actions': ['take_item:key', "
                    "'add_count:used:1']},"
                    "{'label': 'Win', 'requires': 'count:used:12', 'action': 'end_story:won'}");
    assert_contains(run("solve stories/s").out, "ending won: played");
}

TEST(a_hook_on_the_way_to_someone_counts_as_part_of_going_there) {
    write_story(
        "", "{'label': 'Sneer', 'requires': '!flag:seen', 'action': 'set_flag:cross'},"
            "{'label': 'Win', 'requires': ['!flag:cross', 'item:key'], 'action': 'end_story:won'}");
    edit("stories/s/systems/home.json", "'default': {",
         "'back': {'on_enter': 'set_flag:seen', 'rooms': [{'rect': [0, 0, 200, 200]}], 'portals': "
         "[{'x': 20, 'y': 20, "
         "'connected_locations': ['default']}], 'npcs': [{'name': 'Porter', 'x': 60, 'y': 60, "
         "'dialogue_tree': {'nodes': "
         "{'start': {'text': 'Hm?', 'options': [{'label': 'Key', 'requires': '!item:key', "
         "'action': 'give_item:key'}, 'Bye']}}}}]},"
         "'default': {'portals': [{'x': 20, 'y': 20, 'return_to_ship': true}, {'x': 180, 'y': 180, "
         "'connected_locations': ['back']}],");
    assert_contains(run("solve stories/s").out,
                    "no ending can be reached after: Tell Clerk \"Sneer\"");
}

TEST(content_that_no_play_reaches_is_listed) {
    write_story("", "{'label': 'Win', 'action': 'end_story:won'}, {'label': 'Up', "
                    "'requires_not_flag': 'down', 'action': 'set_flag:up'},"
                    "{'label': 'Down', 'requires_not_flag': 'up', 'action': 'set_flag:down'}, "
                    "{'label': 'Both', 'requires_flag': ['up', 'down']},"
                    "{'label': 'Only up', 'requires_flag': 'up'}");
    const Run result = run("solve stories/s");
    assert_contains(result.out, "no play reaches the reply \"Both\" to Clerk");
    assert_contains(result.out, "no play reaches the system \"far\"");
    assert_null(strstr(result.out, "Only up"));
}

TEST(an_ending_that_no_play_reaches_fails) {
    write_story("", "{'label': 'Win', 'requires': 'item:key', 'action': 'end_story:won'}");
    const Run result = run("solve stories/s");
    assert_int_equal(result.status, 1);
    assert_contains(result.out, "ending won: no play reaches it");
}

TEST(side_quests_that_all_count_do_not_multiply_the_search) {
    Texts options = {0};
    for (int i = 0; i < 16; i++)
        *LIST_PUSH(&arena, options) =
            text_format(&arena,
                        "{'label': 'Kind %1$d', 'requires': ['!flag:a%1$d', '!flag:b%1$d'], "
                        "'actions': ['set_flag:a%1$d', 'add_count:done:1']},"
                        "{'label': 'Cruel %1$d', 'requires': ['!flag:a%1$d', '!flag:b%1$d'], "
                        "'actions': ['set_flag:b%1$d', 'add_count:done:1']}",
                        i);
    *LIST_PUSH(&arena, options) =
        "{'label': 'Win', 'requires': 'count:done:16', 'action': 'end_story:won'}";
    write_story("", text_join(&arena, options, ","));
    const Run result = run("solve stories/s");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "(18 states)");
}

TEST(a_mystery_with_a_follower_and_dice_and_an_escort_is_proven) {
    shelve("dead-weight");
    assert_fine(run("check dead-weight --strict --home ."));
    assert_contains(run("solve stories/dead-weight").out,
                    "4 of 4 endings played, 0 dead ends, 0 of");
}

TEST(destroying_a_ship_defeats_it_too) {
    write_story("'ship': 'skiff'",
                "{'label': 'Win', 'requires_flag': 'defeated:Skua', 'action': 'end_story:won'},"
                "{'label': 'Gloat', 'requires_flag': 'destroyed:Skua', 'action': "
                "'clear_flag:defeated:Nobody'},"
                "{'label': 'Both', 'requires': ['flag:destroyed:Skua', 'flag:defeated:Skua'], "
                "'action': 'end_story:won'}");
    edit("stories/s/systems/home.json", "{'station'",
         "{'ai_ships': [{'name': 'Skua', 'ship_type': 'skiff'}], 'station'");
    assert_contains(run("solve stories/s").out, "ending won: no play reaches it"); // with no gun
    put_json("stories/s/ship_types.json", "{'skiff': {'slots': [{'type': 'weapon'}]}}");
    put_json("stories/s/ship_outfits.json", "{'gun': {'slot_type': 'weapon', 'damage': 9}}");
    edit("stories/s/story.json", "'ship': 'skiff'", "'ship': 'skiff', 'fitted': ['gun']");
    assert_contains(run("solve stories/s").out, "1 of 1 ending played, 0 dead ends");
}

TEST(the_stage_that_is_stuck_is_named) {
    write_story("", "{'label': 'Go', 'action': 'start_mission:m'}");
    put_json("stories/s/missions.json",
             "{'m': {'stages': [{'text': 'Earn', 'complete_when': 'credits:5'}, {'text': 'Rest', "
             "'complete_when': 'day:1'}]}}");
    assert_contains(run("solve stories/s").out,
                    "nothing was found that ends stage 1 of the mission \"m\"");
}

TEST(a_line_of_a_scene_is_reached_by_doing_something_else_first) {
    write_story("'ship': 'skiff'",
                "{'label': 'Dance', 'requires_not_flag': 'danced', 'actions': "
                "['set_flag:danced', 'play_scene:ball']},"
                "{'label': 'Hat', 'requires_flag': 'coat', 'action': 'set_flag:hat'},"
                "{'label': 'Cap', 'requires_flag': 'coat', 'action': 'set_flag:hat'},"
                "{'label': 'Coat', 'action': 'set_flag:coat'}, {'label': 'Go', 'action': "
                "'light_beacon:far'}");
    put_json("stories/s/scenes.json", "{'ball': {'lines': ['Music.', {'text': [{'requires': "
                                      "'flag:hat', 'text': 'A hat!'}, 'No hat.']}]}}");
    assert_contains(run("solve stories/s").out, "0 dead ends, 0 of");
}

RUN(CASE(a_hook_on_the_way_to_someone_counts_as_part_of_going_there),
    CASE(a_large_stock_that_must_be_laid_in_beforehand_is_found),
    CASE(a_step_that_must_be_repeated_is_found_however_often),
    CASE(a_slip_that_must_be_repeated_is_a_dead_end),
    CASE(a_counter_that_can_rise_and_fall_without_end_is_an_assumption),
    CASE(tin_errand_is_played_to_both_endings_with_nothing_assumed),
    CASE(a_lost_item_is_a_dead_end),
    CASE(exclusive_flags_are_a_dead_end_and_the_way_in_is_the_shortest),
    CASE(a_standing_that_cannot_be_regained_is_a_dead_end),
    CASE(a_system_locked_for_good_is_a_dead_end),
    CASE(money_that_cannot_be_earned_back_is_a_dead_end),
    CASE(money_that_can_be_earned_is_assumed_and_listed),
    CASE(a_stage_that_ends_on_arriving_is_found_beside_a_way_to_give_up),
    CASE(content_that_no_play_reaches_is_listed), CASE(an_ending_that_no_play_reaches_fails),
    CASE(side_quests_that_all_count_do_not_multiply_the_search),
    CASE(a_mystery_with_a_follower_and_dice_and_an_escort_is_proven),
    CASE(a_stage_that_waits_for_a_load_and_a_place_at_once_is_found),
    CASE(destroying_a_ship_defeats_it_too), CASE(the_stage_that_is_stuck_is_named),
    CASE(a_line_of_a_scene_is_reached_by_doing_something_else_first))
