// `schema`, `new` and `graph`, and the examples in the authors' manual.
#include <stdlib.h>
#include <sys/wait.h>

#include "fixture.h"

#define CHECKOUT TESTS "/.."

// Runs lines as an author would type them. A game that is started plays no input, and quits.
static Run type(const char *lines) {
    put("typed.sh", text_format(&arena,
                                "set -eo pipefail\n"
                                "export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99\n"
                                "farhaul() {\n"
                                "  [[ $1 != --* ]] || set -- \"$@\" --headless --script /dev/null\n"
                                "  '%s' \"$@\" --home .\n"
                                "}\n%s\n",
                                PROGRAM, lines));
    const char *command = text_format(&arena, "cd '%s' && bash typed.sh >.out 2>&1", folder);
    const int status = system(command);
    return (Run){WEXITSTATUS(status), get(".out")};
}

static const char *succeeds(const char *lines) {
    const Run ran = type(lines);
    if (ran.status) fail_msg("status %d from %s: %s", ran.status, lines, ran.out);
    return ran.out;
}

static const char *fails(const char *lines) {
    const Run ran = type(lines);
    if (ran.status != 1) fail_msg("status %d from %s: %s", ran.status, lines, ran.out);
    return ran.out;
}

TEST(the_schemas_match_the_field_tables) {
    if (type("farhaul schema fresh; diff -r fresh '" CHECKOUT "/config/schema'").status)
        fail_msg("run: ./run schema config/schema");
}

TEST(every_shipped_file_is_valid) {
    succeeds("'" TESTS "/schemas' '" CHECKOUT "/config' '" TESTS "/stories'");
}

TEST(the_schemas_take_every_shorthand_and_refuse_mistakes) {
    static const char *const cases[][3] = {
        // A file, something right, and the same with a mistake.
        {"story.json", "{'name': null, '_': 1, 'version': 2}", "{'nmae': 'A'}"},
        {"story.json", "{'start': {'items': {'a': 1, '_': ''}}}",
         "{'start': {'items': {'a': -1}}}"},
        {"story.json", "{'start': {'location': 'moon'}}", "{'start': {'location': 'mars'}}"},
        {"story.json", "{'start': {'credits': 5}}", "{'start': {'credits': 5.5}}"},
        {"systems/a.json", "{'on_enter': 'set_flag:a:b'}", "{'on_enter': 'set_flg:a'}"},
        {"systems/a.json", "{'on_exit': ['give_item:a', 'take_loan:5']}",
         "{'on_exit': ['give_item:a:b']}"},
        {"systems/a.json", "{'moon': {'interiors': {'a': 'a.json'}}}",
         "{'moon': {'interiors': {'a': 1}}}"},
        {"systems/a.json", "{'sky_colors': ['#aaBB00', [1, 2, 3]]}", "{'sky_colors': ['red']}"},
        {"interiors/a.json", "{'spawn': {'x': 1, 'y': 2}}", "{'spawn': [1]}"},
        {"interiors/a.json", "{'rooms': [{'rect': [0, 0, 9, 9]}]}",
         "{'rooms': [{'rect': [0, 0]}]}"},
        {"dispatches.json", "{'a': {'requires': '!rep:b:-5'}}", "{'a': {'requires': 'rep:b'}}"},
        {"missions.json", "{'a': {'stages': [{'text': 'Go'}]}}", "{'a': {'stages': [{}]}}"},
        {"endings.json", "{'a': {'epilogue': ['A', {'text': 'B'}]}}", "{'a': {'epilogue': 5}}"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        put_json(text_format(&arena, "right/%d/%s", i, cases[i][0]), cases[i][1]);
        put_json(text_format(&arena, "wrong/%d/%s", i, cases[i][0]), cases[i][2]);
    }
    const char *found = fails("'" TESTS "/schemas' right wrong");
    if (strstr(found, "right/")) fail_msg("%s", found);
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(found, text_format(&arena, "wrong/%d/", i));
}

TEST(a_new_story_is_sound_and_carries_its_schemas) {
    assert_contains(succeeds("farhaul new \"Zoë's %s\""), "farhaul check \"Zoë's %s\" --strict");
    assert_contains(
        succeeds("mv stories/Zo* sent; farhaul check sent --strict; farhaul solve sent"),
        "1 of 1 ending played, 0 dead ends, 0 of");
    assert_contains(get("sent/systems/home.json"), "\"../.schema/system.schema.json\"");
    succeeds("'" TESTS "/schemas' sent");
}

TEST(new_takes_a_path_and_overwrites_nothing) {
    succeeds("mkdir -p empty/.git; farhaul new empty/; farhaul new a/b; farhaul check empty a/b");
    put("stories/mine/story.json", "precious");
    assert_contains(fails("farhaul new mine"), "something is there already");
    assert_contains(fails("farhaul new stories/mine/story.json"), "something is there already");
    assert_string_equal(get("stories/mine/story.json"), "precious");
    assert_contains(fails("farhaul new default"), "own stories has that name");
    assert_false(path_exists(at("stories/default")));
}

// Each arrow, by the first line of the labels at its ends.
static const char *arrows_of(const char *story) {
    return succeeds(text_format(&arena,
                                "farhaul graph '%s' | "
                                "gvpr 'E { print(tail.label, \" -> \", head.label) }' | "
                                "sed -E 's/<br.* -> / -> /; s/<br.*//; s/<[^>]*>//g'",
                                story));
}

TEST(the_graph_joins_people_flags_missions_and_endings) {
    const char *arrows = arrows_of(TESTS "/stories/tin-errand");
    assert_contains(arrows, "Osk -> has_parcel\n");
    assert_contains(arrows, "has_parcel -> The Errand\n");
    assert_contains(arrows, "has_parcel -> Keeper\n");
    assert_contains(arrows, "Keeper -> Kept\n");
    assert_contains(arrows, "start -> again\n");
    assert_contains(fails("farhaul graph nothing"), "there is no story");
}

TEST(a_long_story_has_a_chart_for_each_mission) {
    succeeds("farhaul new long");
    const char *chart = "<b>The Last Parcel: a mission</b>";
    assert_null(strstr(succeeds("farhaul graph long"), chart));
    edit("stories/long/missions.json", "'last_parcel': {",
         "'a': {'stages': [{'text': 'A', 'complete_when': 'done:last_parcel'}]},"
         "'b': {'stages': [{'text': 'B', 'complete_when': 'done:a'}]},"
         "'c': {'stages': [{'text': 'C', 'complete_when': 'done:b'}]}, 'last_parcel': {");
    assert_contains(succeeds("farhaul graph long"), chart);
    assert_contains(arrows_of("long"), "parcel_delivered -> The Last Parcel\n");
    assert_contains(arrows_of("long"), "The Last Parcel -> A\n");
}

TEST(graphviz_draws_the_shipped_stories_without_complaint) {
    assert_string_equal(succeeds("for story in '" CHECKOUT "'/config/stories/*; do\n"
                                 "farhaul graph \"$story\" | dot -Tsvg -o drawn.svg; done"),
                        "");
}

TEST(an_authors_words_are_drawn_as_they_were_written) {
    succeeds("farhaul new odd");
    edit("stories/odd/interiors/office.json", "How long was it behind the radiator?",
         "<b>\\\"&amp;\\\\N]%s\\u0001\\\\");
    edit("stories/odd/interiors/office.json", "When did you last see the lighthouse lit?", "");
    edit("stories/odd/endings.json", "Delivered", "]");
    assert_string_equal(succeeds("farhaul graph odd | dot -Tsvg -o odd.svg"), "");
    assert_contains(get("odd.svg"), ">&lt;b&gt;&quot;&amp;amp;\\N]%s \\<");
}

// Unlike `edit`, it leaves apostrophes alone.
static void replace(const char *file, const char *old, const char *new) {
    const char *text = get(file), *place = old ? strstr(text, old) : NULL;
    if (place && !strstr(place + 1, old))
        put(file, text_format(&arena, "%s%s%s", text_slice(&arena, text, place), new,
                              text_after(place, old)));
    else
        fail_msg("%s does not have this exactly once: %s", file, old);
}

// Does what each fenced block of a page says to `story`, by the words after its opening fence.
// Returns how many there were.
static int follow(const char *page, const char *story) {
    FileBytes text = {0};
    assert_null(file_read(&arena, page, &text));
    const char *output = NULL, *file = NULL, *found = NULL, *end = text.bytes;
    int blocks = 0;
    for (const char *fence; (fence = strstr(end, "\n```")); end += strlen("\n```"), blocks++) {
        const char *start = strchr(fence + 1, '\n');
        end = strstr(start, "\n```");
        assert_non_null(end);
        const char *kind = text_slice(&arena, fence + strlen("\n```"), start),
                   *body = text_slice(&arena, start + 1, end);
        const char *written = text_after(kind, "json write "),
                   *sought = text_after(kind, "json find ");
        if (written || sought) file = path_join(&arena, story, text_or(written, sought));
        if (written)
            put(file, body);
        else if (sought)
            found = body;
        else if (text_equal(kind, "json replace"))
            replace(file, found, body);
        else if (text_equal(kind, "text"))
            assert_contains(output, body);
        else
            output = text_equal(kind, "sh fails") ? fails(body) : succeeds(body);
    }
    return blocks;
}

TEST(the_tutorial_does_what_it_says) {
    assert_true(follow(CHECKOUT "/docs/tutorial.md", "stories/lantern") > 20);
    assert_contains(get("lantern.svg"), "Hear me out.");
    succeeds("'" TESTS "/schemas' stories/lantern");
    const Run picked =
        play("", "until screen == menu\nclick \"New Game\"\nexpect text has Lantern");
    assert_string_equal(picked.err, "");
    assert_int_equal(picked.status, 0);
}

TEST(the_examples_in_the_guide_play) {
    succeeds("farhaul new guide");
    follow(CHECKOUT "/docs/stories.md", "stories/guide");
    succeeds("farhaul check guide --strict");
    const Run ran = play("--story guide", "walk exit\npress g\nuntil text has sneezes\n"
                                          "press Return\nuntil text has stamp\npress Return\n"
                                          "do pass_days:2\n"
                                          "until messages has \"It is day 4.\"");
    assert_string_equal(ran.err, "");
    assert_int_equal(ran.status, 0);
}

TEST(the_page_on_addons_does_what_it_says) {
    follow(CHECKOUT "/docs/addons.md", "stories/kiosk");
    succeeds("rm -r stories/kiosk");
    assert_fine(play("", "drop kiosk.zip\nclick @new_game\nclick @story/kiosk\nclick @play\ntype "
                         "A\npress Return\npress Return\n"
                         "walk \"Odile Fenn\"\npress t\nexpect text has \"Give it here.\"\npress "
                         "1\nexpect missions has stamp"));
}

static void play_example(const char *page, const char *options, const char *script) {
    succeeds(text_format(&arena, "farhaul new %s", page));
    follow(text_format(&arena, CHECKOUT "/docs/%s.md", page),
           text_format(&arena, "stories/%s", page));
    succeeds(text_format(&arena, "farhaul check %s --strict", page));
    assert_fine(play(text_format(&arena, "--story %s %s", page, options), script));
}

TEST(the_examples_of_talk_and_the_cast_and_ports_play) {
    play_example("conversations", "",
                 "walk \"Mab Tolley\"\npress t\nclick pie\nexpect text has \"40% chance\"");
    play_example(
        "cast", "",
        "walk \"Wren Adair\"\npress t\nclick Come\npress t\nexpect text has \"Right behind\"");
    play_example("ports", "--at tansy/station",
                 "walk Osk\npress t\nexpect text has \"out of everything\"");
}

RUN(CASE(the_schemas_match_the_field_tables), CASE(every_shipped_file_is_valid),
    CASE(the_schemas_take_every_shorthand_and_refuse_mistakes),
    CASE(a_new_story_is_sound_and_carries_its_schemas),
    CASE(new_takes_a_path_and_overwrites_nothing),
    CASE(the_graph_joins_people_flags_missions_and_endings),
    CASE(a_long_story_has_a_chart_for_each_mission),
    CASE(graphviz_draws_the_shipped_stories_without_complaint),
    CASE(an_authors_words_are_drawn_as_they_were_written), CASE(the_tutorial_does_what_it_says),
    CASE(the_examples_in_the_guide_play), CASE(the_page_on_addons_does_what_it_says),
    CASE(the_examples_of_talk_and_the_cast_and_ports_play))
