// Small random stories: two systems, a few people, two missions, a dispatch and a scene, made from
// every action and condition. Whatever could grow without end is given only once, so that a brute
// force comes to an end.
#include "oracle.h"

enum { MOST_WORDS = 7 };

// Words that bear on each other. A `%d` is from 1 to `most`, and a gift is in a reply that is gone
// once it has been chosen.
typedef struct {
    const char *name;
    const char *conditions[MOST_WORDS], *actions[MOST_WORDS], *gifts[MOST_WORDS];
    int most;
    bool is_fleeting; // so that a door which tests it is not proven
} StoryTheme;

// Tests name seeds for the stories that they give, so further actions go in further seeds.
enum { FIRST_WITH_GIFTS_THAT_WAIT = 1000000 };
static bool has_gifts_that_wait;

static const StoryTheme all_themes[] = {
    {"a", {"flag:a"}, {"set_flag:a", "set_flag:a", "clear_flag:a"}},
    {"b", {"flag:b", "flag:c"}, {"set_flag:b", "set_flag:c", "clear_flag:b"}},
    {"sides",
     {"flag:side:x", "flag:side:y"},
     {"set_exclusive_flag:side:x", "set_exclusive_flag:side:y"}},
    {"counter",
     {"count:n:%d"},
     {"add_count:n:1", "add_count:n:1", "add_count:n:1", "set_count:n:0", "set_count:n:2"},
     .most = HIGHEST_COUNT},
    {"standing",
     {"rep:guild:-75", "rep:guild:-25", "rep:guild:0", "rep:guild:25", "rep:guild:75"},
     {"adjust_rep:guild:25", "adjust_rep:guild:-25", "adjust_rep:guild:-25", "pardon:guild"}},
    {"key", {"item:key"}, {"take_item:key"}, {"give_item:key"}},
    {"credits", {"credits:%d00"}, {"spend_credits:100"}, {"earn_credits:200"}, 3, true},
    {"shop",
     {"credits:%d00", "item:key", "item:key:2"},
     {"take_item:key", "spend_credits:100"},
     {"earn_credits:200"},
     3,
     true},
    {"loan",
     {"debt:100", "credits:200"},
     {"forgive_debt", "spend_credits:100"},
     {"take_loan:100"},
     .is_fleeting = true},
    {"cargo",
     {"cargo:ore:%d"},
     {"loot_cargo:ore:2", "loot_cargo:junk:2", "take_cargo:ore"},
     .most = 3,
     .is_fleeting = true},
    {"date", {"day:2", "day:3", "day:4", "day:5", "day:6"}, {"pass_days"}},
    {"missions",
     {"mission:m0", "mission:m1", "done:m0", "done:m1"},
     {"start_mission:m0", "start_mission:m1", "start_mission:m1", "fail_mission:m0",
      "abandon_mission:m1"}},
    {"dispatch", {"flag:dispatch:d"}, {"send_dispatch:d", "send_dispatch:d:2"}},
    {"aunt",
     {"passenger:aunt", "passenger", "flag:safe:aunt", "berths:1"},
     {"board_passenger:aunt", "board_passenger:aunt", "drop_passenger:aunt"},
     {"land_passengers:safe"},
     .is_fleeting = true},
    {"travel",
     {"flag:talked_to:Al", "flag:jumped_to:far"},
     {"light_beacon:far", "light_beacon:far", "clear_flag:beacon_far_lit"}},
    {"places",
     {"in:far", "at:home/station/back", "at:home/station"},
     {"move_pilot:far/station", "move_pilot:home/station/back", "move_pilot:home/station"},
     .is_fleeting = true},
    {"dice",
     {"chance:die:50", "chance:die:50", "chance:50"},
     {"set_flag:a"},
     {"reroll:die", "reroll:die", "fix_roll:spare:1"}},
    {"cast",
     {"with:eve", "person_at:eve:far/station", "person_at:eve:home/station"},
     {"follow:eve", "follow:eve", "send_away:eve", "move_person:eve:far/station",
      "move_person:eve:home/station/back"}},
    {"fleet",
     {"ship:barge", "ship:skiff", "ship", "armed", "berths:2"},
     {"set_flag:a"},
     {"give_ship:barge", "buy_ship:barge", "replace_ship:barge", "give_outfit:gun"},
     .is_fleeting = true},
    {"hire", {"escort:merc"}, {"hire_escort:merc", "hire_escort:merc", "dismiss_escort:merc"}},
    {"ships",
     {"flag:destroyed:Di", "flag:hailed_pilot:Di", "flag:crippled:Di"},
     {"set_flag:spared:Di", "set_flag:a"}},
    {"event", {"flag:event:rock"}, {"start_event:rock"}},
    {"news",
     {"news:siege", "news:siege", "jobs:1", "sold:far/station/ore:1"},
     {"start_news:siege", "start_news:siege", "end_news:siege", "hear_news", "reveal_prices:far",
      "reset_sold:far/station/ore", "add_stock:far/station/ore:5"}},
};

// In a few stories both endings also hang on one reply, which chance alone would seldom arrange.
typedef enum { KEYSTONE_NONE, KEYSTONE_CHORE, KEYSTONE_PILOT } Keystone;

static const struct {
    const char *condition, *reply;
} keystones[] = {
    [KEYSTONE_NONE] = {"", ""},
    [KEYSTONE_CHORE] = {"'count:chores:4',",
                        "{'label': 'Sweep', 'actions': 'add_count:chores:1'},"},
    [KEYSTONE_PILOT] = {"'flag:vouched',", "{'label': 'Vouch', 'actions': 'set_flag:vouched'},"},
};

static Keystone keystone;
static Random dice;
static const StoryTheme *themes[3]; // a story keeps to a few
static Texts tested;                // flags
static bool tests_days;

#define TEXT(...) text_format(&arena, __VA_ARGS__)

static int roll(int sides) {
    return random_below(&dice, sides);
}

static const StoryTheme *a_theme(void) {
    return themes[roll(COUNT_OF(themes))];
}

static bool has_theme(const char *name) {
    for (int i = 0; i < COUNT_OF(themes); i++)
        if (text_equal(themes[i]->name, name)) return true;
    return false;
}

static bool has_ship(void) {
    return has_theme("ships") || keystone == KEYSTONE_PILOT;
}

static const char *reply_for(Keystone kind) {
    return keystones[keystone == kind ? kind : KEYSTONE_NONE].reply;
}

// NULL when there are none.
static const char *one_of(const char *const *words, int most) {
    int count = 0;
    while (count < MOST_WORDS && words[count]) count++;
    const char *word = count ? words[roll(count)] : NULL, *gap = word ? strstr(word, "%d") : NULL;
    return gap ? TEXT("%.*s%d%s", (int)(gap - word), word, 1 + roll(most), gap + 2) : word;
}

static const char *condition_of(const StoryTheme *theme) {
    const char *sign = roll(3) ? "" : "!", *word = one_of(theme->conditions, theme->most);
    if (text_after(word, "flag:")) texts_add(&arena, &tested, text_after(word, "flag:"));
    tests_days |= text_after(word, "day:") != NULL;
    return TEXT("'%s%s'", sign, word);
}

static const char *a_condition(void) {
    return condition_of(a_theme());
}

// No market can be traded in, so a story that waits on one is not proven. Few do.
static const char *a_talk_condition(void) {
    if (roll(2500) == 0) return roll(2) ? "'stock:far/station/ore:1'" : "'price:far/station/ore:1'";
    return roll(30) ? a_condition() : TEXT("'%svisits:start:%d'", roll(2) ? "" : "!", MOST_VISITS);
}

static const char *an_action(void) {
    const char *action = one_of(a_theme()->actions, 0);
    if (has_gifts_that_wait && text_equal(action, "loot_cargo:junk:2"))
        action = "give_cargo:junk:3";
    if (has_gifts_that_wait && text_equal(action, "give_ship:barge")) action = "salvage_ship:barge";
    return TEXT("'%s'", action);
}

static const char *some(const char *(*one)(void), int least, int most) {
    Texts texts = {0};
    for (int count = least + roll(most - least + 1); count > 0; count--) {
        const char *text = one();
        *LIST_PUSH(&arena, texts) = text;
    }
    return text_join(&arena, texts, ", ");
}

// A gate for one in `odds` of the doors, lanes and sites.
static const char *a_lock(int odds) {
    const StoryTheme *theme = a_theme();
    return roll(odds) || theme->is_fleeting ? "" : TEXT("'requires': [%s],", condition_of(theme));
}

static const char *a_hook(const char *key, int odds) {
    return roll(odds) ? "" : TEXT("'%s': [%s],", key, an_action());
}

static const char *a_reply(void) {
    const char *gift = one_of(a_theme()->gifts, 0);
    if (gift && roll(2)) return TEXT("{'label': 'Gift', 'once': true, 'actions': '%s'}", gift);
    if (roll(14) == 0) return "{'label': 'Look', 'once': true, 'actions': 'play_scene:s'}";
    const char *gate = some(a_talk_condition, 0, 1), *actions = some(an_action, 1, 2);
    if (has_theme("dice") && roll(3) == 0) {
        const char *penalty = an_action();
        return TEXT("{'label': 'Try', 'requires': [%s], 'chance': 50, 'retry': %s, 'success': "
                    "{'actions': [%s]}, 'failure': {'answer': 'No.', 'actions': [%s]}}",
                    gate, roll(3) ? "false" : "true", actions, penalty);
    }
    static const char *const sequels[] = {"'once': true,", "'answer': ['So.', 'Well.'],",
                                          "'answer': 'So.', 'stay': true,", "'next': 'more',"};
    const int sequel = roll(3 * COUNT_OF(sequels));
    return TEXT("{%s 'label': 'Act', 'requires': [%s], 'actions': [%s]}",
                sequel < COUNT_OF(sequels) ? sequels[sequel] : "", gate, actions);
}

// `ending` is -1 for someone who offers none.
static const char *a_tree(int ending, const char *extra) {
    const char *replies = some(a_reply, 1, 2), *deeper = a_reply();
    const char *way_in = some(a_talk_condition, 0, 1), *last_gate = some(a_talk_condition, 1, 2);
    const char *on_start = a_hook("actions", 12), *on_more = a_hook("actions", 8);
    const char *last =
        ending < 0 ? ""
                   : TEXT("{'label': 'End', 'requires': [%s %s], 'actions': 'end_story:e%d'},",
                          keystones[keystone].condition, last_gate, ending);
    return TEXT(
        "{'nodes': {'start': {%s 'text': '.', 'options': [%s, %s %s {'label': 'More', 'requires': "
        "[%s], 'next': 'more'}, 'Bye']}, 'more': {%s 'text': '.', 'options': [%s, 'Bye']}}}",
        on_start, replies, last, extra, way_in, on_more, deeper);
}

static const char *a_person(const char *name, int ending, bool has_shop) {
    const char *gate = some(a_condition, 0, roll(4) == 0);
    const char *tree =
        a_tree(ending, TEXT("%s %s", has_shop ? "{'label': 'Shop', 'actions': 'open_shop'}," : "",
                            ending < 0 ? reply_for(KEYSTONE_CHORE) : ""));
    const char *shop =
        has_shop
            ? TEXT(
                  "'shop': {'type': 'items', 'sell_multiplier': 0.5, 'stock': [{%s 'id': 'key'}]},",
                  a_lock(2))
            : "";
    return TEXT("{%s 'name': '%s', 'x': 340, 'y': 180, 'requires': [%s], 'dialogue_tree': %s}",
                shop, name, gate, tree);
}

// Its prop goes for good once the pilot has been to the far system, and shuts off only its person.
static const char *an_interior(const char *person, const char *portals, bool has_prop) {
    const char *on_enter = a_hook("on_enter", 6), *on_exit = a_hook("on_exit", 6);
    if (has_prop) texts_add(&arena, &tested, "jumped_to:far");
    return TEXT(
        "{%s %s 'crowd': 0, 'rooms': [{'rect': [0, 0, 400, 240]}], 'portals': [%s], 'npcs': [%s], "
        "'structures': [%s]}",
        on_enter, on_exit, portals, person,
        has_prop
            ? "{'building_type': 'wall', 'x': 240, 'y': 120, 'requires': '!flag:jumped_to:far'}"
            : "");
}

static void write_home(void) {
    const char *al = a_person("Al", -1, has_theme("shop")), *bo = a_person("Bo", 0, false);
    const char *way_in = a_lock(6), *way_out = a_lock(12), *lane = a_lock(10);
    const char *dock = an_interior(al,
                                   TEXT("{'x': 40, 'y': 40, 'return_to_ship': true}, {%s 'x': 40, "
                                        "'y': 200, 'connected_locations': ['back']}",
                                        way_in),
                                   false);
    const char *way_back = TEXT("{%s 'x': 40, 'y': 40, 'connected_locations': [%s]}", way_out,
                                roll(10) ? "'default'" : "");
    const char *back = an_interior(bo, way_back, !has_theme("cast") && roll(10) == 0);
    const char *hunter = has_theme("ships") && roll(2)
                             ? ", {'name': 'Kite', 'ship_type': 'skiff', 'hunts': 'Di', 'x': 9}"
                             : "";
    const char *ships =
        has_ship()
            ? TEXT("{'pilot': 'di', 'id': 'Di', 'ship_type': 'skiff', 'outfits': []}%s", hunter)
            : "";
    put_json("stories/random/systems/home.json",
             TEXT("{'links': [{%s 'to': 'far'}], 'ai_ships': [%s], 'station': {'interiors': "
                  "{'default': %s, 'back': %s}}}",
                  lane, ships, dock, back));
}

static void write_far(void) {
    const char *cy = a_person("Cy", 1, false);
    const char *quay = an_interior(cy, "{'x': 40, 'y': 40, 'return_to_ship': true}", false);
    const char *on_enter = a_hook("on_enter", 6), *veil = a_lock(10);
    const char *lock = has_theme("travel") && roll(2) ? "'locked': true," : "";
    const char *owner = roll(3) ? "" : "'faction': 'guild',";
    put_json("stories/random/systems/far.json",
             TEXT("{%s %s 'station': {%s %s 'market': 'pit', 'interiors': {'default': %s}}}", lock,
                  on_enter, owner, veil, quay));
}

static const char *a_stage(void) {
    const char *goal = roll(4) ? a_condition() : roll(2) ? "'in:far'" : "'at:home/station/back'";
    return TEXT("{%s 'text': 'Go.', 'complete_when': [%s]}", a_hook("on_complete", 5), goal);
}

static const char *a_mission(void) {
    const char *deadline = roll(3) ? "" : TEXT("'deadline_days': %d,", 1 + roll(3));
    const char *on_success = a_hook("on_success", 5), *on_fail = a_hook("on_fail", 5);
    const char *failure = some(a_condition, 0, roll(3) == 0);
    const char *stages = some(a_stage, 1, 2);
    const char *again = hash_text(0, stages) % 5 ? "" : "'repeatable': true,";
    return TEXT("{%s %s %s %s 'fail_when': [%s], 'stages': [%s]}", again, deadline, on_success,
                on_fail, failure, stages);
}

static void write_catalogues(void) {
    put_json("stories/random/endings.json", "{'e0': {}, 'e1': {}}");
    put_json("stories/random/factions.json", "{'guild': {}}");
    put_json("stories/random/items.json", "{'key': {'base_price': 100}}");
    put_json("stories/random/commodities.json", "{'ore': {}, 'junk': {}}");
    put_json("stories/random/passengers.json", "{'aunt': {}}");
    put_json("stories/random/markets.json", "{'pit': {'trades': ['ore']}}");
    put_json("stories/random/news.json",
             "{'siege': {'kind': 'blockade', 'text': '.', 'days': 0, 'sites': 'far/station'}}");
    put_json("stories/random/events.json", "{'rock': {'kind': 'special_asteroid'}}");
    put_json("stories/random/building_types.json",
             "{'wall': {'footprint': {'width': 20, 'depth': 300}}}");
    put_json("stories/random/ship_outfits.json", "{'gun': {'slot_type': 'weapon', 'damage': 9}}");
    put_json("stories/random/ship_types.json",
             "{'skiff': {'cargo_capacity': 3, 'berths': 1, 'slots': [{'type': 'weapon'}]}, "
             "'barge': {'cargo_capacity': 3, 'berths': 2, 'cost': 100}}");
}

static void write_others(void) {
    const char *di = has_ship() ? TEXT(", 'di': {'name': 'Di', 'hail_dialogue_tree': %s}",
                                       a_tree(-1, reply_for(KEYSTONE_PILOT)))
                                : "";
    put_json("stories/random/pilots.json",
             TEXT("{'merc': {'wage': 0, 'ship': {'ship_type': 'skiff', 'outfits': []}}%s}", di));
    put_json("stories/random/people.json",
             has_theme("cast")
                 ? TEXT("{'eve': {'at': 'home/station', 'dialogue_tree': %s}}", a_tree(-1, ""))
                 : "{}");
    const char *first = a_mission(), *second = a_mission();
    put_json("stories/random/missions.json", TEXT("{'m0': %s, 'm1': %s}", first, second));
    const char *gate = a_condition(), *actions = some(an_action, 0, 1);
    put_json("stories/random/dispatches.json",
             TEXT("{'d': {'body': '.', 'requires': [%s], 'actions': [%s]}}", gate, actions));
    const char *one = an_action(), *other = an_action();
    put_json("stories/random/scenes.json",
             TEXT("{'s': {'lines': ['Dusk.', 'Rain.'], 'dialogue_tree': {'nodes': {'start': "
                  "{'text': '.', 'options': [{'label': 'One', 'actions': [%s]}, {'label': 'Other', "
                  "'actions': [%s]}]}}}}}",
                  one, other));
}

void random_story_write(uint64_t seed) {
    has_gifts_that_wait = seed >= FIRST_WITH_GIFTS_THAT_WAIT;
    dice = (Random){hash_number(1, seed)};
    tested = (Texts){0};
    tests_days = false;
    keystone = seed % 20 == 8 ? KEYSTONE_CHORE : seed % 20 == 15 ? KEYSTONE_PILOT : KEYSTONE_NONE;
    if (keystone == KEYSTONE_PILOT) texts_add(&arena, &tested, "vouched");
    for (int i = 0; i < COUNT_OF(themes); i++) themes[i] = &all_themes[roll(COUNT_OF(all_themes))];
    const char *mission = roll(2) ? "" : "'starting_mission': 'm0',";
    const int credits = 100 * roll(3), keys = roll(2);
    put_json("stories/random/story.json",
             TEXT("{%s 'starting_system': 'home', 'start': {'ship': 'skiff', 'fitted': [%s], "
                  "'credits': %d, 'items': {'key': %d}}}",
                  mission, roll(4) ? "'gun'" : "", credits, keys));
    write_catalogues();
    write_home();
    write_far();
    write_others();
}

bool random_story_tests_flag(const char *flag) {
    return texts_has(tested, flag) || text_after(flag, "once/") ||
           text_equal(flag, "beacon_far_lit") || text_equal(flag, "spared:Di") ||
           text_equal(flag, "story_over");
}

bool random_story_tests_days(void) {
    return tests_days;
}
