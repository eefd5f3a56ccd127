#include <sys/resource.h>

#include "fixture.h"
#include "world/new_game.h"
#include "world/state/flags.h"
#include "world/state/progress.h"
#include "world/state/standing.h"

#define GROUND "stories/proving-ground/"

static const char *save_as(const char *name) {
    const char *path = slot_new_path(&arena, at("saves"), name);
    assert_null(save_to(path, name));
    return path;
}

TEST(any_name_is_saved_under_itself_inside_the_folder) {
    static const char *const names[] = {"a/b", "../x", "%s%n", "Zoë 星", "星",
                                        "Ace", "ace",  ".",    "a-b"};
    World *world = begin("tin-errand");
    for (int i = 0; i < COUNT_OF(names); i++) {
        world->pilot = names[i];
        assert_true(path_is_inside(at("saves"), save_as(names[i])));
    }
    const SaveSlots slots = saves();
    assert_int_equal(slots.count, COUNT_OF(names));
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_string_equal(slots.items[slots.count - 1 - i].label.name, names[i]); // newest first
        Game loaded = game_load(slots.items[slots.count - 1 - i].path, &library, (StoryRequest){0},
                                &diagnostics);
        assert_string_equal(loaded.world->pilot, names[i]);
        game_free(&loaded);
    }
}

TEST(bad_saves_say_what_is_wrong_and_are_left_alone) {
    begin("tin-errand");
    save_as("good");
    const char *good = get("saves/good.json");
    put("saves/empty.json", "");
    put("saves/half.json", text_slice(&arena, good, good + strlen(good) / 2));
    put("saves/folder.json/inner", "");
    put("saves/other.json", "[1]");
    put("saves/newer.json", good);
    edit("saves/newer.json", "'format':\t2", "'format':\t99");
    put("saves/negative.json", good);
    edit("saves/negative.json", "'credits':\t100", "'credits':\t-1");
    static const char *const problems[] = {"the file is empty", "it is a folder",
                                           "ends too soon",     "\"credits\" must be from 0",
                                           "newer version",     "not a Farhaul save"};
    const SaveSlots slots = saves();
    assert_int_equal(slots.count, 7);
    assert_null(slots.items[0].problem);
    for (int i = 0; i < COUNT_OF(problems); i++)
        assert_contains(slots.items[i + 1].problem, problems[i]);
    assert_string_equal(path_name(save_as("empty")), "empty-2.json");
    assert_string_equal(get("saves/empty.json"), "");
}

TEST(a_full_disk_leaves_the_old_save_untouched) {
    begin("tin-errand");
    const char *path = save_as("mine"), *before = get("saves/mine.json");
    act("earn_credits:5");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){200, usual.rlim_max});
    const char *cause = save_to(path, "mine");
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_non_null(cause);
    assert_string_equal(get("saves/mine.json"), before);
    assert_null(file_remove(path));
    assert_int_equal(remove(at("saves")), 0); // so no draft was left behind
}

TEST(a_save_holds_no_content_so_an_edit_shows_up_in_it) {
    begin("proving-ground");
    meet("Clerk");
    must((Command){COMMAND_END_TALK});
    edit(GROUND "modules/kit/ship_types.json", "'cargo_capacity': 10", "'cargo_capacity': 77");
    edit(GROUND "missions.json", "{ 'text': 'Talk to",
         "{ 'text': 'New.', 'complete_flag': 'never' }, { 'text': 'Talk to");
    const World *world = reload();
    assert_null(strstr(get("saves/reload.json"), "Read the log"));
    assert_int_equal(ship_stats(game.story, holdings_ship(&world->holdings)).cargo_capacity, 77);
    assert_string_equal(
        mission_stage(story_mission(game.story, "lesson"), mission_followed(world))->text,
        "Read the log.");
}

TEST(what_the_story_loses_is_named_and_kept_for_its_return) {
    static const char *const files[] = {GROUND "story.json",
                                        GROUND "missions.json",
                                        GROUND "systems/far.json",
                                        GROUND "dispatches.json",
                                        GROUND "modules/kit/ship_outfits.json",
                                        GROUND "interiors/hall.json"};
    World *world = begin("proving-ground");
    meet("Fitter");
    must((Command){COMMAND_FIT, "pod", "left"});
    act("loot_cargo:salt:15");
    act("start_mission:rush");
    world_begin(world, (Address){"far", "depot"});
    const char *whole[COUNT_OF(files)];
    for (int i = 0; i < COUNT_OF(files); i++) whole[i] = get(files[i]);
    edit(files[0], "'outfits': ['pod'],", "");
    edit(files[1], "'rush'", "'dash'");
    edit(files[2], "'depot'", "'yard'");
    put(files[3], "{}");
    edit(files[4], "'pod'", "'box'");
    edit(files[5], "'pod'", "'box'");

    world = reload();
    const char *warnings = report();
    assert_contains(warnings, "warning: the story no longer has the outfit \"pod\"");
    assert_contains(warnings, "the mission \"rush\"");
    assert_contains(warnings, "the site \"depot\"");
    assert_int_equal(world_situation(world), SITUATION_FLYING);
    pass_steps(100);

    for (int i = 0; i < COUNT_OF(files); i++) put(files[i], whole[i]);
    world = reload();
    assert_string_equal(report(), "");
    assert_string_equal(world->place.site, "depot");
    assert_true(mission_is(world, "rush", MISSION_ACTIVE));
    assert_int_equal(ship_stats(game.story, holdings_ship(&world->holdings)).cargo_capacity, 15);
    assert_int_equal(convoy_load(&world->holdings), 15);
}

static void reverse_keys(Json *json) {
    Json *reversed = NULL;
    for (Json *child = json->first, *next = NULL; child; child = next) {
        next = child->next;
        reverse_keys(child);
        if (json->kind != JSON_OBJECT) continue;
        child->next = reversed;
        json->first = reversed = child;
    }
}

TEST(a_save_whose_keys_were_reordered_is_the_same_game) {
    shelve("proving-ground");
    game = game_load(TESTS "/saves/format-1.json", &library, (StoryRequest){0}, &diagnostics);
    Json *save = json_load(&arena, TESTS "/saves/format-1.json", &diagnostics);
    reverse_keys(save);
    put("reordered.json", json_print(&arena, save, JSON_ONE_LINE));
    Game reordered = game_load(at("reordered.json"), &library, (StoryRequest){0}, &diagnostics);
    assert_true(save_hash(reordered.world) == save_hash(game.world));
    game_free(&reordered);
}

TEST(loading_fires_nothing) {
    World *world = begin("proving-ground");
    world_begin(world, (Address){"home", "station", "vault"});
    act("set_flag:burst");
    world = reload();
    assert_int_equal(world->events.count, 0);
    pass_steps(10);
    assert_int_equal(tally_get(world->plot.counts, "visits"), 1);
    assert_int_equal(world->inbox.log.count + world->inbox.queue.count, 2);
}

// Written by the game, and never to be edited: it stands for the saves that players have.
TEST(a_save_of_format_1_opens_whole) {
    shelve("proving-ground");
    game = game_load(TESTS "/saves/format-1.json", &library, (StoryRequest){0}, &diagnostics);
    assert_string_equal(report(), "");
    const World *world = game.world;
    const Ship *ship = holdings_ship(&world->holdings);
    assert_string_equal(world->pilot, "Zoë");
    assert_int_equal(world->holdings.credits, 5850);
    assert_int_equal(holdings_debt(&world->holdings), 1000);
    assert_string_equal(ship_fitted(ship, "left"), "pod");
    assert_int_equal(lots_find(ship->hold, "ore").cost, 150);
    assert_string_equal(mission_followed(world)->stage, "go");
    assert_int_equal(standing_with(world, "guild"), 11);
    assert_int_equal(world->inbox.log.count + world->inbox.queue.count, 3);
    assert_true(world->flight.autopilot && flag_is_set(world, "burst"));
    pass_steps(600);
    assert_string_equal(world->flight.descending_to, "moon");
}

TEST(a_traders_save_of_format_1_opens_whole) {
    shelve("bazaar");
    game = game_load(TESTS "/saves/format-1-trade.json", &library, (StoryRequest){0}, &diagnostics);
    assert_string_equal(report(), "");
    const World *world = game.world;
    assert_int_equal(holdings_debt(&world->holdings), 1032);
    assert_int_equal(world->holdings.jobs.count, 1);
    assert_true(texts_has(world->holdings.passengers, "aunts"));
    assert_string_equal(world->commerce.bulletins.items[0].id, "siege");
    assert_int_equal(world->commerce.markets.count, 3);
    assert_int_equal(world->commerce.remembered_ports.items[0].quotes.count, 4);
    assert_int_equal(world->career.worth_history.count, 3);
    must((Command){COMMAND_UNDO});
    assert_int_equal(convoy_lot(&world->holdings, "ore").count, 1);
}

RUN(CASE(a_traders_save_of_format_1_opens_whole),
    CASE(any_name_is_saved_under_itself_inside_the_folder),
    CASE(bad_saves_say_what_is_wrong_and_are_left_alone),
    CASE(a_full_disk_leaves_the_old_save_untouched),
    CASE(a_save_holds_no_content_so_an_edit_shows_up_in_it),
    CASE(what_the_story_loses_is_named_and_kept_for_its_return),
    CASE(a_save_whose_keys_were_reordered_is_the_same_game), CASE(loading_fires_nothing),
    CASE(a_save_of_format_1_opens_whole))
