#include <unistd.h>

#include "fixture.h"
#include "world/new_game.h"

#define TIN "stories/tin-errand/"

TEST(the_test_stories_draw_no_warning) {
    shelve("tin-errand");
    shelve("proving-ground");
    assert_string_equal(load("tin-errand"), "");
    assert_string_equal(load("proving-ground"), "");
}

// Each is a file, an edit to it, and the one diagnostic that must come of that.
TEST(each_mistake_is_reported_once_at_its_place) {
    static const char *const cases[][4] = {
        {"systems/tin.json", "'next': 'again'", "'next': 'agian'",
         "tin.json:35:85: error: this conversation has no node \"agian\"; did you mean \"again\"?"},
        {"systems/tin.json", "'node': 'again'", "'node': 'later'",
         "tin.json:30:68: error: this conversation has no node \"later\""},
        {"systems/tin.json", "'take_loan'", "'take_laon'",
         "tin.json:35:64: error: unknown action \"take_laon\"; did you mean \"take_loan\"?"},
        {"systems/tin.json", "spend_credits:1000000", "earn_credits:1e30",
         "tin.json:36:59: error: in \"earn_credits:1e30\", \"1e30\" must be a whole number from 0 "
         "to 1000000000000000"},
        {"systems/tin.json", "spend_credits:1000000", "spend_credits",
         "must have the form spend_credits:N"},
        {"systems/tin.json", "spend_credits:1000000", "open_shop",
         "error: open_shop needs a speaker who has a \"shop\""},
        {"systems/tin.json", "give_item:parcel", "give_item:Parcel",
         "error: unknown item \"Parcel\"; did you mean \"parcel\"?"},
        {"systems/tin.json", "adjust_rep:quay:20", "adjust_rep:nobody:20",
         "error: unknown faction \"nobody\"; add it to factions.json"},
        {"systems/tin.json", "light_beacon:ember", "light_beacon:amber",
         "error: unknown system \"amber\"; did you mean \"ember\"?"},
        {"systems/tin.json", "['skiff', 'barge']", "['skiff', 'barg']",
         "error: unknown ship type \"barg\""},
        {"systems/tin.json", "['greenhouse']", "['greenhose']",
         "error: this site has no interior \"greenhose\"; did you mean \"greenhouse\"?"},
        {"systems/tin.json", "['station']", "['staton']",
         "error: this system has no site \"staton\""},
        {"systems/tin.json", "'pilot': 'brann'", "'pilot': 'bran'",
         "error: unknown pilot \"bran\""},
        {"systems/tin.json", "'type': 'ships'", "'type': 'ship'",
         "error: unknown type \"ship\"; did you mean \"ships\"?"},
        {"systems/tin.json", "[0, 200, 240, 200]", "[0, 200, 240]",
         "tin.json:16:38: error: \"rect\" must be [x, y, width, height]"},
        {"systems/tin.json", "'name': 'Pell', ", "", "error: a person needs \"name\""},
        {"systems/tin.json", "'x': -2,", "'x': -90,",
         "warning: this portal is 90 units off the floor"},
        {"systems/tin.json", "'label': 'Quay'", "'lable': 'Quay'",
         "tin.json:14:9: warning: unknown key \"lable\" in an interior; did you mean \"label\"?"},
        {"systems/tin.json", "'label': 'Quay'", "'culture': 'tin'",
         "warning: unknown culture \"tin\""},
        {"systems/ember.json", "end_story:kept", "end_story:keep",
         "error: unknown ending \"keep\""},
        {"systems/ember.json", "'locked': true", "'locked': 'yes'",
         "ember.json:4:13: error: \"locked\" must be true or false, not \"yes\""},
        {"systems/ember.json", "'locked': true,", "'locked': true,,", "ember.json:4:18: error"},
        {"ship_types.json", "'cost': 1500", "'cost': '1500'",
         "ship_types.json:6:13: error: \"cost\" must be a number, not \"1500\""},
        {"ship_types.json", "'cost': 1500", "'cost': 1e999", "must be from 0 to 1000000000000000"},
        {"ship_types.json", "'cost': 1500", "'cost': 15.5", "must be a whole number"},
        {"ship_types.json", "'cost': 1500,", "'cost': 1500",
         "ship_types.json:7:5: error: a comma or colon is missing"},
        {"ship_types.json", "[196, 204, 214]", "'#12345'", "must be [r, g, b] from 0 to 255"},
        {"items.json", "'base_price': 0", "'icon_shape': 'create'",
         "warning: unknown icon_shape \"create\"; did you mean \"crate\"?"},
        {"missions.json", ", 'complete_flag': 'took_loan'", "",
         "error: a stage needs \"complete_flag\" or \"complete_when\""},
        {"missions.json", "'took_loan'", "'took_loan', 'where': 'tin/station/default/Ida'",
         "error: there is no person \"Ida\" there"},
        {"dispatches.json", "'requires_flag': 'boarded_ship'", "'requires': ['flags:x']",
         "error: unknown condition \"flags\"; did you mean \"flag\"?"},
        {"story.json", "'errand'", "'erand'", "story.json:5:23: error: unknown mission \"erand\""},
        {"story.json", "'starting_system': 'tin',", "",
         "error: story.json needs \"starting_system\""},
        {"story.json", "'location': 'station'", "'location': 'space'",
         "error: a start in space needs a \"ship\""},
        {"story.json", "'amount': 2000, ", "", "tin.json:35:64: error: take_loan needs an amount"},
        {"story.json", "'name':", "'modules': ['nope'], 'name':",
         "story.json:2:15: warning: there is no module \"nope\""},
        {"story.json",
         "'name':", "'modules': ['../x'], 'name':", "error: a module is named by its folder alone"},
    };
    shelve("tin-errand");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *path = text_format(&arena, TIN "%s", cases[i][0]), *good = get(path);
        edit(path, cases[i][1], cases[i][2]);
        const char *found = load("tin-errand");
        assert_contains(found, cases[i][3]);
        if (strchr(found, '\n')) fail_msg("more than one diagnostic:\n%s", found);
        assert_int_equal(game.story != NULL, strstr(found, "warning:") != NULL);
        put(path, good);
    }
}

TEST(one_run_finds_mistakes_in_several_files) {
    shelve("tin-errand");
    edit(TIN "items.json", "0", "-1");
    edit(TIN "pilots.json", "'faction': 'quay'", "'faction': 'key'");
    const char *found = load("tin-errand");
    assert_contains(found, "items.json:2:");
    assert_contains(found, "pilots.json:5:");
}

// Swaps every value of every file for each wrong kind of value. The sanitizers do the rest.
static void try_wrong_kinds(const char *path, Json *root, Json *value) {
    static int turn;
    const Json wrong[] = {{JSON_NULL},
                          {JSON_NUMBER, .number = -1e300},
                          {JSON_TEXT, .text = ""},
                          {JSON_ARRAY},
                          {JSON_OBJECT},
                          {JSON_BOOL}};
    const Json good = *value;
    *value = wrong[turn++ % COUNT_OF(wrong)];
    value->key = good.key;
    value->next = good.next;
    put(path, json_print(&arena, root, JSON_INDENTED));
    const char *found = load("proving-ground");
    assert_int_equal(game.story == NULL, strstr(found, ": error: ") != NULL);
    if (game.story) {
        game.world = world_new(game.story, "Tess", 1);
        world_begin(game.world, game.story->start_at);
        pass_steps(2);
    }
    *value = good;
    for (Json *child = value->first; child; child = child->next) try_wrong_kinds(path, root, child);
}

TEST(no_wrong_value_crashes_the_loader_or_the_game) {
    static const char *const files[] = {"story.json",
                                        "missions.json",
                                        "pilots.json",
                                        "endings.json",
                                        "systems/home.json",
                                        "interiors/hall.json",
                                        "modules/kit/ship_types.json"};
    shelve("proving-ground");
    for (int i = 0; i < COUNT_OF(files); i++) {
        const char *path = text_format(&arena, "stories/proving-ground/%s", files[i]),
                   *good = get(path);
        Json *root = json_load(&arena, at(path), &diagnostics);
        try_wrong_kinds(path, root, root);
        put(path, good);
    }
}

static void put_smallest(const char *manifest) {
    put_json("stories/s/story.json", manifest);
    put_json("stories/s/systems/only.json", "{'station': {'interiors': {'hall': {}}}}");
}

TEST(the_smallest_story_gets_every_default) {
    put_smallest("{}");
    const World *world = begin("s");
    assert_string_equal(world->place.interior, "hall");
    assert_true(world->site->landing_distance == 3.5 * world->site->body.size);
    assert_true(world->port.floor.bounds.w == 1600 && world->port.floor.bounds.h == 1200);
    assert_true(game.story->walking_speed == 2 && game.story->jump.travel_frames == 150);
}

TEST(the_story_wins_and_then_modules_in_order_depth_first) {
    put_smallest("{'modules': ['a', 'b'], 'start': {'credits': 1}}");
    put_json("stories/s/items.json", "{'x': {'name': 'story'}}");
    put_json("modules/a/module.json", "{'modules': ['deep']}");
    put_json("modules/a/items.json", "{'x': {'name': 'a', 'description': 'a'}}");
    put_json("modules/deep/items.json", "{'x': {'description': 'deep', 'base_price': 3}}");
    put_json("modules/b/module.json", "{'modules': ['deep']}");
    put_json("modules/b/items.json", "{'x': {'base_price': 4}, 'y': {}}");
    put_json("modules/b/story.json",
             "{'walking_speed': 5, 'start': {'credits': 2, 'items': {'y': 1}}}");
    const World *world = begin("s");
    const Ware *ware = story_ware(game.story, NAME_ITEM, "x");
    assert_string_equal(ware->name, "story");
    assert_string_equal(ware->description, "a");
    assert_int_equal(ware->price, 3);
    assert_true(game.story->walking_speed == 5);
    assert_int_equal(world->holdings.credits, 1);
    assert_int_equal(tally_get(world->holdings.items, "y"), 1);
    put_json("modules/a/systems/extra.json", "{}");
    assert_contains(load("s"), "has a systems/ folder, which is not read");
    assert_int_equal(game.story->systems.count, 1);
}

TEST(a_cycle_of_modules_is_an_error) {
    put_smallest("{'modules': ['a']}");
    put_json("modules/a/module.json", "{'modules': ['b']}");
    put_json("modules/b/module.json", "{'modules': ['a']}");
    assert_contains(load("s"), "modules/b/module.json:1:14: error: a cycle of modules");
}

TEST(paths_stay_inside_the_story) {
    put_smallest("{}");
    put_json("stories/outside.json", "{}");
    assert_int_equal(symlink(at("stories/outside.json"), at("stories/s/link.json")), 0);
    const char *const paths[] = {"../outside.json", "systems/../../outside.json",
                                 at("stories/outside.json"), "link.json"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        put_json("stories/s/systems/only.json",
                 text_format(&arena, "{'station': {'interiors': {'hall': '%s'}}}", paths[i]));
        assert_contains(load("s"), "leads outside the story's folder");
    }
}

TEST(a_file_past_32_mib_is_refused) {
    put_smallest("{}");
    assert_int_equal(truncate(at("stories/s/story.json"), FILE_SIZE_LIMIT + 1), 0);
    assert_contains(load("s"), "larger than the limit of 32 MiB");
}

TEST(keys_for_what_is_not_yet_played_already_load) {
    shelve("tin-errand");
    put_json(TIN "asteroid_types.json", "{'rock': {'name': 'Rock', 'color': [9, 9, 9]}}");
    put_json(TIN "events.json",
             "{'a': {'kind': 'pirate_ambush', 'pilot': 'brann', 'ship_type': 'skiff', "
             "'spawn_distance': 600, 'timeout_seconds': 20, 'interval_seconds': 5},"
             " 'b': {'kind': 'derelict_ship', 'ship_type': 'barge', 'outcome': 'loot', 'loot': "
             "{'credits_range': [1, 9], 'items': ['parcel'], 'cargo': [{'commodity': 'tea', "
             "'qty_range': [1, 2]}]}},"
             " 'c': {'kind': 'special_asteroid', 'size_range': [20, 30], 'mine_yield': 9}}");
    edit(TIN "systems/tin.json", "'name': 'Tin',",
         "'name': 'Tin', '$schema': 'x', 'hazard': 'pirates', 'events': [{'event': 'a', "
         "'frequency': 0.2}], 'asteroid_field': {'per_chunk_range': [1, 3],"
         " 'types': [{'type': 'rock', 'weight': 2, 'size_range': [5, 9], 'speed_range': [0, 0.3], "
         "'mine_yield': 2}]},");
    edit(TIN "systems/tin.json", "'type': 'ships', 'stock': ['skiff', 'barge']",
         "'type': 'mission_board'");
    assert_string_equal(load("tin-errand"), "");
}

RUN(CASE(the_test_stories_draw_no_warning), CASE(each_mistake_is_reported_once_at_its_place),
    CASE(one_run_finds_mistakes_in_several_files),
    CASE(no_wrong_value_crashes_the_loader_or_the_game),
    CASE(the_smallest_story_gets_every_default),
    CASE(the_story_wins_and_then_modules_in_order_depth_first),
    CASE(a_cycle_of_modules_is_an_error), CASE(paths_stay_inside_the_story),
    CASE(a_file_past_32_mib_is_refused), CASE(keys_for_what_is_not_yet_played_already_load))
