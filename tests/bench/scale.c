// How a day, `check` and `solve` grow with a story, on stories that are made up on the spot.
#include "fixture.h"
#include "world/trade/calendar.h"

static double seconds_to_run(const char *arguments) {
    double best = INFINITY;
    for (int i = 0; i < 3; i++) {
        const double start = stopwatch_now();
        const Run result = run(arguments);
        if (result.status) fail_msg("%s%s", result.out, result.err);
        best = fmin(best, stopwatch_now() - start);
    }
    return best;
}

// Each system has a port with a market, a prop, a trader, and someone with an errand to the next.
static void write_galaxy(int systems) {
    static const char *const kinds[] = {"garden_ring", "quarry_moon", "foundry",
                                        "orchard",     "shipworks",   "capital"};
    static const char *const shared[] = {"commodities.json", "markets.json", "news.json"};
    Texts missions = {0};
    folder_remove_tree(at("stories/big"));
    put_json("stories/big/story.json", "{'starting_system': 's0', 'start': {'ship': 'tub'}}");
    put_json("stories/big/ship_types.json", "{'tub': {'cargo_capacity': 12}}");
    put_json("stories/big/building_types.json",
             "{'block': {'footprint': {'width': 40, 'depth': 40}}}");
    for (int i = 0; i < COUNT_OF(shared); i++)
        file_copy(path_join(&arena, TESTS "/../config/stories/default", shared[i]),
                  path_join(&arena, at("stories/big"), shared[i]));
    for (int i = 0; i < systems; i++) {
        *LIST_PUSH(&arena, missions) =
            text_format(&arena, "'m%d': {'stages': [{'text': 'Go', 'complete_flag': 'heard%d'}]}",
                        i, (i + 1) % systems);
        put_json(
            text_format(&arena, "stories/big/systems/s%d.json", i),
            text_format(
                &arena,
                "{'links': ['s%2$d', 's%3$d'], 'station': {'market': '%4$s', 'interiors': "
                "{'default': {"
                "'rooms': [{'rect': [0, 0, 400, 200]}, {'rect': [300, 200, 100, 300]}], "
                "'structures': [{'building_type': 'block', 'x': 260, 'y': 100}],"
                "'npcs': [{'name': 'Trader', 'x': 50, 'y': 50, 'shop': {'type': 'commodities'}}, "
                "{'name': 'Clerk', 'x': 350, 'y': 450, 'dialogue_tree': {'nodes': {"
                "'start': {'text': 'Yes?', 'options': [{'label': 'Work?', 'action': "
                "'start_mission:m%1$d', 'next': 'more'}, 'Bye']},"
                "'more': {'text': 'Go on.', 'options': [{'label': 'Here', 'action': "
                "'set_flag:heard%1$d'}]}}}}]}}}}",
                i, (i + 1) % systems, (i + 31) % systems, kinds[i % COUNT_OF(kinds)]));
    }
    put_json("stories/big/missions.json",
             text_format(&arena, "{%s}", text_join(&arena, missions, ",")));
}

static double milliseconds_a_day(void) {
    enum { DAYS = 200 };
    World *world = begin("big");
    const double start = stopwatch_now();
    for (int day = 0; day < DAYS; day++) calendar_pass_day(world);
    return 1000 * (stopwatch_now() - start) / DAYS;
}

// Each has a giver, a mission, an item, and two outcomes that move a standing which the ending
// tests.
static void write_side_quests(int count) {
    Texts people = {0}, missions = {0}, items = {0};
    for (int i = 0; i < count; i++) {
        *LIST_PUSH(&arena, items) = text_format(&arena, "'i%d': {}", i);
        *LIST_PUSH(&arena, missions) = text_format(
            &arena,
            "'q%1$d': {'on_success': 'add_count:done:1', 'stages': [{'text': 'Fetch', "
            "'complete_when': 'item:i%1$d'}, {'text': 'Bring', 'complete_flag': 'back%1$d'}]}",
            i);
        *LIST_PUSH(&arena, people) = text_format(
            &arena,
            "{'name': 'Giver %1$d', 'x': %2$d, 'y': 50, 'dialogue_tree': {'nodes': {'start': "
            "{'text': 'Hm.', 'options': [{'label': 'Work?', 'requires': ['!mission:q%1$d', "
            "'!done:q%1$d'], 'action': 'start_mission:q%1$d'},"
            "{'label': 'A gift', 'actions': ['take_item:i%1$d', 'set_flag:back%1$d', "
            "'adjust_rep:town:2']}, {'label': 'Pay up', 'actions': ['take_item:i%1$d', "
            "'set_flag:back%1$d', 'adjust_rep:town:1']}, 'Bye']}}}},"
            "{'name': 'Holder %1$d', 'x': %2$d, 'y': 250, 'dialogue_tree': {'nodes': {'start': "
            "{'text': 'Hm.', 'options': [{'label': 'Give', 'requires': ['mission:q%1$d', "
            "'!item:i%1$d'], 'action': 'give_item:i%1$d'}, 'Bye']}}}}",
            i, 100 + 70 * i);
    }
    put_json("stories/quests/story.json", "{}");
    put_json("stories/quests/endings.json", "{'hero': {}, 'left': {}}");
    put_json("stories/quests/factions.json", "{'town': {}}");
    put_json("stories/quests/items.json",
             text_format(&arena, "{%s}", text_join(&arena, items, ",")));
    put_json("stories/quests/missions.json",
             text_format(&arena, "{%s}", text_join(&arena, missions, ",")));
    put_json("stories/quests/systems/default.json",
             text_format(&arena,
                         "{'station': {'interiors': {'default': {'rooms': [{'rect': [0, 0, 2400, "
                         "300]}], 'npcs': [%s, {'name': 'Mayor', 'x': 20, 'y': 150, "
                         "'dialogue_tree': {'nodes': {'start': {'text': 'Well?',"
                         "'options': [{'label': 'All done', 'requires': ['count:done:%d', "
                         "'rep:town:%d'], 'action': 'end_story:hero'}, {'label': 'I am off', "
                         "'action': 'end_story:left'}]}}}}]}}}}",
                         text_join(&arena, people, ","), count, count * 3 / 2));
}

int main(void) {
    fixture_set_up(NULL);
    write_galaxy(1000);
    const double day = milliseconds_a_day(), small = seconds_to_run("check --strict stories/big");
    write_galaxy(4000);
    const double large = seconds_to_run("check --strict stories/big");
    write_side_quests(30);
    const double solve = seconds_to_run("solve stories/quests");
    printf("a day for 1,000 systems: %.2f ms\ncheck: %.2f s for 1,000 systems, %.2f s for 4,000 "
           "(%.1fx)\nsolve, 30 side quests that all count toward an ending: %.2f s\n%s",
           day, small, large, large / small, solve, strstr(get(".out"), "quests:"));
    fixture_tear_down(NULL);
    return day > 10 || small > 1 || solve > 10;
}
