// Small random stories: two systems, three people, two missions, a dispatch and a scene. Whatever
// could grow without end is given only once, so that a brute force comes to an end.
#include "oracle.h"

typedef enum {
    FLAGS_A,
    FLAGS_B,
    SIDES,
    COUNTER,
    STANDING,
    KEY,
    CREDITS,
    CARGO,
    DATE,
    MISSIONS,
    DISPATCH,
    PASSENGER,
    TRAVEL,
    THEME_KINDS
} StoryTheme;

static Random dice;
static StoryTheme themes[4]; // a story keeps to a few, so that its parts bear on each other
static int gifts;            // each has a flag of its own

#define TEXT(...) text_format(&arena, __VA_ARGS__)
#define ONE_OF(...) ((const char *[]){__VA_ARGS__})[roll(COUNT_OF(((const char *[]){__VA_ARGS__})))]

static int roll(int sides) {
    return random_below(&dice, sides);
}

static StoryTheme a_theme(void) {
    return themes[roll(COUNT_OF(themes))];
}

static const char *something_to_test(void) {
    switch (a_theme()) {
    case FLAGS_A: return "flag:a";
    case FLAGS_B: return ONE_OF("flag:b", "flag:c");
    case SIDES: return ONE_OF("flag:side:x", "flag:side:y");
    case COUNTER: return TEXT("count:n:%d", 1 + roll(HIGHEST_COUNT));
    case STANDING: return TEXT("rep:guild:%d", 25 * (roll(7) - 3));
    case KEY: return "item:key";
    case CREDITS: return TEXT("credits:%d", 100 + 100 * roll(3));
    case CARGO: return TEXT("cargo:ore:%d", 1 + roll(3));
    case DATE: return TEXT("day:%d", 2 + roll(LATEST_DAY - 1));
    case MISSIONS: return ONE_OF("mission:m0", "mission:m1", "done:m0", "done:m1");
    case DISPATCH: return "flag:dispatch:d";
    case PASSENGER: return "passenger:aunt";
    default: return ONE_OF("flag:talked_to:Al", "flag:jumped_to:far");
    }
}

static const char *a_condition(void) {
    const char *sign = roll(3) ? "" : "!";
    return TEXT("'%s%s'", sign, something_to_test());
}

// Any of these can be repeated.
static const char *something_to_do(void) {
    switch (a_theme()) {
    case FLAGS_A: return ONE_OF("set_flag:a", "set_flag:a", "clear_flag:a");
    case FLAGS_B: return ONE_OF("set_flag:b", "set_flag:c", "clear_flag:b");
    case SIDES: return ONE_OF("set_exclusive_flag:side:x", "set_exclusive_flag:side:y");
    case COUNTER: return "add_count:n:1";
    case STANDING:
        return ONE_OF("adjust_rep:guild:25", "adjust_rep:guild:-25", "adjust_rep:guild:-25",
                      "pardon:guild");
    case KEY: return "take_item:key";
    case CREDITS: return "spend_credits:100";
    case CARGO: return ONE_OF("loot_cargo:ore:2", "loot_cargo:junk:2", "take_cargo:ore");
    case DATE: return "pass_days";
    case MISSIONS:
        return ONE_OF("start_mission:m0", "start_mission:m1", "start_mission:m1", "fail_mission:m0",
                      "abandon_mission:m1");
    case DISPATCH: return ONE_OF("send_dispatch:d", "send_dispatch:d:2");
    case PASSENGER: return ONE_OF("board_passenger:aunt", "drop_passenger:aunt");
    default: return ONE_OF("light_beacon:far", "light_beacon:far", "clear_flag:beacon_far_lit");
    }
}

static const char *an_action(void) {
    return TEXT("'%s'", something_to_do());
}

static bool has_theme(StoryTheme theme) {
    for (int i = 0; i < COUNT_OF(themes); i++)
        if (themes[i] == theme) return true;
    return false;
}

static const char *some(const char *(*one)(void), int least, int most) {
    Texts texts = {0};
    for (int count = least + roll(most - least + 1); count > 0; count--) {
        const char *text = one();
        *LIST_PUSH(&arena, texts) = text;
    }
    return text_join(&arena, texts, ", ");
}

static const char *a_reply(void) {
    if (roll(6) == 0) {
        const int gift = gifts++;
        return TEXT(
            "{'label': 'Gift', 'requires': '!flag:gift%d', 'actions': ['set_flag:gift%d', %s]}",
            gift, gift, ONE_OF("'give_item:key'", "'earn_credits:200'", "'play_scene:s'"));
    }
    const char *gate = some(a_condition, 0, 1), *actions = some(an_action, 1, 2);
    return TEXT("{'label': 'Act', 'requires': [%s], 'actions': [%s]}", gate, actions);
}

// `ending` is -1 for someone who offers none.
static const char *a_person(const char *name, int ending) {
    const char *gate = some(a_condition, 0, roll(4) == 0);
    const char *replies = some(a_reply, 1, 2), *deeper = some(a_reply, 1, 1);
    const char *way_in = some(a_condition, 0, 1), *last_gate = some(a_condition, 1, 2);
    const char *last = ending < 0
                           ? ""
                           : TEXT("{'label': 'End', 'requires': [%s], 'actions': 'end_story:e%d'},",
                                  last_gate, ending);
    return TEXT("{'name': '%s', 'x': 200, 'y': 120, 'requires': [%s], 'dialogue_tree': {'nodes': {"
                "'start': {'text': '.', 'options': [%s, %s {'label': 'More', 'requires': [%s], "
                "'next': 'more'}, 'Bye']},"
                "'more': {'text': '.', 'options': [%s, 'Bye']}}}}",
                name, gate, replies, last, way_in, deeper);
}

static const char *a_hook(const char *key) {
    return roll(5) ? "" : TEXT("'%s': [%s],", key, an_action());
}

static const char *an_interior(const char *person, const char *portals) {
    const char *on_enter = a_hook("on_enter"), *on_exit = a_hook("on_exit");
    return TEXT(
        "{%s %s 'crowd': 0, 'rooms': [{'rect': [0, 0, 400, 240]}], 'portals': [%s], 'npcs': [%s]}",
        on_enter, on_exit, portals, person);
}

static void write_systems(void) {
#define TO_SHIP "{'x': 40, 'y': 40, 'return_to_ship': true}"
    const char *al = a_person("Al", -1), *bo = a_person("Bo", 0), *cy = a_person("Cy", 1);
    const char *dock =
        an_interior(al, TO_SHIP ", {'x': 360, 'y': 40, 'connected_locations': ['back']}");
    const char *back =
        an_interior(bo, roll(8) ? "{'x': 40, 'y': 40, 'connected_locations': ['default']}"
                                : "{'x': 40, 'y': 40}");
    put_json("stories/random/systems/home.json",
             TEXT("{'links': ['far'], 'station': {'interiors': {'default': %s, 'back': %s}}}", dock,
                  back));
    const char *quay = an_interior(cy, TO_SHIP), *on_enter = a_hook("on_enter");
    const char *lock = has_theme(TRAVEL) && roll(2) ? "'locked': true," : "",
               *owner = roll(3) ? "" : "'faction': 'guild',";
    put_json(
        "stories/random/systems/far.json",
        TEXT("{%s %s 'station': {%s 'interiors': {'default': %s}}}", lock, on_enter, owner, quay));
}

static const char *a_stage(void) {
    const char *goal = roll(4) ? a_condition() : ONE_OF("'in:far'", "'at:home/station/back'");
    return TEXT("{%s 'text': 'Go.', 'complete_when': [%s]}", a_hook("on_complete"), goal);
}

static const char *a_mission(void) {
    const char *deadline = roll(3) ? "" : TEXT("'deadline_days': %d,", 1 + roll(3));
    const char *on_success = a_hook("on_success"), *on_fail = a_hook("on_fail");
    return TEXT("{%s %s %s 'stages': [%s]}", deadline, on_success, on_fail, some(a_stage, 1, 2));
}

void random_story_write(uint64_t seed) {
    dice = (Random){hash_number(1, seed)};
    gifts = 0;
    for (int i = 0; i < COUNT_OF(themes); i++) themes[i] = roll(THEME_KINDS);
    const char *mission = roll(2) ? "" : "'starting_mission': 'm0',";
    const int credits = 100 * roll(3), keys = roll(2);
    put_json("stories/random/story.json", TEXT("{%s 'starting_system': 'home', 'start': {'ship': "
                                               "'skiff', 'credits': %d, 'items': {'key': %d}}}",
                                               mission, credits, keys));
    put_json("stories/random/endings.json", "{'e0': {}, 'e1': {}}");
    put_json("stories/random/factions.json", "{'guild': {}}");
    put_json("stories/random/items.json", "{'key': {}}");
    put_json("stories/random/commodities.json", "{'ore': {}, 'junk': {}}");
    put_json("stories/random/passengers.json", "{'aunt': {}}");
    put_json("stories/random/ship_types.json", "{'skiff': {'cargo_capacity': 3}}");
    write_systems();
    const char *first = a_mission(), *second = a_mission();
    put_json("stories/random/missions.json", TEXT("{'m0': %s, 'm1': %s}", first, second));
    const char *gate = some(a_condition, 1, 1), *actions = some(an_action, 0, 1);
    put_json("stories/random/dispatches.json",
             TEXT("{'d': {'body': '.', 'requires': [%s], 'actions': [%s]}}", gate, actions));
    const char *one = an_action(), *other = an_action();
    put_json("stories/random/scenes.json",
             TEXT("{'s': {'dialogue_tree': {'nodes': {'start': {'text': '.', 'options': [{'label': "
                  "'One', 'actions': [%s]}, {'label': 'Other', 'actions': [%s]}]}}}}}",
                  one, other));
}
