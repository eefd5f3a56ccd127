// Ports that furnish themselves. `./run bench ports` walks a thousand.
#include "ports.h"
#include "world/new_game.h"

#define PORT(more)                                                                                 \
    "{'station': {'interiors': {'default': {" more                                                 \
    "'rooms': [{'kind': 'bar', 'npcs': [{'name': 'Al'}]}, {'kind': 'market', 'npcs': [{'name': "   \
    "'Bo', 'shop': {'type': 'bank'}}]}, 'store']}}}}"

static const char *load_port(const char *system) {
    put_json("stories/s/story.json", "{'modules': ['furnishings'], 'starting_system': 'home'}");
    put_json("stories/s/systems/home.json", system);
    put_json("stories/s/systems/twin.json", PORT(""));
    game_free(&game);
    game.story = story_load(at("stories/s"), TESTS "/../config/modules", &diagnostics);
    return report();
}

static const Interior *interior_in(const char *system) {
    return story_system(game.story, system)->sites.items->interiors.items;
}

static uint64_t layout_of(const Interior *interior) {
    uint64_t hash = 0;
    EACH (const Structure, prop, interior->structures)
        hash = hash_bytes(hash_text(hash, prop->building_type), &prop->at, sizeof prop->at);
    return hash;
}

TEST(everyone_can_be_walked_to) {
    ports_write(12, 1);
    const Run checked = run("check stories/ports --strict");
    assert_string_equal(checked.err, "");
    assert_int_equal(checked.status, 0);
}

TEST(the_same_text_gives_the_same_port_and_a_neighbour_another) {
    assert_string_equal(load_port(PORT("")), "");
    const uint64_t first = layout_of(interior_in("home"));
    assert_true(interior_in("home")->structures.count > 20);
    assert_true(first != layout_of(interior_in("twin")));
    load_port(PORT(""));
    assert_true(first == layout_of(interior_in("home")));
    load_port(PORT("'layout': 2,"));
    assert_true(first != layout_of(interior_in("home")));
}

TEST(people_are_in_their_rooms_and_a_keeper_is_behind_a_counter) {
    load_port(PORT(""));
    const Interior *interior = interior_in("home");
    const Vec2 keeper = interior_person(interior, "Bo")->at;
    assert_true(polygon_contains(interior_room(interior, "bar")->polygon,
                                 interior_person(interior, "Al")->at));
    assert_true(polygon_contains(interior_room(interior, "market")->polygon, keeper));
    int counters = 0;
    EACH (const Structure, prop, interior->structures)
        counters += text_equal(prop->building_type, "counter") &&
                    vec_distance(prop->at, vec(keeper.x, keeper.y + 20)) < 2;
    assert_int_equal(counters, 1);
}

TEST(a_save_survives_a_change_of_layout) {
    load_port(PORT(""));
    assert_fine(play("--story s", "walk Bo\npress F5"));
    const char *save = saves().items[0].path;
    for (int layout = 1; layout <= 6; layout++) {
        put_json("stories/s/systems/home.json", text_format(&arena, PORT("'layout': %d,"), layout));
        assert_fine(play(text_format(&arena, "--load '%s'", save),
                         "walk Al\npress t\nexpect dialogue == start"));
    }
}

TEST(mistakes_in_a_port_are_named) {
    assert_contains(load_port("{'station': {'interiors': {'a': {'rooms': ['barr']}}}}"),
                    "did you mean \"bar\"");
    assert_contains(
        load_port("{'station': {'interiors': {'a': {'rooms': ['bar', {'rect': [0, 0, 9, 9]}]}}}}"),
        "every room a shape, or none");
    assert_contains(load_port("{'station': {'interiors': {'a': {'rooms': ['bar'], 'npcs': "
                              "[{'name': 'Al', 'room': 'bra'}]}}}}"),
                    "no room \"bra\"");
}

RUN(CASE(everyone_can_be_walked_to),
    CASE(the_same_text_gives_the_same_port_and_a_neighbour_another),
    CASE(people_are_in_their_rooms_and_a_keeper_is_behind_a_counter),
    CASE(a_save_survives_a_change_of_layout), CASE(mistakes_in_a_port_are_named))
