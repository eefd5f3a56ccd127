// The saves and settings that release 1 wrote, which stand for those that players have.
#include "fixture.h"

#include "world/space/terrain.h"
#include "world/state/vessels.h"
#include "world/step.h"

enum { SAMPLES = 52 + 5 + 6 + 10 }; // the missions and the endings of each story

// Whether all of `old` is in `new`. It may have gained keys and, unless it is what the pilot owns,
// the markets and people that the story has gained.
static bool is_within(const Json *old, const Json *new, bool lists_grow) {
    if (!new || old->kind != new->kind) return false;
    // Where a visiting pilot stands is worked out again, and may differ in its last digit.
    if (old->kind == JSON_NUMBER) return fabs(old->number - new->number) < 1e-9;
    if (old->kind != JSON_ARRAY && old->kind != JSON_OBJECT) return json_equal(old, new);
    if (old->kind == JSON_ARRAY && old->count != new->count && !lists_grow) return false;
    JSON_EACH (child, old) {
        bool is_found = child->key && is_within(child, json_get(new, child->key), lists_grow);
        for (const Json *item = child->key ? NULL : new->first; item && !is_found;
             item = item->next)
            is_found = is_within(child, item, lists_grow);
        if (!is_found) return false;
    }
    return true;
}

// A pilot who was where the story now has a hazard is put beside it.
static bool was_moved_clear(const World *world, const Json *flight) {
    const Json *at = json_get(json_get(json_get(flight, "vessels")->first, "motion"), "at");
    const Vec2 saved = {at->first->number, at->first->next->number},
               now = own_vessel(world)->motion.at;
    assert_true(vec_distance(
                    now, world->interior ? saved : terrain_clear_point(world->system, saved)) == 0);
    return vec_distance(now, saved) > 0;
}

static void open_sample(const char *path) {
    const Json *save = json_load(&arena, path, &diagnostics);
    World *world = save_read_world(save, game.story, &diagnostics);
    assert_string_equal(report(), "");
    const SaveCapture capture = save_capture(&arena, world);
    const bool is_in_scene_lines = text_equal(world->talk.node, SCENE_LINES);
    JSON_EACH (part, json_get(save, "world"))
        if (is_in_scene_lines && text_equal(part->key, "talk"))
            assert_string_equal(json_get(part, "node")->text,
                                text_format(&arena, "line %d", world->talk.speech + 1));
        else if (!(text_equal(part->key, "flight") && was_moved_clear(world, part)) &&
                 !is_within(part, json_get(capture.world, part->key),
                            !text_equal(part->key, "holdings")))
            fail_msg("%s: its \"%s\" has changed", path, part->key);

    const SaveLabel peeked = slot_peek(&arena, path).label, whole = slot_read(&arena, path).label;
    assert_false(slot_peek(&arena, path).is_checked);
    assert_true(peeked.lineage.playthrough == whole.lineage.playthrough);
    assert_true(peeked.credits == world->holdings.credits && peeked.day == world->day);
    for (int i = 0; i < 60; i++) step_world(world, NULL);
    world_free(world);
}

TEST(a_save_from_each_mission_and_each_ending_opens_whole) {
    static const char *const stories[] = {"default", "last_ferry"};
    static const char *const kinds[] = {"missions", "endings"};
    int count = 0;
    for (int i = 0; i < COUNT_OF(stories); i++) {
        game_free(&game);
        game.story = story_load(path_join(&arena, TESTS "/../config/stories", stories[i]),
                                TESTS "/../config/modules", &diagnostics);
        for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
            const char *samples = text_format(&arena, RELEASE_1 "/%s/%s", stories[i], kinds[kind]);
            const Texts names = folder_list(&arena, samples);
            EACH (const Text, name, names) open_sample(path_join(&arena, samples, *name));
            count += names.count;
        }
    }
    assert_int_equal(count, SAMPLES);
}

static void move_in(void) {
    assert_fine(run("--version >version; cp -R '" RELEASE_1 "/home/.' ."));
}

TEST(a_home_of_release_1_is_listed_by_playthrough_and_goes_on) {
    move_in();
    const Run result = play("", "click Load\nexpect text has \"Zoë · The Long Account\"\n"
                                "expect text has \"5 saves\"\nexpect widgets.4.label has Zoë\n"
                                "expect widgets.5.label has Robin\npress Escape\n"
                                "click Continue\nexpect pilot == Zoë\nexpect day == 4\n"
                                "press F9\nexpect pilot == Zoë\nexpect day == 3");
    assert_fine(result);
    assert_string_equal(result.err, "");
}

TEST(its_rolling_saves_outlast_a_namesake_and_their_own_playthrough) {
    move_in();
    Texts lines = {0};
    for (int i = 0; i < 16; i++)
        *LIST_PUSH(&arena, lines) = "do earn_credits:1\nevent low_battery\npress F5\n";
    const char *script = text_join(&arena, lines, "");
    assert_fine(play("--story default --pilot Robin", script));
    assert_fine(play("--load 'Early Robin'", script));
    const Texts names = folder_list(&arena, RELEASE_1 "/home/saves");
    EACH (const Text, name, names) {
        FileBytes original = {0};
        file_read(&arena, path_join(&arena, RELEASE_1 "/home/saves", *name), &original);
        assert_string_equal(get(path_join(&arena, "saves", *name)), original.bytes);
    }
    assert_int_equal(names.count, 10);
}

TEST(the_solver_finishes_one) {
    const Run result =
        run("solve last_ferry --load '" RELEASE_1 "/last_ferry/endings/terminus.json'");
    assert_fine(result);
    assert_contains(result.out, "it can be finished");
}

RUN(CASE(a_save_from_each_mission_and_each_ending_opens_whole),
    CASE(a_home_of_release_1_is_listed_by_playthrough_and_goes_on),
    CASE(its_rolling_saves_outlast_a_namesake_and_their_own_playthrough),
    CASE(the_solver_finishes_one))
