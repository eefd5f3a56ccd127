// `solve` on what can shut a player out, other than a reply: doors, props, ports, guns and cargo.
#include "fixture.h"

#define ROOM "'rooms': [{'rect': [0, 0, 400, 240]}]"
#define TALKS(name, x, replies)                                                                    \
    "{'name': '" name "', 'x': " x ", 'y': 130, 'dialogue_tree': {'nodes': {'start': {'text': "    \
    "'Yes?', 'options': [" replies ", 'Bye']}}}}"
#define WIN(gate) "{'label': 'Win', " gate "'action': 'end_story:won'}"

static void write_story(const char *start, const char *home, const char *far) {
    put_json(
        "stories/s/story.json",
        text_format(&arena, "{'starting_system': 'home', 'start': {'ship': 'skiff'%s}}", start));
    put_json("stories/s/endings.json", "{'won': {}}");
    put_json("stories/s/factions.json", "{'guild': {}}");
    put_json("stories/s/commodities.json", "{'relic': {}}");
    put_json("stories/s/building_types.json",
             "{'door': {'footprint': {'width': 40, 'depth': 300}}}");
    put_json("stories/s/ship_types.json",
             "{'skiff': {'cargo_capacity': 5, 'slots': [{'type': 'weapon'}]}}");
    put_json("stories/s/ship_outfits.json", "{'gun': {'slot_type': 'weapon', 'damage': 9}}");
    put_json("stories/s/systems/home.json", home);
    put_json("stories/s/systems/far.json", far);
}

static const char *solved(int status) {
    const Run result = run("solve stories/s");
    assert_contains(result.out, "ending won: played");
    assert_int_equal(result.status, status);
    return result.out;
}

TEST(a_door_that_opens_one_way_is_a_dead_end) {
    write_story("",
                "{'station': {'interiors': {'default': {" ROOM ", 'portals': [{'x': 50, 'y': 50, "
                "'return_to_ship': true}, {'x': 350, 'y': 50, 'connected_locations': ['cell']}]},"
                "'cell': {" ROOM ", 'portals': [{'x': 50, 'y': 50, 'return_to_ship': false}]}}}}",
                "{'station': {'interiors': {'default': {" ROOM
                ", 'npcs': [" TALKS("Bo", "90", WIN("")) "]}}}}");
    assert_contains(solved(1), "no ending can be reached after: Go to Station (Cell)");
    edit("stories/s/systems/home.json", "'return_to_ship': false",
         "'connected_locations': ['default']");
    solved(0);
}

TEST(a_dead_end_comes_with_a_script_that_plays_into_it) {
    write_story("",
                "{'station': {'interiors': {'default': {" ROOM
                ", 'npcs': [" TALKS("Al", "90",
                                    "{'label': 'Sneer', 'action': 'add_count:ire:1'}," WIN(
                                        "'requires': '!count:ire:3', ")) "]}}}}",
                "{}");
    assert_contains(run("solve stories/s --out ways").out, "dead_end_1.play plays into it");
    put("ways/saved.play", text_format(&arena, "%s\npress F5\n", get("ways/dead_end_1.play")));
    assert_fine(run("--headless --home . --script ways/saved.play"));
    const Run after =
        run(text_format(&arena, "solve stories/s --load '%s'", saves().items[0].path));
    assert_contains(after.out, "no ending was played from it");
}

#define GUARDED(replies)                                                                           \
    "{'station': {'interiors': {'default': {" ROOM ", 'entrance': [30, 120], 'structures': "       \
    "[{'building_type': 'door', 'x': 200, 'y': 120, 'requires': '!flag:open'}], 'npcs': [" TALKS(  \
        "Al", "90", replies) "," TALKS("Bo", "360", WIN("")) "]}}}}"

TEST(a_prop_in_the_way_is_removed_first) {
    write_story("", GUARDED("{'label': 'Open', 'action': 'set_flag:open'}"), "{}");
    solved(0);
}

TEST(a_prop_that_can_be_left_standing_for_good_is_a_dead_end) {
    write_story("",
                GUARDED("{'label': 'Open', 'requires': '!flag:cross', 'action': 'set_flag:open'},"
                        "{'label': 'Sneer', 'action': 'set_flag:cross'}"),
                "{}");
    assert_contains(solved(1), "no ending can be reached after: Tell Al \"Sneer\"");
}

TEST(a_prop_that_can_close_behind_the_pilot_is_not_proven) {
    write_story("",
                GUARDED("{'label': 'Open', 'action': 'set_flag:open'},"
                        "{'label': 'Shut', 'action': 'clear_flag:open'}"),
                "{}");
    assert_contains(solved(1), "not proven, because this prop can appear and shut the pilot in");
}

static void write_closing_port(const char *start) {
    write_story(start,
                "{'station': {'interiors': {'default': {" ROOM ", 'npcs': [" TALKS(
                    "Al", "90", "{'label': 'Sneer', 'action': 'adjust_rep:guild:-15'}") "]}}}}",
                "{'station': {'faction': 'guild', 'interiors': {'default': {" ROOM
                ", 'npcs': [" TALKS("Bo", "90", WIN("")) "]}}}}");
}

TEST(a_port_that_closes_is_a_dead_end_once_its_fine_is_out_of_reach) {
    write_closing_port("");
    assert_contains(solved(1), "3. Tell Al \"Sneer\"");
    write_closing_port(", 'credits': 300");
    assert_contains(solved(1), "5. Tell Al \"Sneer\"");
}

static void write_witness(const char *start) {
    write_story(start,
                "{'ai_ships': [{'ship_type': 'skiff', 'pilot': 'oru', 'outfits': []}], 'station': "
                "{'interiors': {'default': {" ROOM
                ", 'npcs': [" TALKS("Al", "90", WIN("'requires': 'flag:code', ")) "]}}}}",
                "{}");
    put_json("stories/s/pilots.json",
             "{'oru': {'routine': 'idle', 'hail_dialogue_tree': {'nodes': {'start': {'text': 'Hi', "
             "'options': [{'label': 'Code?', 'action': 'set_flag:code'}, 'Bye']}}}}}");
}

TEST(a_needed_pilot_who_can_be_shot_down_is_a_dead_end) {
    write_witness(", 'fitted': ['gun']");
    assert_contains(solved(1), "no ending can be reached after: Shoot down Oru");
    write_witness("");
    solved(0);
}

#define GIVES_ONCE                                                                                 \
    "{'label': 'Load', 'requires': '!flag:had', 'actions': ['loot_cargo:relic:2', "                \
    "'set_flag:had']}"

TEST(cargo_that_can_be_lost_for_good_is_a_dead_end) {
    write_story("",
                "{'station': {'interiors': {'default': {" ROOM ", 'npcs': [" TALKS(
                    "Al", "90", GIVES_ONCE "," WIN("'requires': 'cargo:relic:2', ")) "]}}}}",
                "{}");
    assert_contains(solved(1), "after: Jettison, sell or leave behind the Relic");
    edit("stories/s/systems/home.json", "'!flag:had'", "'!cargo:relic:2'");
    solved(0);
}

TEST(an_ending_that_needs_cargo_thrown_out_is_played) {
    write_story(
        "",
        "{'station': {'interiors': {'default': {" ROOM ", 'npcs': [" TALKS(
            "Al", "90", GIVES_ONCE "," WIN("'requires': ['flag:had', '!cargo:relic'], ")) "]}}}}",
        "{}");
    assert_contains(solved(0), "with no assumptions");
}

RUN(CASE(a_dead_end_comes_with_a_script_that_plays_into_it),
    CASE(a_door_that_opens_one_way_is_a_dead_end), CASE(a_prop_in_the_way_is_removed_first),
    CASE(a_prop_that_can_be_left_standing_for_good_is_a_dead_end),
    CASE(a_prop_that_can_close_behind_the_pilot_is_not_proven),
    CASE(a_port_that_closes_is_a_dead_end_once_its_fine_is_out_of_reach),
    CASE(a_needed_pilot_who_can_be_shot_down_is_a_dead_end),
    CASE(cargo_that_can_be_lost_for_good_is_a_dead_end),
    CASE(an_ending_that_needs_cargo_thrown_out_is_played))
