// An author's change of words, to a stage or to a name, changes nobody's progress and nobody's
// face.
#include "art/people/figure.h"
#include "fixture.h"
#include "world/state/flags.h"
#include "world/state/progress.h"

#define GROUND "stories/proving-ground/"

// Each letter is a stage with no id, which waits for that counter. A capital is the same, reworded.
static void write_stages(const char *letters) {
    Texts stages = {0};
    for (const char *letter = letters; *letter; letter++)
        *LIST_PUSH(&arena, stages) = text_format(
            &arena,
            "{'text': 'Do %c.', 'complete_when': 'count:%c:1', 'on_complete': 'add_count:%c:-1'}",
            *letter, *letter | 0x20, *letter | 0x20);
    put_json(GROUND "missions.json", text_format(&arena,
                                                 "{'lesson': {'stages': [%s]}, 'rush': {'stages': "
                                                 "[{'text': 'Go.', 'complete_flag': 'gone'}]}}",
                                                 text_join(&arena, stages, ",")));
}

static int stage_now(void) {
    const Mission *mission = story_mission(game.story, "lesson");
    return (int)(mission_stage(mission, mission_progress(game.world, "lesson")) -
                 mission->stages.items);
}

// The stage that a save made at `stage` of one list opens at in another.
static int stage_after_edit(const char *before, int stage, const char *after, bool has_anchors) {
    write_stages(before);
    begin("proving-ground");
    for (int i = 0; i < stage; i++) act(text_format(&arena, "add_count:%c:1", before[i]));
    assert_int_equal(stage_now(), stage);
    assert_null(save_to(at("save.json"), "Save"));
    if (!has_anchors) edit("save.json", "'anchors'", "'_anchors'");
    write_stages(after);
    game_free(&game);
    game = game_load(at("save.json"), &library, (StoryRequest){0}, &diagnostics);
    report();
    return stage_now();
}

TEST(a_save_stays_at_its_stage_whichever_are_reworded) {
    shelve("proving-ground");
    static const char *const rewordings[] = {"Abac", "aBac", "abAc", "ABAC"};
    for (int i = 0; i < COUNT_OF(rewordings); i++)
        for (int stage = 0; stage < 4; stage++)
            assert_int_equal(stage_after_edit("abac", stage, rewordings[i], true), stage);
}

TEST(it_follows_a_stage_that_is_reworded_and_moved_at_once) {
    shelve("proving-ground");
    assert_int_equal(stage_after_edit("abc", 1, "xABC", true), 2);
    assert_int_equal(stage_after_edit("abc", 2, "BC", true), 1);
    assert_int_equal(stage_after_edit("abc", 1, "ac", true), 1);
}

TEST(a_save_of_format_1_goes_by_position) {
    shelve("proving-ground");
    for (int stage = 0; stage < 3; stage++)
        assert_int_equal(stage_after_edit("abc", stage, "ABC", false), stage);
    assert_int_equal(stage_after_edit("abc", 1, "xaBc", false), 2);
}

static void write_people(const char *first, const char *second) {
    put_json("stories/pair/story.json", "{}");
    put_json("stories/pair/pilots.json",
             text_format(&arena, "{'ace': {'name': 'Captain %s'}}", first));
    put_json("stories/pair/systems/a.json",
             text_format(&arena,
                         "{'station': {'interiors': {'default': {'entrance': [50, 50], 'npcs': ["
                         "{'id': 'one', 'name': '%s', 'x': 150, 'y': 50},"
                         "{'id': 'two', 'name': '%s', 'x': 350, 'y': 50}]}}}}",
                         first, second));
}

TEST(what_was_done_with_someone_follows_them_to_a_new_name) {
    write_people("Ann", "Bob");
    begin("pair");
    meet("one");
    act("set_flag:hostile_to_player:Captain Ann");
    write_people("Anne", "Bob");
    const World *world = reload();
    assert_true(flag_is_set(world, "talked_to:Anne") && flag_is_set(world, "talked_to:Ann"));
    assert_true(flag_is_set(world, "hostile_to_player:Captain Anne"));
    assert_false(flag_is_set(world, "talked_to:Bob"));
}

TEST(two_people_can_swap_names) {
    write_people("Ann", "Bob");
    begin("pair");
    meet("one");
    write_people("Bob", "Ann");
    const World *world = reload();
    assert_true(flag_is_set(world, "talked_to:Bob") && !flag_is_set(world, "talked_to:Ann"));
}

static Figure figure_of_first(void) {
    assert_string_equal(load("pair"), "");
    const Person *person = game.story->systems.items->sites.items->interiors.items->people.items;
    return figure_of(person->look, person->name);
}

TEST(a_face_is_drawn_the_same_under_another_name) {
    write_people("Ann", "Bob");
    const uint64_t seed = figure_of_first().seed;
    write_people("Zed", "Bob");
    assert_true(figure_of_first().seed == seed);
    edit("stories/pair/systems/a.json", "'id': 'one', ", "");
    assert_true(figure_of_first().seed == hash_text(0, "Zed"));
}

static void assert_seed_is_name(Look look, const char *name) {
    FileBytes released = {0};
    assert_null(file_read(&arena, TESTS "/saves/release-1-names.txt", &released));
    if (strstr(text_format(&arena, "\n%s", released.bytes), text_format(&arena, "\n%s\n", name)))
        assert_string_equal(text_or(look.seed, name), name);
}

// Release 1 drew each face from its owner's name.
TEST(everyone_in_the_shipped_stories_has_the_face_that_they_were_released_with) {
    const Texts ids = folder_list(&arena, TESTS "/../config/stories");
    EACH (const Text, id, ids) {
        game_free(&game);
        game.story = story_load(path_join(&arena, TESTS "/../config/stories", *id),
                                TESTS "/../config/modules", &diagnostics);
        EACH (const NpcPilot, pilot, game.story->pilots)
            assert_seed_is_name(pilot->look, pilot->name);
        EACH (const Passenger, aboard, game.story->passengers)
            assert_seed_is_name(aboard->speaker.look, aboard->speaker.id);
        EACH (const System, system, game.story->systems)
            EACH (const Site, site, system->sites)
                EACH (const Interior, interior, site->interiors)
                    EACH (const Person, person, interior->people)
                        assert_seed_is_name(person->look, person->name);
        EACH (const Encounter, encounter, game.story->encounters)
            EACH (const Interior, interior, encounter->wreck.interiors)
                EACH (const Person, person, interior->people)
                    assert_seed_is_name(person->look, person->name);
    }
}

RUN(CASE(a_save_stays_at_its_stage_whichever_are_reworded),
    CASE(it_follows_a_stage_that_is_reworded_and_moved_at_once),
    CASE(a_save_of_format_1_goes_by_position),
    CASE(what_was_done_with_someone_follows_them_to_a_new_name), CASE(two_people_can_swap_names),
    CASE(a_face_is_drawn_the_same_under_another_name),
    CASE(everyone_in_the_shipped_stories_has_the_face_that_they_were_released_with))
