// The solver's model against the rules: every action changes only what the model says that it may.
// The actions and conditions are made from their own tables, so a new one is tried unasked.
#include <inttypes.h>

#include "author/model/model.h"
#include "fixture.h"
#include "world/new_game.h"
#include "world/plot/effects.h"

#define BAZAAR "stories/bazaar/"

// What to fill each kind of name with. Those for NAME_NONE serve as flags and counters too.
static const char *const sample_names[][7] = {
    [NAME_NONE] = {"mark", "side:left", "side:right", "faction_hostile:watch",
                   "hostile_to_player:Merc", "unrest"},
    [NAME_SYSTEM] = {"pit", "forge", "void"},
    [NAME_MISSION] = {"errand", "rush"},
    [NAME_DISPATCH] = {"thanks"},
    [NAME_ENDING] = {"home"},
    [NAME_FACTION] = {"watch"},
    [NAME_PILOT] = {"merc"},
    [NAME_SHIP_TYPE] = {"tub", "cutter"},
    [NAME_OUTFIT] = {"swivel"},
    [NAME_COMMODITY] = {"ore"},
    [NAME_ITEM] = {"locket"},
    [NAME_ENCOUNTER] = {"toll"},
    [NAME_INCIDENT] = {"squall"},
    [NAME_SCENE] = {"tea"},
    [NAME_PASSENGER] = {"aunts", "clerk"},
    [NAME_NEWS] = {"siege", "walkout"},
    [NAME_PERSON] = {"ida"},
    [REFERS_TO_PLACE] = {"pit/station"},
    [REFERS_TO_DESTINATION] = {"pit/station"},
    [REFERS_TO_POST] = {"ida:pit/station", "ida:forge/station"},
    [REFERS_TO_WHEREABOUTS] = {"ida:pit/station", "ida:forge/station"},
    [REFERS_TO_FOLLOWER] = {"ida"},
    [REFERS_TO_STALL] = {"pit/station/ore", "forge/station/ore"},
};

static void add_with_amounts(Texts *phrases, const Grammar *grammar, const char *start) {
    static const int64_t amounts[] = {2, 600, -30};
    if (grammar->amount != PART_REQUIRED) *LIST_PUSH(&arena, *phrases) = start;
    for (int i = 0; grammar->amount != PART_NONE && i < COUNT_OF(amounts); i++)
        if (amounts[i] >= grammar->min && amounts[i] <= grammar->max)
            *LIST_PUSH(&arena, *phrases) = text_format(&arena, "%s:%" PRId64, start, amounts[i]);
}

static Texts phrases_of(const Notation *notation) {
    Texts phrases = {0};
    for (int i = 0; i < notation->count; i++) {
        const Grammar *grammar = &notation->grammars[i];
        const bool takes_a_group = text_equal(grammar->word, "set_exclusive_flag");
        if (text_equal(grammar->word, "visits")) continue; // is a counter once loaded
        if (grammar->name != PART_REQUIRED) add_with_amounts(&phrases, grammar, grammar->word);
        for (const char *const *name = sample_names[grammar->refers]; grammar->name && *name;
             name++)
            if (!takes_a_group || text_after(*name, "side:"))
                add_with_amounts(&phrases, grammar,
                                 text_format(&arena, "%s:%s", grammar->word, *name));
    }
    return phrases;
}

// A barman with one reply for each action, and one for each condition.
static void write_story(void) {
    Texts replies = {0};
    const Texts actions = phrases_of(&effect_notation),
                conditions = phrases_of(&condition_notation);
    EACH (const Text, action, actions)
        *LIST_PUSH(&arena, replies) =
            text_format(&arena, "{'label': '%s', 'actions': '%s'}", *action, *action);
    EACH (const Text, condition, conditions)
        *LIST_PUSH(&arena, replies) =
            text_format(&arena, "{'label': '%s?', 'requires': '%s'}", *condition, *condition);
    shelve("bazaar");
    put_json(BAZAAR "incidents.json", "{'squall': {'text': 'A squall.', 'storm': {'seconds': 3}}}");
    edit(BAZAAR "systems/pit.json", "'npcs': [",
         text_format(&arena,
                     "'npcs': [{'name': 'Probe', 'x': 90, 'y': 150, 'shop': {'type': 'bank'}, "
                     "'dialogue_tree': {'nodes': {'start': {'text': '.', 'options': [%s]}}}},",
                     text_join(&arena, replies, ",")));
    put_json(
        BAZAAR "missions.json",
        "{'errand': {'stages': [{'text': 'Wait.', 'complete_flag': 'never'}],"
        "            'on_start_flags': ['begun'], 'on_end_flags': ['ended'],"
        "            'on_start_rep': {'watch': 3}, 'on_fail': 'earn_credits:5'},"
        " 'rush': {'stages': [{'text': 'Run.', 'complete_flag': 'never'}], 'deadline_days': 3}}");
    put_json(BAZAAR "pilots.json", "{'merc': {'name': 'Merc', 'faction': 'watch', 'wage': 400, "
                                   "'ship': {'ship_type': 'tub'}}}");
    put_json(BAZAAR "events.json", "{'toll': {'kind': 'pirate_ambush', 'ship_type': 'tub'}}");
    put_json(BAZAAR "endings.json", "{'home': {'title': 'Home', 'play_on': true}}");
    put_json(BAZAAR "people.json", "{'ida': {'at': 'pit/station'}}");
    put_json(BAZAAR "items.json", "{'locket': {}}");
}

// Whether the rule, or one that it cues, may move the variable that way.
static bool may_move(const Model *model, const Rule *rule, int var, bool up) {
    EACH (const VarWrite, write, rule->writes) {
        if (write->var == var && (write->change > 0) == up) return true;
        const Var *written = &model->vars.items[write->var];
        if (written->kind != VAR_CUE) continue;
        EACH (const VarUse, reader, written->readers)
            if (may_move(model, &model->rules.items[reader->rule], var, up)) return true;
    }
    return false;
}

static void run_and_compare(const Model *model, const Rule *reply) {
    World *world = game.world;
    Arena scratch = {0};
    int64_t *before = ARENA_ARRAY(&scratch, int64_t, model->vars.count);
    for (int i = 0; i < model->vars.count; i++) before[i] = var_value(world, &model->vars.items[i]);
    effects_run(world, reply->option->effects);
    for (int i = 0; i < model->vars.count; i++) {
        const Var *var = &model->vars.items[i];
        const int64_t after = var_value(world, var);
        if (var->readers.count && after != before[i] &&
            !may_move(model, reply, i, after > before[i]))
            fail_msg("%s took variable %d \"%s\" from %" PRId64 " to %" PRId64,
                     reply->option->label, var->kind, text_or(var->id, ""), before[i], after);
    }
    EACH (const Text, flag, world->plot.flags)
        if (model_find_var(model, CONDITION_FLAG, *flag, 0) < 0)
            fail_msg("%s set the flag %s, of which the model knows nothing", reply->option->label,
                     *flag);
    arena_free(&scratch);
}

TEST(an_action_changes_only_what_the_model_says) {
    enum { GAMES = 40, ACTIONS = 150 };
    write_story();
    const World *world = begin("bazaar");
    Model model = model_build(world->story);
    LIST(const Rule *) replies = {0};
    EACH (const Rule, rule, model.rules)
        if (rule->option && rule->option->effects.count && text_equal(rule->talker->name, "Probe"))
            *LIST_PUSH(&arena, replies) = rule;
    int *runs = ARENA_ARRAY(&arena, int, effect_notation.count);
    Random random = {7};
    for (int i = 0; i < GAMES; i++) {
        world_free(game.world);
        game.world = world_new(game.story, "Tess", (uint64_t)i);
        world_begin(game.world, (Address){"pit", "station"});
        meet("Probe");
        game.world->plot.flags.count = 0; // those of landing and talking
        for (int j = 0; replies.items && j < ACTIONS; j++) {
            const Rule *reply = replies.items[random_below(&random, replies.count)];
            if (effects_check(game.world, reply->option->effects).kind) continue;
            run_and_compare(&model, reply);
            runs[reply->option->effects.items[0].kind]++;
        }
    }
    for (int i = 0; i < effect_notation.count; i++)
        if (!runs[i]) fail_msg("%s was never allowed", effect_notation.grammars[i].word);
    model_free(&model);
}

RUN(CASE(an_action_changes_only_what_the_model_says))
