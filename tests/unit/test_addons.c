// Add-ons: how they lie over a story, and what a save makes of their coming and going.
#include <stdlib.h>

#include "base/random.h"
#include "fixture.h"
#include "world/commands.h"
#include "world/new_game.h"
#include "world/step.h"

static void write_tale(void) {
    put_json("stories/tale/story.json", "{'name': 'Tale', 'start': {'credits': 5, 'ship': 'tub'}}");
    put_json("stories/tale/ship_types.json", "{'tub': {'cost': 9}, 'yacht': {}}");
    put_json("stories/tale/items.json", "{'lamp': {}, 'rope': {}}");
    put_json("stories/tale/building_types.json", "{'box': {}}");
    put_json("stories/tale/systems/far.json", "{}");
    put_json("stories/tale/systems/default.json",
             "{'links': ['far'], 'on_enter': 'set_flag:a', 'station': {'x': 0.2, 'interiors': "
             "{'default': 'hall.json'}}}");
    put_json("stories/tale/hall.json",
             "{'rooms': [{'label': 'Hall', 'rect': [0, 0, 300, 300]}],"
             " 'structures': [{'building_type': 'box', 'x': 9, 'y': 9}, {'building_type': 'box', "
             "'x': 50, 'y': 9}],"
             " 'npcs': [{'name': 'Ada', 'x': 99, 'y': 99, 'dialogue_tree': {'nodes': {'start': {"
             "   'text': [{'requires': 'flag:b', 'text': 'Again.'}, 'Hello.'],"
             "   'options': [{'label': 'Give', 'actions': 'set_flag:b'}, 'Not now.']}}}},"
             "  {'name': 'Bo', 'x': 200, 'y': 99, 'shop': {'type': 'items', 'stock': ['lamp', "
             "'rope']}}]}");
}

static void addon(const char *id, const char *file, const char *json) {
    put_json(text_format(&arena, "stories/%s/story.json", id), "{'extends': 'tale'}");
    put_json(text_format(&arena, "stories/%s/%s", id, file), json);
}

// Each letter is an add-on's id.
static Story *open_with(const char *ids) {
    StoryRequest request = {at("stories/tale")};
    for (const char *id = ids; *id; id++)
        *LIST_PUSH(&arena, request.addons) =
            (AddOn){.folder = at(text_format(&arena, "stories/%c", *id))};
    diagnostics_free(&diagnostics);
    return story_open(&library, request, &diagnostics);
}

static const Interior *hall_with(const char *ids) {
    game_free(&game);
    game.story = open_with(ids);
    if (!game.story) fail_msg("%s", report());
    return site_dock(story_system(game.story, "default")->sites.items);
}

static const char *replies_of(const Interior *hall) {
    Texts labels = {0};
    EACH (const Option, reply, hall->people.items[0].dialogue.nodes.items[0].options)
        *LIST_PUSH(&arena, labels) = reply->label;
    return text_join(&arena, labels, "|");
}

static void change_start(const char *id, const char *node) {
    addon(id, "hall.json",
          text_format(&arena,
                      "{'npcs': [{'name': 'Ada', 'dialogue_tree': {'nodes': {'start': %s}}}]}",
                      node));
}

TEST(replies_are_added_changed_moved_and_removed) {
    static const char *const cases[][2] = {
        {"['More']", "Give|Not now.|More"},
        {"['Not now.']", "Give|Not now."},
        {"[{'label': 'A', 'before': '*'}, {'label': 'B', 'before': '*'}]", "A|B|Give|Not now."},
        {"[{'label': 'A', 'before': 'not_now'}]", "Give|A|Not now."},
        {"[{'id': 'set_flag:b', 'label': 'Take'}]", "Take|Not now."},
        {"[{'match': 'Not now.', 'label': 'No.'}]", "Give|No."},
        {"[{'id': 'not_now', 'before': '*'}]", "Not now.|Give"},
        {"[{'match': {'label': 'Give'}, 'remove': true}]", "Not now."},
    };
    write_tale();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        change_start("a", text_format(&arena, "{'options': %s}", cases[i][0]));
        assert_string_equal(replies_of(hall_with("a")), cases[i][1]);
        assert_string_equal(report(), "");
    }
    change_start("a", "{'=options': ['Only']}");
    assert_string_equal(replies_of(hall_with("a")), "Only");
}

TEST(words_are_replaced_unless_a_line_is_named) {
    write_tale();
    change_start("a", "{'text': ['New.']}");
    assert_int_equal(hall_with("a")->people.items[0].dialogue.nodes.items[0].line_count, 1);
    change_start("a", "{'text': [{'match': 'Hello.', 'text': 'Hi.'}]}");
    const Speech *speech = hall_with("a")->people.items[0].dialogue.nodes.items[0].speeches.items;
    assert_string_equal(speech->lines.items[0].text, "Again.");
    assert_string_equal(speech->lines.items[1].text, "Hi.");
}

TEST(systems_lanes_rooms_props_stock_and_catalogues_change_by_id) {
    write_tale();
    addon("a", "systems/far.json", "{'remove': true}");
    addon("a", "systems/near.json", "{'links': ['default']}");
    addon("a", "items.json", "{'rope': null, 'oil': {}, 'lamp': {'name': 'Lantern'}}");
    addon("a", "systems/default.json",
          "{'links': [{'id': 'far', 'remove': true}], 'on_enter': 'set_flag:c', 'station': {'y': "
          "0.1, 'interiors': {'default': {"
          " 'rooms': [{'id': 'hall', 'rect': [0, 0, 400, 300]}],"
          " 'structures': [{'match': {'x': 50}, 'y': 70}],"
          " 'npcs': [{'name': 'Bo', 'shop': {'stock': ['oil', {'id': 'rope', 'remove': "
          "true}]}}]}}}}");
    const Interior *hall = hall_with("a");
    const System *home = story_system(game.story, "default");
    assert_string_equal(report(), "");
    assert_null(story_system(game.story, "far"));
    assert_string_equal(text_join(&arena, home->links, " "), "near");
    assert_int_equal(home->on_enter.count, 2);
    assert_true(vec_distance(home->sites.items[0].body.at, vec(480, 180)) < 1e-9);
    assert_true(hall->rooms.count == 1 && polygon_bounds(hall->rooms.items[0].polygon).w == 400);
    assert_true(hall->structures.items[0].at.y == 9 && hall->structures.items[1].at.y == 70);
    const Shop *shop = &hall->people.items[1].shop;
    assert_true(shop->stock.count == 2 && text_equal(shop->stock.items[1].id, "oil"));
    assert_string_equal(story_ware_name(game.story, NAME_ITEM, "lamp"), "Lantern");
    assert_string_equal(game.story->name, "Tale");
}

TEST(mistakes_are_reported_in_the_addons_own_files) {
    write_tale();
    addon("a", "hall.json",
          "{'structures': [{'match': {'x': 1}, 'y': 2}], 'npcs': [{'name': 'Bo', 'shop': {'stock': "
          "['lamb']}}]}");
    assert_null(open_with("a"));
    const char *found = report();
    assert_contains(found, "a/hall.json:1:17: warning: the story has nothing here to match");
    assert_contains(found, "a/hall.json:1:90: error");
    put_json("stories/a/story.json", "{'extends': 'gone'}");
    assert_contains(run("check a --home .").err, "needs the story \"gone\"");
    assert_null(open_with("a"));
    assert_contains(report(), "not an add-on for \"tale\"");
}

TEST(an_addon_has_its_own_files_and_cannot_leave_its_folder) {
    write_tale();
    addon("a", "systems/far.json", "{'moon': {'interiors': {'default': 'port.json'}}}");
    addon("a", "port.json", "{'label': 'A'}");
    addon("b", "systems/far.json", "{'station': {'interiors': {'default': 'port.json'}}}");
    addon("b", "port.json", "{'label': 'B'}");
    hall_with("ab");
    assert_string_equal(report(), "");
    assert_string_equal(site_dock(system_site(story_system(game.story, "far"), "moon"))->label,
                        "A");
    assert_null(file_copy(TESTS "/cover.png", at("stories/a/ship.png")));
    addon("a", "ship_types.json",
          "{'tub': {'sprite': 'ship.png'}, 'yacht': {'sprite': '../b/port.json'}}");
    hall_with("a");
    assert_string_equal(story_ship_type(game.story, "tub")->sprite, at("stories/a/ship.png"));
    assert_contains(report(), "leads outside");
}

TEST(the_later_wins_and_check_names_both) {
    write_tale();
    addon("a", "ship_types.json", "{'tub': {'cost': 1, 'name': 'Tub'}}");
    addon("b", "ship_types.json", "{'tub': {'cost': 2, 'name': 'Tub', 'berths': 3}}");
    change_start("a", "{'options': ['A']}");
    change_start("b", "{'options': ['B']}");
    assert_string_equal(replies_of(hall_with("ba")), "Give|Not now.|B|A");
    assert_int_equal(story_ship_type(game.story, "tub")->ware.price, 1);
    assert_int_equal(diagnostics.warnings, 1);
    const Run ran = run("check a b --strict --home .");
    assert_int_equal(ran.status, 1);
    assert_string_equal(ran.out, "a: ok\nb: ok\na + b: 0 errors, 1 warning\n");
    assert_contains(ran.err, "the add-ons \"a\" and \"b\" both change \"cost\"");
    addon("a", "ship_types.json", "{'yacht': null}");
    addon("b", "ship_types.json", "{'yacht': {'cost': 2}}");
    hall_with("ab");
    assert_contains(report(), "both change \"yacht\"");
    assert_null(story_ship_type(game.story, "yacht"));
}

TEST(solve_finds_an_ending_that_an_addon_shuts_off) {
    assert_fine(run("new tale --home ."));
    addon("a", "interiors/office.json",
          "{'npcs': [{'name': 'Odile Fenn', 'dialogue_tree': {'nodes': {'waiting': {'options': "
          "[{'label': 'Have it back.', 'actions': 'take_item:parcel'}]}}}}]}");
    addon("a", "interiors/lamp_room.json",
          "{'npcs': [{'name': 'Bram Tolliver', 'requires': '!flag:sulking'}]}");
    addon("a", "dispatches.json",
          "{'sulk': {'requires': 'flag:knows_of_radiator', 'actions': 'set_flag:sulking'}}");
    assert_contains(run("solve tale --addon a --home .").out, "dead end: no ending");
}

static void carry_to(const char *ids) {
    Game next = {open_with(ids)};
    next.world = game_carry_over(game.world, next.story, "save", &diagnostics);
    game_free(&game);
    game = next;
    assert_non_null(game.world);
}

static void write_quest(void) {
    write_tale();
    addon("a", "items.json", "{'key': {}}");
    addon("a", "ship_types.json", "{'barge': {'cargo_capacity': 9, 'berths': 2}}");
    addon("a", "commodities.json", "{'salt': {'base_price': 10}}");
    addon("a", "markets.json", "{'pan': {'makes': {'salt': 1}}}");
    addon("a", "factions.json", "{'guild': {}}");
    addon("a", "passengers.json", "{'cy': {}}");
    addon("a", "dispatches.json",
          "{'note': {'requires': 'flag:x', 'sender': 'Cy', 'body': 'Hi.'}}");
    addon("a", "missions.json",
          "{'quest': {'stages': [{'text': 'One', 'complete_when': 'flag:x'}, {'text': 'Two', "
          "'complete_when': 'flag:y'}]}}");
    addon("a", "systems/near.json",
          "{'links': ['default'], 'station': {'market': 'pan', 'interiors': {'default': {}}}}");
}

TEST(turning_an_addon_off_and_on_again_keeps_a_saves_state) {
    static const char *const actions[] = {"give_item:key",
                                          "salvage_ship:barge",
                                          "give_ship:barge",
                                          "loot_cargo:salt:2",
                                          "adjust_rep:guild:7",
                                          "board_passenger:cy",
                                          "start_mission:quest",
                                          "set_flag:x",
                                          "set_flag:y",
                                          "pass_days:3",
                                          "move_pilot:near/station",
                                          "move_pilot:default/station"};
    write_quest();
    for (uint64_t seed = 1; seed <= 30; seed++) {
        Random random = {seed};
        hall_with("a");
        game.world = world_new(game.story, "Robin", seed);
        world_begin(game.world, game.story->start_at);
        for (int i = 0; i < 8; i++) {
            command_run_text(game.world, actions[random_below(&random, COUNT_OF(actions))],
                             (Where){"test"}, &diagnostics);
            pass_steps(200);
        }
        const SaveCapture before = save_capture(&arena, game.world);
        const Json *kept = json_parse(
            &arena,
            (FileBytes){text_copy(&arena, json_print(&arena, before.world, JSON_ONE_LINE)),
                        strlen(json_print(&arena, before.world, JSON_ONE_LINE))},
            "kept", &diagnostics);
        carry_to("");
        carry_to("a");
        const Json *now = save_capture(&arena, game.world).world;
        // Where they stood in a port that went away is lost, and a message is not announced twice.
        JSON_EACH (part, kept)
            if (!strstr("port flight inbox random next_serial", part->key) &&
                !json_equal(part, json_get(now, part->key)))
                fail_msg("seed %d changed %s:\n%s\n%s", (int)seed, part->key,
                         json_print(&arena, part, JSON_ONE_LINE),
                         json_print(&arena, json_get(now, part->key), JSON_ONE_LINE));
        assert_true(json_equal(json_get(json_get(kept, "inbox"), "log"),
                               json_get(json_get(now, "inbox"), "log")));
    }
}

TEST(a_save_outlives_an_addon_that_is_gone_or_broken) {
    write_quest();
    assert_fine(play("--story a --do give_item:key --do start_mission:quest", "press F5"));
    assert_int_equal(rename(at("stories/a"), at("away")), 0);
    const char *load = "--load 'Quick save - Pilot'";
    assert_fine(play(load, "expect text has \"is not installed\"\nexpect addons == []\npress F5"));
    assert_int_equal(rename(at("away"), at("stories/a")), 0);
    const char *items = get("stories/a/items.json");
    put("stories/a/items.json", "{");
    assert_fine(play(load, "expect text has \"cannot be loaded\"\npress F5"));
    put("stories/a/items.json", items);
    assert_fine(
        play(load, "expect addons == [\"a\"]\nexpect items.key == 1\nexpect missions.quest == 0"));
}

TEST(a_save_keeps_its_addons_wherever_they_are_and_however_it_is_loaded) {
    write_quest();
    addon("b", "items.json", "{}");
    assert_int_equal(rename(at("stories/b"), at("b")), 0);
    assert_fine(play("--story a --addon ./b", "press F5"));
    put("b/items.json", "{");
    assert_fine(play("--load 'Quick save - Pilot'", "press F5"));
    put("b/items.json", "{}");
    assert_fine(play("--load 'Quick save - Pilot' --story a", "expect addons == [\"a\", \"b\"]"));
}

TEST(a_name_that_finds_someone_does_not_rename_them) {
    write_tale();
    addon("a", "hall.json", "{'npcs': [{'id': 'Ada', 'name': 'Adela'}]}");
    change_start("b", "{'options': ['B']}");
    assert_string_equal(hall_with("ab")->people.items[0].name, "Adela");
    assert_string_equal(report(), "");
}

TEST(likely_slips_are_named) {
    write_tale();
    addon("a", "hal.json", "{}");
    addon("a", "hall.json", "{'npcs': [{'name': 'Adda'}, {'name': 'Bo', 'remove': 'true'}]}");
    assert_null(open_with("a"));
    const char *found = report();
    assert_contains(found, "no site names it; did you mean \"hall.json\"?");
    assert_contains(found, "did you mean to change \"Ada\"?");
    assert_contains(found, "\"remove\" must be true or false");
}

TEST(what_one_removes_another_can_put_back) {
    write_tale();
    addon("a", "systems/default.json", "{'links': [{'id': 'far', 'remove': true}]}");
    addon("b", "systems/default.json", "{'links': ['far']}");
    hall_with("ab");
    assert_int_equal(story_system(game.story, "far")->links.count, 1);
    assert_contains(report(), "both change");
}

TEST(players_turn_them_on_and_off_and_the_save_keeps_that) {
    write_quest();
    addon("b", "items.json", "{'key': {'name': 'Latchkey'}}");
    assert_fine(play(
        "",
        "click @new_game\nclick @story/tale\nclick @addons\nclick @addon/a\npress Return\nclick "
        "@addon/b\npress Return\n"
        "click @addon/a\nclick @later\nexpect flaws == []\nclick @back\ntype Robin\npress Return\n"
        "expect addons == [\"b\", \"a\"]\ndo move_pilot:near/station\nwait 2\n"
        "press Escape\npress a\nclick @addon/a\npress Return\npress Escape\n"
        "expect system == default\nexpect text has \"in case it returns\""));
    assert_fine(play("", "click @continue\nexpect addons == [\"b\"]\npress Escape\npress a\nclick "
                         "@addon/a\npress Return\npress Escape\nexpect system == near"));
}

TEST(watching_follows_an_addon) {
    write_quest();
    addon("a", "hall.json", "{'rooms': [{'id': 'hall', 'label': 'Before'}]}");
    put("watch.sh",
        "{ echo 'expect text has Before'; echo 'screenshot seen.png';"
        "until [ -e seen.png ]; do sleep 0.05; done; sed -i s/Before/After/ stories/a/hall.json;"
        "echo 'until text has After'; } | '" PROGRAM
        "' --headless --home . --story a --watch --script -");
    assert_int_equal(system(text_format(&arena, "cd '%s' && timeout 60 sh watch.sh", folder)), 0);
}

RUN(CASE(replies_are_added_changed_moved_and_removed),
    CASE(words_are_replaced_unless_a_line_is_named),
    CASE(systems_lanes_rooms_props_stock_and_catalogues_change_by_id),
    CASE(mistakes_are_reported_in_the_addons_own_files),
    CASE(an_addon_has_its_own_files_and_cannot_leave_its_folder),
    CASE(the_later_wins_and_check_names_both), CASE(solve_finds_an_ending_that_an_addon_shuts_off),
    CASE(turning_an_addon_off_and_on_again_keeps_a_saves_state),
    CASE(a_save_outlives_an_addon_that_is_gone_or_broken),
    CASE(players_turn_them_on_and_off_and_the_save_keeps_that),
    CASE(a_save_keeps_its_addons_wherever_they_are_and_however_it_is_loaded),
    CASE(what_one_removes_another_can_put_back),
    CASE(a_name_that_finds_someone_does_not_rename_them), CASE(likely_slips_are_named),
    CASE(watching_follows_an_addon))
