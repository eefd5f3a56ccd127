// Stories as the original game wrote them: their folders, zooms, graphics and art keys.
#include <sys/stat.h>
#include <unistd.h>

#include "fixture.h"
#include "story/graphics.h"
#include "world/commands.h"
#include "world/new_game.h"
#include "world/port/departure.h"
#include "world/space/encounters.h"
#include "world/state/vessels.h"

#define TALE "stories/tale/"
#define HALL "'rooms': [{'rect': [0, 0, 500, 240]}], 'entrance': [40, 120]"

// Each is the members of an object. `more` goes in story.json.
static void put_tale(const char *more, const char *system) {
    put_json(TALE "story.json",
             text_format(&arena, "{'start': {'ship': 'tub'}%s%s}", *more ? ", " : "", more));
    put_json(TALE "ship_types.json", "{'tub': {}}");
    put_json(TALE "systems/a.json", text_format(&arena, "{%s}", system));
}

static const char *station_with(const char *interior) {
    return text_format(&arena, "'station': {'interiors': {'hall': {%s}}}", interior);
}

static const char *moon_with(const char *interior) {
    return text_format(&arena, "%s, 'moon': {'interiors': {'camp': {%s}}}", station_with(HALL),
                       interior);
}

static const Interior *interior_of(const char *site) {
    return system_site(story_system(game.story, "a"), site)->interiors.items;
}

// A hash of what the player sees at that address.
static uint64_t picture_at(const char *address) {
    const Run shown =
        play(text_format(&arena, "--story tale --at %s", address), "screenshot seen.png\n");
    assert_int_equal(shown.status, 0);
    FileBytes png = {0};
    assert_null(file_read(&arena, at("seen.png"), &png));
    return hash_bytes(0, png.bytes, png.size);
}

static void put_kit_story(void) {
    put_json("config/stories/tale/story.json", "{'modules': ['kit'], 'start': {'ship': 'skiff'}}");
    put_json("config/stories/tale/systems/a.json", "{'station': {'interiors': {'hall': {}}}}");
}

static const char *load_kit_story(const char *path) {
    game_free(&game);
    game.story = story_load(at(path), library.modules, &diagnostics);
    return report();
}

TEST(modules_are_found_beside_the_stories_folder) {
    put_kit_story();
    put_json("config/modules/kit/module.json", "{'name': 'Kit', 'version': '1'}");
    put_json("config/modules/kit/ship_types.json", "{'skiff': {'cost': 2}}");
    put_json("modules/kit/ship_types.json", "{'skiff': {'cost': 3}}");
    assert_string_equal(load_kit_story("config/stories/tale/"), "");
    assert_int_equal(story_ship_type(game.story, "skiff")->ware.price, 2);

    assert_int_equal(symlink(at("config/stories/tale"), at("shortcut")), 0);
    assert_string_equal(load_kit_story("shortcut"), "");
    assert_int_equal(story_ship_type(game.story, "skiff")->ware.price, 2);

    put_json("config/stories/tale/modules/kit/ship_types.json", "{'skiff': {'cost': 1}}");
    assert_string_equal(load_kit_story("config/stories/tale"), "");
    assert_int_equal(story_ship_type(game.story, "skiff")->ware.price, 1);
}

TEST(a_story_outside_a_stories_folder_has_no_modules_beside_it) {
    put_kit_story();
    put_json("config/modules/kit/ship_types.json", "{'skiff': {}}");
    assert_int_equal(rename(at("config/stories"), at("config/downloads")), 0);
    assert_contains(load_kit_story("config/downloads/tale"), "there is no module \"kit\"");
}

TEST(no_link_leads_out_of_the_modules_beside_a_story) {
    static const char *const links[][3] = {
        {"config/modules", "private", "there is no module"},
        {"config/modules/kit", "private/kit", "there is no module"},
        {"config/modules/kit/ship_types.json", "private/kit/ship_types.json", "leads outside"}};
    put_kit_story();
    put_json("private/kit/ship_types.json", "{'skiff': {}}");
    for (int i = 0; i < COUNT_OF(links); i++) {
        const char *link = at(links[i][0]);
        assert_null(folder_make(text_slice(&arena, link, path_name(link))));
        assert_int_equal(symlink(at(links[i][1]), link), 0);
        assert_contains(load_kit_story("config/stories/tale"), links[i][2]);
        assert_null(game.story);
        assert_int_equal(unlink(link), 0);
    }
}

TEST(watching_a_story_covers_the_modules_beside_it) {
    put_kit_story();
    put_json("config/modules/kit/ship_types.json", "{'skiff': {'max_thrust': 0.25}}");
    assert_int_equal(mkfifo(at("out"), 0600), 0);
    FILE *script = popen(
        text_format(&arena,
                    "cd '%s' && '" PROGRAM
                    "' --headless --home . --watch --story config/stories/tale --script - >out",
                    folder),
        "w");
    FILE *answers = fopen(at("out"), "r");
    assert_true(script && answers);
    char answer[80] = "";
    fputs("wait 2\ndump ship.max_thrust\n", script);
    fflush(script);
    assert_contains(fgets(answer, sizeof answer, answers), "0.25");

    edit("config/modules/kit/ship_types.json", "0.25", "0.375");
    fputs("wait 60\nexpect ship.max_thrust == 0.375\n", script);
    assert_int_equal(pclose(script), 0);
    fclose(answers);
}

static void assert_zoom(ZoomRange range, double min, double usual, double max) {
    assert_float_equal(range.min, min, 0.01);
    assert_float_equal(range.usual, usual, 0.01);
    assert_float_equal(range.max, max, 0.01);
}

static const Story *zoomed(const char *keys) {
    put_tale(keys, station_with(HALL));
    assert_string_equal(load("tale"), "");
    return game.story;
}

TEST(a_zoom_of_14_on_foot_is_an_ordinary_view_with_room_either_way) {
    const Story *story = zoomed("'interior_camera_zoom': 14, 'interior_camera_zoom_min': 7, "
                                "'interior_camera_zoom_max': 20, 'camera_zoom': 2, "
                                "'camera_zoom_min': 1, 'camera_zoom_max': 9");
    assert_zoom(story->interior_zoom, 0.5, 1, 1.43);
    assert_zoom(story->space_zoom, 0.5, 1, 2.5);
    assert_zoom(zoomed("'interior_camera_zoom': 28")->interior_zoom, 0.5, 2, 2);
}

TEST(ordinary_zooms_are_kept_and_close_ones_are_held) {
    const Story *story =
        zoomed("'interior_camera_zoom': 1.5, 'camera_zoom': 2, 'camera_zoom_min': 0.1");
    assert_zoom(story->interior_zoom, 0.5, 1.5, 2);
    assert_zoom(story->space_zoom, 0.1, 2, 2);
    assert_zoom(zoomed("'interior_camera_zoom_max': 28")->interior_zoom, 0.5, 1, 2.5);
    assert_zoom(zoomed("'interior_camera_zoom': 4")->interior_zoom, 0.5, 2.5, 2);
    assert_zoom(zoomed("'camera_zoom': 28")->space_zoom, 0.35, 1, 2);
}

TEST(graphics_are_read_by_section) {
    put_tale("",
             "'station_asset': 'plain', 'moon_asset': 'plain', 'moon': {'landing_distance': 90}, "
             "'station': {'interiors': {'hall': {'npcs': [{'name': 'Ada', 'x': 9, 'y': 9, "
             "'outfit': 'plain'}]}}}");
    put_json(TALE "graphics.json",
             "{'space_stations': {'plain': {'size': 20, 'landing_distance': 300}},"
             " 'moons': {'plain': {'size': 70, 'landing_distance': 400}},"
             " 'outfits': {'plain': {'color': [0, 200, 0]}},"
             " 'ships': {'tub': {'color': [9, 0, 0], 'size': 30}}}");
    assert_string_equal(load("tale"), "");
    const System *system = story_system(game.story, "a");
    const Site *station = system_site(system, "station"), *moon = system_site(system, "moon");
    assert_true(station->body.size == 20 && station->landing_distance == 300);
    assert_true(moon->body.size == 70 && moon->landing_distance == 90);
    assert_int_equal(interior_of("station")->people.items[0].look.clothes.g, 200);
    const ShipType *tub = story_ship_type(game.story, "tub");
    assert_true(tub->color.r == 9 && tub->size == 30 && tub->stats.max_health == 75);
}

TEST(a_graphic_needs_no_section_and_may_have_the_name_of_one) {
    put_tale("'default_outfit': 'outfits'",
             "'station': {'asset': 'hoop', 'interiors': {'hall': {}}}");
    put_json(TALE "graphics.json", "{'hoop': {'size': 20}, 'outfits': {'color': [0, 0, 7]}}");
    assert_string_equal(load("tale"), "");
    assert_true(story_system(game.story, "a")->sites.items[0].landing_distance == 70);
    assert_int_equal(graphics_find(game.story, GRAPHICS_CLOTHES, "outfits")->color.b, 7);
}

// The way out is round two corners, and the flag also takes a solid prop away.
static const Local *see_off(const char *role) {
    put_tale("",
             station_with(text_format(&arena,
                                      "'rooms': [{'rect': [0, 0, 80, 300]}, {'rect': [0, 0, 400, "
                                      "80]}, {'rect': [320, 0, 80, 300]}],"
                                      "'entrance': [40, 260], 'structures': [{'x': 340, 'y': 280, "
                                      "'building_type': 'trunk', 'requires_not_flag': 'gone'}],"
                                      "'npcs': [{'name': 'Guest', 'x': 360, 'y': 240, 'role': "
                                      "'%s', 'depart_flag': 'gone', 'requires_not_flag': 'gone'}]",
                                      role)));
    put_json(TALE "building_types.json", "{'trunk': {'footprint': {'width': 9, 'depth': 9}}}");
    const World *world = begin("tale");
    meet("Guest");
    act("set_flag:gone");
    assert_true(world->port.locals.items[0].present);
    must((Command){COMMAND_END_TALK});
    return world->port.locals.items;
}

TEST(someone_who_departs_walks_to_a_portal_and_cannot_be_stopped) {
    static const char *const roles[] = {"clerk", "traveler"};
    for (int i = 0; i < COUNT_OF(roles); i++) {
        const Local *guest = see_off(roles[i]);
        const World *world = game.world;
        assert_int_equal(command_run(game.world, (Command){COMMAND_TALK}).kind,
                         REFUSAL_NOBODY_NEAR);
        int steps = 0;
        for (; steps < 1000 && departure_is_under_way(world, guest); steps++) {
            pass_steps(1);
            assert_true(region_contains(&world->port.floor, guest->walker.at));
            assert_true(vec_distance(guest->walker.at, guest->walker.before) < 2);
        }
        assert_in_range(steps, 200, 999);
        assert_true(vec_distance(guest->walker.at, vec(40, 260)) < 1);
    }
}

TEST(a_walk_out_goes_on_across_a_save_and_is_not_seen_twice) {
    const Local *guest = see_off("clerk");
    pass_steps(300);
    const Vec2 unbroken = guest->walker.at;
    see_off("clerk");
    pass_steps(100);
    guest = reload()->port.locals.items;
    pass_steps(200);
    assert_true(vec_distance(guest->walker.at, unbroken) == 0);

    world_begin(game.world, game.story->start_at);
    assert_false(departure_is_under_way(game.world, game.world->port.locals.items));
}

TEST(a_moon_with_no_rooms_is_1600_square) {
    put_tale("", moon_with("'entrance': {'x': 200, 'y': 200, 'name': 'Pad'}, 'npcs': [{'name': "
                           "'Stray', 'x': 300, 'y': 1500}]"));
    assert_string_equal(load("tale"), "");
    const Rect floor = polygon_bounds(interior_of("moon")->rooms.items[0].polygon);
    assert_true(floor.w == 1600 && floor.h == 1600);
    assert_true(interior_of("moon")->people.items[0].at.y == 1500);
}

#define PERSON(name, x) "{'name': '" name "', 'x': " #x ", 'y': 100}"

TEST(a_lone_camp_has_no_crowd_or_skyline) {
    put_tale("", moon_with(HALL ", 'npcs': [" PERSON(
                     "Hermit", 200) "], 'setting': 'wilderness', 'crowd': 0"));
    const uint64_t deserted = picture_at("a/moon");
    edit(TALE "systems/a.json", ", 'setting': 'wilderness', 'crowd': 0", "");
    assert_true(picture_at("a/moon") == deserted);

    put_tale("", moon_with(HALL ", 'npcs': [" PERSON("A", 200) "," PERSON("B", 250) "," PERSON(
                     "C", 300) "]"));
    assert_string_equal(load("tale"), "");
    assert_int_equal(interior_of("moon")->setting, SETTING_CITY);
}

TEST(a_lone_keeper_has_a_crowd_only_if_the_story_asks) {
    put_tale("", station_with(HALL ", 'npcs': [" PERSON("Keeper", 200) "], 'crowd': 0"));
    const uint64_t deserted = picture_at("a/station");
    edit(TALE "systems/a.json", "'crowd': 0", "'crowd': 4");
    assert_true(picture_at("a/station") != deserted);
    edit(TALE "systems/a.json", ", 'crowd': 4", "");
    assert_true(picture_at("a/station") == deserted);
}

// The only place with room for a chat is where the resident is.
TEST(nobody_in_a_crowd_stands_on_a_wanderer) {
    put_tale("",
             station_with(
                 "'rooms': [{'rect': [0, 0, 90, 90]}, {'rect': [90, 35, 90, 20]}], 'entrance': "
                 "[170, 45],"
                 "'npcs': [{'name': 'Ada', 'x': 45, 'y': 45, 'role': 'resident'}], 'crowd': 0"));
    const uint64_t alone = picture_at("a/station");
    edit(TALE "systems/a.json", "'crowd': 0", "'crowd': 100");
    assert_true(picture_at("a/station") == alone);
}

TEST(an_unknown_prop_is_a_plain_block) {
    put_tale("",
             station_with(HALL ", 'structures': [{'x': 150, 'y': 120, 'building_type': 'hall'}]"));
    const uint64_t unknown = picture_at("a/station");
    put_json(TALE "building_types.json", "{'hall': {}}");
    assert_true(picture_at("a/station") == unknown);
}

TEST(an_ambush_asks_its_tribute_and_has_its_multiple_of_hull) {
    put_tale("", station_with(HALL));
    put_json(TALE "events.json",
             "{'toll': {'kind': 'pirate_ambush', 'tribute': 777, 'health_multiplier': 3}}");
    World *world = begin("tale");
    must((Command){COMMAND_GO});
    act("start_event:toll");
    pass_steps(1);
    assert_contains(logged_text(world->inbox.log.count - 1), "777 credits");
    world = reload();
    assert_true(encounter_demander(world)->stats.max_health ==
                3 * own_vessel(world)->stats.max_health);
}

TEST(other_words_for_art_are_honoured) {
    put_tale("",
             text_format(
                 &arena, "%s, 'celestial_bodies': [{'body_type': 'gas_giant', 'has_ring': true}]",
                 station_with("'rooms': [{'rect': [0, 0, 500, 240], 'floor_pattern': "
                              "'herringbone'}], 'floor_pattern': {'pattern': 'hex'},"
                              "'npcs': [{'name': 'Idler', 'x': 150, 'y': 100, 'facing': 'west'}],"
                              "'decorations': [{'shape': 'line', 'points': [[60, 120], [400, "
                              "120]], 'width': 3}]")));
    put_json(TALE "items.json",
             "{'pin': {'icon_shape': 'star'}, 'knife': {'icon_shape': 'blade'}}");
    put_json(TALE "building_types.json",
             "{'seat': {'description': 'A seat.', 'design': 'props/bench'}}");
    assert_string_equal(load("tale"), "");
    const Interior *hall = interior_of("station");
    const Body *planet = story_system(game.story, "a")->bodies.items;
    assert_true(planet->surface == SURFACE_GAS && planet->rings);
    assert_int_equal(hall->flooring.pattern, FLOOR_HEX);
    assert_int_equal(hall->rooms.items[0].flooring.pattern, FLOOR_PLANKS);
    assert_int_equal(hall->people.items[0].facing, FACING_LEFT);
    assert_true(hall->decorations.items[0].points.count == 2 &&
                hall->decorations.items[0].line_width == 3);
    assert_int_equal(story_building_type(game.story, "seat")->art, PROP_BENCH);
}

TEST(unused_art_draws_one_note_a_file_and_passes_a_strict_check) {
    put_tale("", station_with(HALL ", 'seamless': true, 'star_density': 2, 'background_color': [9, "
                                   "9, 9], 'floor_pattern': {'pattern': 'hex', 'gap': 2}"));
    put_json(TALE "asteroid_types.json",
             "{'lump': {'shape': 'jagged'}, 'chip': {'shape': 'round', 'craters': 3}}");
    const Run checked = run("check --strict --home . tale");
    assert_int_equal(checked.status, 0);
    assert_contains(checked.err, "asteroid_types.json:1:11: note: the game draws its own art in "
                                 "place of these keys: craters, shape\n");
    assert_contains(checked.err, "these keys: background_color, gap, seamless, star_density\n");
    int lines = 0;
    for (const char *end = checked.err; (end = strchr(end, '\n')); end++) lines++;
    assert_int_equal(lines, 2);
}

TEST(a_misspelt_key_is_never_taken_for_unused_art) {
    put_tale("", station_with(HALL ", 'floor_patern': 'hex', 'people': []"));
    put_json(TALE "graphics.json", "{'moons': {'rock': {'colour': [1, 2, 3]}}}");
    const char *found = load("tale");
    assert_contains(found, "warning: unknown key \"colour\" in a graphic; did you mean \"color\"?");
    assert_contains(found, "did you mean \"floor_pattern\"?");
    assert_contains(found, "warning: unknown key \"people\"");
    assert_null(strstr(found, "note:"));
}

TEST(errors_print_last) {
    put_tale("'walking_speed': 0", station_with(HALL ", 'lable': 'Hall', 'seamless': true"));
    const char *printed = run("check --home . tale").err;
    const char *note = strstr(printed, ": note: "), *warning = strstr(printed, ": warning: ");
    assert_true(note && warning && note < warning);
    assert_contains(warning, ": error: ");
}

RUN(CASE(modules_are_found_beside_the_stories_folder),
    CASE(a_story_outside_a_stories_folder_has_no_modules_beside_it),
    CASE(no_link_leads_out_of_the_modules_beside_a_story),
    CASE(watching_a_story_covers_the_modules_beside_it),
    CASE(a_zoom_of_14_on_foot_is_an_ordinary_view_with_room_either_way),
    CASE(ordinary_zooms_are_kept_and_close_ones_are_held), CASE(graphics_are_read_by_section),
    CASE(a_graphic_needs_no_section_and_may_have_the_name_of_one),
    CASE(someone_who_departs_walks_to_a_portal_and_cannot_be_stopped),
    CASE(a_walk_out_goes_on_across_a_save_and_is_not_seen_twice),
    CASE(a_moon_with_no_rooms_is_1600_square), CASE(a_lone_camp_has_no_crowd_or_skyline),
    CASE(a_lone_keeper_has_a_crowd_only_if_the_story_asks),
    CASE(nobody_in_a_crowd_stands_on_a_wanderer), CASE(an_unknown_prop_is_a_plain_block),
    CASE(an_ambush_asks_its_tribute_and_has_its_multiple_of_hull),
    CASE(other_words_for_art_are_honoured),
    CASE(unused_art_draws_one_note_a_file_and_passes_a_strict_check),
    CASE(a_misspelt_key_is_never_taken_for_unused_art), CASE(errors_print_last))
