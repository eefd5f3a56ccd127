// A cast that moves, doors and lanes that shut, and ships that are hunted: played by script.
#include "fixture.h"

#define ROOM                                                                                       \
    "'rooms': [{'label': 'Hall', 'rect': [0, 0, 400, 240]}, {'label': 'Nook', 'rect': [400, 0, "   \
    "300, 240]}]"
#define HOME "stories/s/systems/home.json"

static void write_story(void) {
    put_json("stories/s/story.json", "{'modules': ['armoury'], 'starting_system': 'home', 'start': "
                                     "{'ship': 'skiff', 'credits': 500}}");
    put_json("stories/s/ship_types.json", "{'skiff': {'berths': 1, 'cargo_capacity': 5, "
                                          "'max_health': 90000}, 'barge': {'max_velocity': 1}}");
    put_json("stories/s/items.json", "{'rope': {'base_price': 5}, 'pass': {'base_price': 5}}");
    put_json("stories/s/commodities.json", "{'ore': {'base_price': 10}}");
    put_json("stories/s/markets.json", "{'pit': {'trades': ['ore']}}");
    put_json("stories/s/pilots.json", "{'di': {'name': 'Di', 'escort_flag': 'escorting'}}");
    put_json(
        "stories/s/missions.json",
        "{'convoy': {'on_start_flags': ['escorting'], 'fail_when': 'flag:destroyed:Di', 'on_fail': "
        "'set_flag:lost', 'stages': [{'text': 'Go.', 'complete_when': 'in:far'}]}}");
    put_json(
        "stories/s/people.json",
        "{'eve': {'at': 'home/station/hall', 'dialogue_tree': {'nodes': {'start': {'text': "
        "'Here.', 'options': [{'label': 'Come', 'actions': 'follow:eve'}, {'label': 'Nook', "
        "'actions': 'move_person:eve:home/station/nook'}, {'label': 'Far', 'actions': "
        "'move_person:eve:far/station'}, {'label': 'Board', 'actions': 'board_passenger:eve'}, "
        "{'label': 'Fly', 'actions': 'move_pilot:far/station', 'answer': 'Hold tight.'}]}}}}}");
    put_json(
        HOME,
        "{'links': [{'to': 'far', 'requires': '!flag:storm'}], 'sites': {'den': {'name': 'The "
        "Den', 'x': 0.6, 'requires': 'flag:found', 'interiors': {'a': {}}}},"
        "'ai_ships': [{'pilot': 'di', 'ship_type': 'barge', 'outfits': [], 'requires': "
        "'mission:convoy'}, {'name': 'Kite', 'ship_type': 'shrike', 'hunts': 'di', 'x': 0.7, "
        "'requires': 'mission:convoy'}],"
        "'station': {'market': {'type': 'pit', 'requires': '!flag:strike'}, 'looks': [{'requires': "
        "'flag:burnt', 'description': 'Ash.'}], 'interiors': {'default': {" ROOM
        ", 'portals': [{'x': 40, 'y': 40, 'return_to_ship': true}, {'x': 40, 'y': 200, "
        "'connected_locations': ['vault'], 'requires': 'flag:open', 'locked': 'No, {pilot}.'}],"
        "'npcs': [{'name': 'Al', 'shop': {'type': 'items', 'stock': ['rope', {'id': 'pass', "
        "'requires': 'flag:trusted'}]}}, {'name': 'Cy', 'room': 'nook', 'shop': {'type': "
        "'commodities'}}]},"
        "'vault': {'portals': [{'x': 40, 'y': 40, 'connected_locations': ['default']}]}}}}");
    put_json("stories/s/systems/far.json",
             "{'station': {'interiors': {'default': {" ROOM ", 'on_enter': 'set_flag:came'}}}}");
}

static void played(const char *script) {
    write_story();
    assert_fine(play("--story s", script));
}

#define TELL_EVE(reply) "walk Eve\npress t\nclick " reply "\n"

TEST(a_follower_keeps_up_and_gives_way_to_anyone_else) {
    played(TELL_EVE("Come") "walk Cy\nwait 60\npress t\nexpect screen == shop\npress Escape\n"
                            "do set_flag:open\nwalk @interior/vault\npress g\npress F5\npress "
                            "F9\nwait 30\npress t\nexpect text has Here.");
}

TEST(someone_who_is_moved_is_found_in_the_new_place_only) {
    played(TELL_EVE(
        "Nook") "wait 600\nwalk Eve\nexpect text has Nook\npress t\nclick Far\nwait 900\nexpect "
                "people lacks eve\n"
                "do move_pilot:far/station\nexpect people has eve");
}

TEST(a_passenger_is_in_no_port) {
    played(TELL_EVE(
        "Board") "wait 900\nexpect people lacks eve\ndo drop_passenger:eve\nexpect people has eve");
}

TEST(the_pilot_is_moved_once_the_talk_is_over) {
    played(TELL_EVE("Fly") "expect system == home\nexpect text has \"Hold tight.\"\npress "
                           "Escape\nexpect system == far\nexpect flags has came\nexpect day == 1");
}

TEST(a_locked_door_says_why_and_opens_with_its_gate) {
    played("walk @interior/vault\npress g\nexpect text has \"No, Pilot.\"\nexpect interior == "
           "default\ndo set_flag:open\npress g\nexpect interior == vault");
}

TEST(stock_and_markets_follow_their_gates) {
    played("walk Al\npress t\nexpect text has Rope\nexpect text lacks Pass\ndo "
           "set_flag:trusted\nexpect text has Pass\npress Escape\n"
           "do set_flag:strike\nwalk Cy\npress t\nexpect text has \"market is closed\"\ndo "
           "clear_flag:strike\nexpect text has Ore");
}

TEST(sites_and_lanes_and_looks_follow_their_gates) {
    played("walk exit\npress g\npress 1\nexpect text lacks \"The Den\"\ndo set_flag:found\nexpect "
           "text has \"The Den\"\nclick @system/far\npress 1\n"
           "do set_flag:burnt\ntarget @site/station\nexpect text has Ash.\ndo "
           "set_flag:storm\npress v\nexpect text has \"No open lane\"");
}

#define CONVOY "walk exit\npress g\ndo start_mission:convoy\n"

TEST(a_hunted_escort_is_crippled_and_then_lost) {
    played(CONVOY "until flags has crippled:Di within 9000\nexpect flags lacks lost\nuntil flags "
                  "has lost within 3000");
}

TEST(a_cripple_that_is_left_behind_is_lost) {
    played(CONVOY "until flags has crippled:Di within 9000\npress 1\nclick @system/far\npress "
                  "v\nuntil system == far\nexpect flags has lost");
}

TEST(a_hunt_can_be_called_off) {
    played(CONVOY "do set_flag:spared:Di\nframe 9000\nexpect flags lacks crippled:Di");
}

RUN(CASE(a_follower_keeps_up_and_gives_way_to_anyone_else),
    CASE(someone_who_is_moved_is_found_in_the_new_place_only), CASE(a_passenger_is_in_no_port),
    CASE(the_pilot_is_moved_once_the_talk_is_over),
    CASE(a_locked_door_says_why_and_opens_with_its_gate),
    CASE(stock_and_markets_follow_their_gates), CASE(sites_and_lanes_and_looks_follow_their_gates),
    CASE(a_hunted_escort_is_crippled_and_then_lost), CASE(a_cripple_that_is_left_behind_is_lost),
    CASE(a_hunt_can_be_called_off))
