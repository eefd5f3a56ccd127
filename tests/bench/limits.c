// Stories that a stranger wrote to hurt, played by the real program with its memory capped at
// 1 GiB. One that is past a limit must be refused, by name, within a second. Any other must play.
#include <stdlib.h>
#include <sys/wait.h>

#include "base/machine.h"
#include "fixture.h"

enum { PATIENCE = 20 }; // seconds

// `pattern` that many times, with commas between. Each # in it is the count so far.
static const char *repeat(const char *pattern, int count) {
    LIST(char) text = {0};
    for (int i = 0; i < count; i++) {
        char number[16];
        snprintf(number, sizeof number, "%d", i);
        if (i) *LIST_PUSH(&arena, text) = ',';
        for (const char *letter = pattern; *letter; letter++) {
            if (*letter != '#') *LIST_PUSH(&arena, text) = *letter;
            for (const char *digit = number; *letter == '#' && *digit; digit++)
                *LIST_PUSH(&arena, text) = *digit;
        }
    }
    *LIST_PUSH(&arena, text) = '\0';
    return text.items;
}

static const char *filled(char letter, size_t size) {
    return memset(arena_alloc(&arena, size + 1), letter, size);
}

#define WRITE(name, ...) put_json("stories/s/" name, text_format(&arena, __VA_ARGS__))
#define SYSTEM(...) WRITE("systems/default.json", __VA_ARGS__)

static void huge_file(void) {
    WRITE("items.json", "{}%s", filled(' ', FILE_SIZE_LIMIT));
}

static void deep_nesting(void) {
    WRITE("items.json", "%s", filled('[', 30000000));
}

static void many_values(void) {
    WRITE("items.json", "{'_': [%s]}", repeat("0", 15000000));
}

static void many_systems(void) {
    for (int i = 0; i < 10000; i++) {
        FILE *file = fopen(at(text_format(&arena, "stories/s/systems/%d.json", i)), "w");
        fputs("{\"station\": {\"interiors\": {\"hall\": {\"entrance\": [-5, 9]}}}}", file);
        fclose(file);
    }
}

static void most_systems(void) {
    many_systems();
    file_remove(at("stories/s/systems/0.json"));
}

static void too_rich(void) {
    WRITE("story.json", "{'start': {'credits': 1e30}}");
}

static void long_text(void) {
    SYSTEM("{'description': '%s'}", filled('x', 30000000));
}

static void long_name_copied(void) {
    SYSTEM("{'name': '%s', 'celestial_bodies': [%s]}", filled('x', 20000), repeat("{}", 500000));
}

static void empty_records(void) {
    SYSTEM("{'sites': {%s}}", repeat("'#': {'interiors': {'a': {}}}", 300000));
}

static void one_file_many_times(void) {
    WRITE("hall.json", "{'decorations': [%s]}", repeat("{'type': 'rug'}", 10000));
    SYSTEM("{'station': {'interiors': {%s}}}", repeat("'#': 'hall.json'", 10000));
}

static void many_rooms(void) {
    SYSTEM("{'station': {'interiors': {'a': {'rooms': [%s]}}}}",
           repeat("{'center': [#, 0], 'radius': 90}", 100000));
}

static void many_hard_floors(void) {
    WRITE("hall.json", "{'entrance': [0, 900], 'rooms': [%s]}",
          repeat("{'center': [#, 0], 'radius': 90}", 99));
    SYSTEM("{'station': {'interiors': {%s}}}", repeat("'#': 'hall.json'", 1000));
}

static void many_wrong_names(void) {
    WRITE("items.json", "{%s}", repeat("'the_item_that_has_the_number_#': {}", 100000));
    SYSTEM("{'on_enter': [%s]}", repeat("'give_item:the_item_that_has_the_numbre_#'", 100000));
}

static void many_missing_modules(void) {
    for (int i = 0; i < 3000; i++)
        folder_make(at(text_format(&arena, "stories/s/modules/module_number_%d", i)));
    WRITE("story.json", "{'modules': [%s], 'start': 0}", repeat("'module_numbre_#'", 100000));
}

static void module_fan_out(void) {
    for (int i = 0; i < 120; i++)
        put_json(
            text_format(&arena, "stories/s/modules/%d/module.json", i),
            i < 118 ? text_format(&arena, "{'modules': ['%d', '%d']}", i / 2 * 2 + 2, i / 2 * 2 + 3)
                    : "{}");
    WRITE("story.json", "{'modules': ['0', '1'], 'start': {'location': 'space', 'ship': 'boat'}}");
}

static void many_slots(void) {
    WRITE("ship_types.json", "{'boat': {'slots': [%s]}}", repeat("{'type': 'weapon'}", 100000));
    SYSTEM("{'traffic': {'max_ships': 10000, 'ships': [{'ship_type': 'boat', 'outfits': [%s]}]}}",
           repeat("'gun'", 100000));
}

static void much_loot(void) {
    WRITE("items.json", "{'x': {}}");
    SYSTEM("{'traffic': {'max_ships': 10000, 'ships': [{'ship_type': 'boat', 'loot': {'items': "
           "[%s]}}]}}",
           repeat("'x'", 500000));
}

static void many_ambushes(void) {
    WRITE("events.json", "{%s}",
          repeat("'#': {'kind': 'pirate_ambush', 'count': 20, 'interval_seconds': 0.01}", 30000));
    SYSTEM("{'events': [%s]}", repeat("{'event': '#', 'frequency': 1}", 30000));
}

static void many_residents(void) {
    SYSTEM("{'ai_ships': [%s]}", repeat("{'ship_type': 'boat'}", 50000));
}

static void endless_fire(void) {
    WRITE("factions.json", "{'a': {'relations': {'b': -1}}, 'b': {}}");
    SYSTEM("{'traffic': {'max_ships': 2000, 'interval_seconds': 0.01, 'ships': ["
           "{'ship_type': 'boat', 'faction': 'a', 'routine': 'wander', 'outfits': ['gun']},"
           "{'ship_type': 'boat', 'faction': 'b', 'routine': 'wander', 'outfits': ['gun']}]}}");
}

static void many_rocks(void) {
    SYSTEM("{'asteroid_field': {'per_chunk_range': 1e9, 'types': [{'size_range': 1e9, "
           "'speed_range': 1e9, 'mine_yield': 1e6}]}}");
}

static void vast_floor(void) {
    WRITE("story.json", "{}");
    SYSTEM("{'station': {'size': 2000, 'interiors': {'a': {'rooms': [{'rect': [-1e9, -1e9, 1e9, "
           "1e9]}], 'structures': [{'type': 'circle', 'radius': 1e9}]}}}}");
}

static void many_ingredients(void) {
    WRITE("commodities.json", "{'stew': {'inputs': {%s}}, %s}", repeat("'#': 1", 20000),
          repeat("'#': {}", 20000));
    WRITE("markets.json", "{%s}", repeat("'#': {'makes': {'stew': 1}}", 20000));
}

static void write_markets(int sites, int goods) {
    WRITE("commodities.json", "{%s}", repeat("'#': {'base_price': 9}", goods));
    WRITE("markets.json", "{'m': {'makes': {%s}}}", repeat("'#': 1", goods));
    SYSTEM("{'sites': {%s}, 'on_enter': [%s]}", repeat("'#': {'market': 'm'}", sites),
           repeat("'pass_days:100'", 1000));
}

static void many_prices(void) {
    write_markets(1000, 1000);
}

static void long_wait(void) {
    write_markets(200, 40);
}

static void much_news(void) {
    write_markets(2000, 2);
    WRITE("news.json", "{%s}",
          repeat("'#': {'kind': 'harvest', 'title': 'x', 'text': 'x', 'frequency': 1}", 20000));
}

static void missions_in_a_loop(void) {
    WRITE("missions.json", "{%s}",
          repeat("'#': {'stages': [{'text': 'x', 'complete_when': ['day:1']}, {'text': 'x', "
                 "'one_way_message': {'text': '{count:n}'}, 'complete_when': ['day:1'], "
                 "'on_complete': ['add_count:n:1', 'abandon_mission:#', 'start_mission:#']}]}",
                 300));
    SYSTEM("{'on_enter': [%s]}", repeat("'start_mission:#'", 300));
}

static void hooks_in_a_loop(void) {
    WRITE("missions.json",
          "{'m': {'stages': [{'text': 'x', 'complete_flag': 'x'}], 'on_fail': [%s]}}",
          repeat("'start_mission:m', 'fail_mission:m'", 100000));
    SYSTEM("{'on_enter': ['start_mission:m', 'fail_mission:m']}");
}

typedef struct {
    const char *name;
    void (*write)(void);
    const char *refusal; // NULL when it should play
} Assault;

#define ASSAULT(write, refusal)                                                                    \
    { #write, write, refusal }

static const Assault assaults[] = {
    ASSAULT(huge_file, "limit of 32 MiB"),
    ASSAULT(deep_nesting, "limit of 64"),
    ASSAULT(many_values, "limit of 2,000,000"),
    ASSAULT(many_systems, "limit of 10,000"),
    ASSAULT(too_rich, "to 1000000000000000"),
    ASSAULT(long_text, "limit of 30,000"),
    ASSAULT(long_name_copied, "limit of 300"),
    ASSAULT(empty_records, "limit of 128 MiB"),
    ASSAULT(one_file_many_times, "limit of 128 MiB"),
    ASSAULT(many_rooms, "limit of 4,000"),
    ASSAULT(many_hard_floors, "limit of 40,000,000"),
    ASSAULT(many_wrong_names, "unknown item"),
    ASSAULT(many_missing_modules, "there is no module"),
    ASSAULT(many_slots, "limit of 32"),
    ASSAULT(much_loot, "limit of 100"),
    ASSAULT(many_ambushes, "limit of 100"),
    ASSAULT(many_ingredients, "limit of"),
    ASSAULT(many_prices, "limit of 200,000"),
    ASSAULT(much_news, "limit of"),
    ASSAULT(long_wait, NULL),
    ASSAULT(most_systems, NULL),
    ASSAULT(module_fan_out, NULL),
    ASSAULT(many_residents, NULL),
    ASSAULT(endless_fire, NULL),
    ASSAULT(many_rocks, NULL),
    ASSAULT(vast_floor, NULL),
    ASSAULT(missions_in_a_loop, NULL),
    ASSAULT(hooks_in_a_loop, NULL),
};

static bool withstands(const Assault *assault) {
    fixture_set_up(NULL);
    WRITE("story.json", "{'start': {'location': 'space', 'ship': 'boat'}}");
    WRITE("ship_types.json", "{'boat': {'max_health': 1e9, 'slots': [{'type': 'weapon'}]}}");
    WRITE("ship_outfits.json",
          "{'gun': {'slot_type': 'weapon', 'damage': 0, 'fire_rate': 1, 'projectile_count': 100, "
          "'pellet_spread': 360, 'projectile_lifetime': 1e6}}");
    SYSTEM("{}");
    put("test.play", "wait 120\nscreenshot s.png");
    assault->write();

    const double started = machine_seconds();
    const int status = system(text_format(&arena,
                                          "cd '%s' && ulimit -v 1048576 && timeout -s KILL %d '%s' "
                                          "--headless --home . --story s --script test.play 2>err",
                                          folder, PATIENCE, PROGRAM));
    const double seconds = machine_seconds() - started;
    const char *errors = get("err");
    // The limit on memory is met only by filling it, which takes the kernel most of a second.
    const double allowed = text_equal(assault->refusal, "limit of 128 MiB") ? 2 : 1;
    const bool holds = assault->refusal ? WEXITSTATUS(status) == 1 && seconds < allowed &&
                                              strstr(errors, assault->refusal)
                                        : status == 0;
    printf("%-22s %s in %.2f s%s\n", assault->name,
           status == 0                ? "played "
           : WEXITSTATUS(status) == 1 ? "refused"
                                      : "killed ",
           seconds, holds ? "" : text_format(&arena, "  FAILED: %.200s", errors));
    fflush(stdout);
    fixture_tear_down(NULL);
    return holds;
}

int main(int argc, char **argv) {
    bool holds = true;
    for (const Assault *assault = assaults; assault < assaults + COUNT_OF(assaults); assault++)
        if (argc < 2 || text_equal(argv[1], assault->name)) holds &= withstands(assault);
    return !holds;
}
