// How a day, `check` and `solve` grow with a story, on stories that are made up on the spot.
// All times are processor time, which other work on the machine disturbs least.
#include <sys/resource.h>
#include <time.h>

#include "fixture.h"
#include "world/trade/calendar.h"

static double seconds_spent_by_children(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    const double whole = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec);
    return whole + 1e-6 * (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

static double seconds_to_run(const char *arguments) {
    double best = INFINITY;
    for (int i = 0; i < 3; i++) {
        const double start = seconds_spent_by_children();
        const Run result = run(arguments);
        if (result.status) fail_msg("%s%s", result.out, result.err);
        best = fmin(best, seconds_spent_by_children() - start);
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
    const clock_t start = clock();
    for (int day = 0; day < DAYS; day++) calendar_pass_day(world);
    return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC / DAYS;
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

// Copies of Last Ferry in one story, each with its own ids for all that the plot names.
typedef struct {
    Index renamed;
    Arena trees;
    int number;
} StoryCopy;

#define ORIGINAL TESTS "/../config/stories/last_ferry"

static const char *const copied_catalogues[] = {
    "missions.json", "dispatches.json", "pilots.json",     "scenes.json",    "endings.json",
    "events.json",   "items.json",      "passengers.json", "ship_types.json"};

static const Json *shipped(Arena *trees, const char *name) {
    return json_load(trees, path_join(trees, ORIGINAL, name), &diagnostics);
}

static void find_flags(StoryCopy *copy, const Json *json) {
    const char *text = json->kind == JSON_TEXT ? json->text : "";
    const char *flag = text_after(text, "set_flag:");
    if (flag) index_add(&arena, &copy->renamed, flag, flag);
    if (text_after(text, "interiors/")) find_flags(copy, shipped(&arena, text));
    JSON_EACH (child, json) find_flags(copy, child);
}

// Ids also stand inside actions, conditions and addresses.
static const char *renamed(StoryCopy *copy, const char *text) {
    // That action is on every passenger of every copy, which would square the story itself.
    const char *landed = text ? text_after(text, "land_passengers:") : NULL;
    if (landed) return text_format(&copy->trees, "add_count:%s:1", landed);
    if (!text || !copy->number || strchr(text, ' ')) return text;
    const char *result = "";
    for (const char *part = text; *part;) {
        const char *end = part + strcspn(part, ":/!");
        const char *word = text_slice(&copy->trees, part, end);
        if (index_find(&copy->renamed, word))
            word = text_format(&copy->trees, "%s_%d", word, copy->number);
        result = text_format(&copy->trees, "%s%s%.1s", result, word, end);
        part = *end ? end + 1 : end;
    }
    return result;
}

// An interior's file is written out in its place.
static Json *copy_of(StoryCopy *copy, const Json *json) {
    if (json->kind == JSON_TEXT && text_after(json->text, "interiors/"))
        return copy_of(copy, shipped(&copy->trees, json->text));
    if (json->kind == JSON_TEXT) return json_text(&copy->trees, renamed(copy, json->text));
    if (!json->first) return arena_copy(&copy->trees, json, sizeof *json);
    Json *parent = json_new(&copy->trees, json->kind);
    JSON_EACH (child, json) json_add(parent, renamed(copy, child->key), copy_of(copy, child));
    return parent;
}

static void put_copy(StoryCopy *copy, const char *name, const Json *json) {
    put(path_join(&arena, "stories/copies", name), json_print(&copy->trees, json, JSON_ONE_LINE));
    arena_free(&copy->trees);
}

static void write_copied_catalogue(StoryCopy *copy, const char *name, int count) {
    const Json *entries = shipped(&copy->trees, name);
    Json *all = json_new(&copy->trees, JSON_OBJECT);
    for (copy->number = 0; copy->number < count; copy->number++)
        JSON_EACH (entry, entries)
            if (!json_is_note(entry))
                json_add(all, renamed(copy, entry->key), copy_of(copy, entry));
    put_copy(copy, name, all);
}

static void write_copied_system(StoryCopy *copy, const char *id, int count) {
    const Json *original = shipped(&arena, text_format(&arena, "systems/%s.json", id));
    for (copy->number = 0; copy->number < count; copy->number++) {
        Json *system = copy_of(copy, original);
        for (Json *member = system->first; member; member = member->next)
            if (text_equal(member->key, "links") && copy->number + 1 < count) {
                const char *next = text_format(&copy->trees, "%s_%d", id, copy->number + 1);
                json_add(member, NULL, json_text(&copy->trees, next));
            }
        put_copy(copy, text_format(&arena, "systems/%s.json", renamed(copy, id)), system);
    }
}

// With `share_flags`, every copy sets and tests the same flags.
static void write_copies(int count, bool share_flags) {
    StoryCopy copy = {0};
    folder_remove_tree(at("stories/copies"));
    put_copy(&copy, "story.json", shipped(&copy.trees, "story.json"));
    Texts systems = folder_list(&arena, ORIGINAL "/systems");
    EACH (Text, name, systems) {
        if (!share_flags) find_flags(&copy, shipped(&arena, path_join(&arena, "systems", *name)));
        *name = text_slice(&arena, *name, strrchr(*name, '.'));
        index_add(&arena, &copy.renamed, *name, *name);
    }
    for (int i = 0; i < COUNT_OF(copied_catalogues); i++) {
        const Json *entries = shipped(&arena, copied_catalogues[i]);
        if (!share_flags) find_flags(&copy, entries);
        JSON_EACH (entry, entries) index_add(&arena, &copy.renamed, entry->key, entry);
    }
    for (int i = 0; i < COUNT_OF(copied_catalogues); i++)
        write_copied_catalogue(&copy, copied_catalogues[i], count);
    EACH (const Text, id, systems) write_copied_system(&copy, *id, count);
}

// Whether ten times the story takes not much more than ten times as long.
static bool check_grows_in_line(bool share_flags) {
    // Many more copies would pass the limit on a story's memory.
    enum { FEW = 5, MANY_COPIES = 10 * FEW, MOST_GROWTH = 14 };
    write_copies(FEW, share_flags);
    const double small = seconds_to_run("check stories/copies");
    write_copies(MANY_COPIES, share_flags);
    const double large = seconds_to_run("check stories/copies");
    printf("check, Last Ferry with %s flags: %.2f s for %d copies, %.2f s for %d (%.1fx)\n",
           share_flags ? "shared" : "separate", small, FEW, large, MANY_COPIES, large / small);
    return large < MOST_GROWTH * small;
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
    bool in_line = check_grows_in_line(false);
    in_line &= check_grows_in_line(true);
    fixture_tear_down(NULL);
    return day > 10 || small > 1 || solve > 10 || !in_line;
}
