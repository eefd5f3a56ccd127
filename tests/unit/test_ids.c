// The ids of replies, lines and rooms.
#include "fixture.h"

static const char *load_interior(const char *members) {
    put_json("stories/tale/story.json", "{}");
    put_json("stories/tale/systems/default.json",
             text_format(&arena, "{'station': {'interiors': {'default': {%s}}}}", members));
    return load("tale");
}

static const Interior *interior_of(const char *members) {
    assert_string_equal(load_interior(members), "");
    return game.story->systems.items[0].sites.items[0].interiors.items;
}

static const char *person_with(const char *members) {
    return text_format(&arena, "'npcs': [{'name': 'Pell', 'x': 9, 'y': 9, %s}]", members);
}

static const char *tree_with(const char *members) {
    return person_with(text_format(
        &arena, "'dialogue_tree': {'nodes': {'start': {%s}, 'more': {'text': 'So.'}}}", members));
}

static const Node *first_node(const char *interior) {
    return interior_of(interior)->people.items[0].dialogue.nodes.items;
}

#define JOIN_IDS(Type, list, joined)                                                               \
    const char *joined = "";                                                                       \
    EACH (const Type, item, list)                                                                  \
    joined = text_format(&arena, "%s%s%s", joined, *(joined) ? " " : "", item->id)

static const char *reply_ids(const char *options) {
    const Node *node =
        first_node(tree_with(text_format(&arena, "'text': 'Hm.', 'options': [%s]", options)));
    JOIN_IDS(Option, node->options, ids);
    return ids;
}

TEST(a_reply_is_known_by_its_next_its_action_or_its_words) {
    assert_string_equal(
        reply_ids("{'label': 'A', 'next': 'more', 'action': 'set_flag:a'},"
                  "{'label': 'B', 'action': 'set_flag:met Pell'},"
                  "{'label': 'C', 'action': 'earn_credits:5'},"
                  "'Not today, thank you kindly.', '...', {'label': 'D', 'id': 'd1'}"),
        "more set_flag:met_Pell earn_credits not_today_thank_you reply d1");
}

TEST(namesakes_are_told_apart_by_what_differs_in_any_order) {
    static const char *const replies[][2] = {
        {"{'label': 'A', 'next': 'more', 'action': 'set_flag:a'}", "more.set_flag:a"},
        {"{'label': 'B', 'next': 'more', 'requires': '!day:3'}", "more.!day:3"},
        {"{'label': 'Go on', 'next': 'more'}", "more.go_on"},
        {"{'label': 'And?', 'next': 'more'}", "more.and"},
        {"'Bye'", "bye.bye"},
        {"{'label': 'Leave', 'id': 'bye'}", "bye"},
    };
    const int count = COUNT_OF(replies);
    for (int turn = 0; turn < count; turn++) {
        Texts written = {0}, expected = {0};
        for (int i = 0; i < count; i++) {
            *LIST_PUSH(&arena, written) = replies[(turn + i) % count][0];
            *LIST_PUSH(&arena, expected) = replies[(turn + i) % count][1];
        }
        assert_string_equal(reply_ids(text_join(&arena, written, ",")),
                            text_join(&arena, expected, " "));
    }
}

TEST(only_exact_twins_are_numbered) {
    assert_string_equal(reply_ids("'Yes', 'Yes'"), "yes yes#2");
    const char *ids = reply_ids("'Yes.', 'Yes!'"), *blank = strchr(ids, ' ');
    assert_null(strchr(ids, '#'));
    assert_string_equal(reply_ids("'Yes!', 'Yes.'"),
                        text_format(&arena, "%s %s", blank + 1, text_slice(&arena, ids, blank)));
}

TEST(long_words_are_cut_between_characters) {
    assert_string_equal(reply_ids("'aЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ'"), "aЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ");
}

TEST(a_line_is_known_by_its_gate) {
    const Node *node = first_node(
        tree_with("'next': 'more', 'text': [{'text': 'A', 'requires': ['flag:a', 'flag:b']},"
                  "{'text': 'B', 'requires_flag': 'a'}, {'text': 'C', 'id': 'c'}, 'D']"));
    JOIN_IDS(Line, node->speeches.items[0].lines, ids);
    assert_string_equal(ids, "flag:a.flag:b flag:a c text");
    assert_string_equal(node->options.items[0].id, "more");
}

TEST(a_greeting_and_its_replies_have_ids) {
    const Node *node =
        first_node(person_with("'dialogue_options': ['Good day', {'label': 'Bye', 'id': 'off'}]"));
    JOIN_IDS(Option, node->options, ids);
    assert_string_equal(ids, "good_day off");
    assert_string_equal(node->speeches.items[0].lines.items[0].id, "text");
}

TEST(the_lines_of_a_scene_have_ids) {
    put_json("stories/tale/scenes.json",
             "{'s': {'lines': ['Dusk.', 'Rain.', {'speaker': 'Old Pip', 'text': 'Hm.'},"
             "{'text': 'Dawn.', 'id': 'last'}]}}");
    put_json("stories/tale/endings.json", "{'e': {'epilogue': ['One.', 'Two.']}}");
    interior_of("");
    const Scene *scene = story_scene(game.story, "s");
    JOIN_IDS(Speech, scene->lines, ids);
    assert_string_equal(ids, "narration.dusk narration.rain old_pip last");
    assert_string_equal(dialogue_node(&scene->dialogue, SCENE_LINES)->options.items[0].id,
                        "continue");
    assert_string_equal(story_ending(game.story, "e")->epilogue.items[1].id, "text.two");
}

TEST(a_room_is_known_by_its_label_or_its_corner) {
    assert_string_equal(interior_of("")->rooms.items[0].id, "room");
    const Interior *interior =
        interior_of("'rooms': [{'label': 'Tap Room', 'rect': [0, 0, 90, 90]}, {'rect': [90, 0, 90, "
                    "90]}, {'rect': [-90, 0, 90, 90]}, {'id': 'snug', 'rect': [0, 90, 90, 90]}]");
    JOIN_IDS(Room, interior->rooms, ids);
    assert_string_equal(ids, "tap_room room.90_0 room.-90_0 snug");
}

TEST(an_id_that_is_given_twice_is_an_error) {
    const char *const interiors[] = {
        "'rooms': [{'id': 'a', 'rect': [0, 0, 90, 90]}, {'id': 'a', 'rect': [90, 0, 90, 90]}]",
        tree_with("'text': [{'id': 'a', 'text': 'A'}, {'id': 'a', 'text': 'B'}]"),
        tree_with("'text': 'A', 'options': [{'id': 'a', 'label': 'A'}, {'id': 'a', 'label': 'B'}]"),
        person_with("'dialogue_options': [{'id': 'a', 'label': 'A'}, {'id': 'a', 'label': 'B'}]"),
    };
    for (int i = 0; i < COUNT_OF(interiors); i++)
        assert_contains(load_interior(interiors[i]), "error: the id \"a\" is used twice");
}

TEST(id_is_not_suggested_for_if) {
    const char *warning = load_interior(tree_with("'text': {'text': 'A', 'if': 'flag:a'}"));
    assert_true(text_ends_with(warning, "unknown key \"if\" in a line"));
}

RUN(CASE(a_reply_is_known_by_its_next_its_action_or_its_words),
    CASE(namesakes_are_told_apart_by_what_differs_in_any_order),
    CASE(only_exact_twins_are_numbered), CASE(long_words_are_cut_between_characters),
    CASE(a_line_is_known_by_its_gate), CASE(a_greeting_and_its_replies_have_ids),
    CASE(the_lines_of_a_scene_have_ids), CASE(a_room_is_known_by_its_label_or_its_corner),
    CASE(an_id_that_is_given_twice_is_an_error), CASE(id_is_not_suggested_for_if))
