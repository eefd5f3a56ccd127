#include "author/model/model.h"

#include <stdlib.h>
#include <string.h>

#include "author/model/draft.h"
#include "world/plot/flags.h"
#include "world/plot/missions.h"

static const char *var_name(Arena *arena, int kind, const char *id, int amount) {
    return text_format(arena, "%d %d %c%s", kind, amount, id ? '=' : '-', text_or(id, ""));
}

static int find_index(const Index *index, const char *name) {
    const int *found = index_find(index, name);
    return found ? *found : -1;
}

static int add_index(Draft *draft, Index *index, const char *name, int value) {
    index_add(draft->arena, index, text_copy(draft->arena, name),
              arena_copy(draft->arena, &value, sizeof value));
    return value;
}

int model_find_var(const Model *model, int kind, const char *id, int amount) {
    Arena scratch = {0};
    const int var = find_index(&model->var_names, var_name(&scratch, kind, id, amount));
    arena_free(&scratch);
    return var;
}

int model_find_content(const Model *model, const void *subject) {
    char name[32];
    snprintf(name, sizeof name, "%p", subject);
    return find_index(&model->content_names, name);
}

int draft_var(Draft *draft, int kind, const char *id, int amount) {
    Model *model = draft->model;
    const int known = model_find_var(model, kind, id, amount);
    if (known >= 0) return known;
    *LIST_PUSH(draft->arena, model->vars) =
        (Var){kind, id ? text_copy(draft->arena, id) : NULL, amount, .lowest = INT64_MAX,
              .highest = INT64_MIN};
    return add_index(draft, &model->var_names, var_name(&draft->scratch, kind, id, amount),
                     model->vars.count - 1);
}

Rule *draft_rule(Draft *draft, Rule rule) {
    rule.content = NO_CONTENT;
    *LIST_PUSH(draft->arena, draft->model->rules) = rule;
    return draft_newest(draft);
}

Rule *draft_newest(const Draft *draft) {
    return &draft->model->rules.items[draft->model->rules.count - 1];
}

void draft_content(Draft *draft, const void *subject, Where where, const char *format, ...) {
    Model *model = draft->model;
    int content = model_find_content(model, subject);
    if (content < 0) {
        va_list arguments;
        va_start(arguments, format);
        *LIST_PUSH(draft->arena, model->contents) =
            (Content){text_vformat(draft->arena, format, arguments), where};
        va_end(arguments);
        content = add_index(draft, &model->content_names,
                            text_format(&draft->scratch, "%p", subject), model->contents.count - 1);
    }
    draft_newest(draft)->content = content;
    *LIST_PUSH(draft->arena, model->contents.items[content].rules) = model->rules.count - 1;
}

Literal draft_literal(Draft *draft, const Condition *condition) {
    return (Literal){draft_var(draft, (int)condition->kind, condition->id, 0),
                     condition_least(condition), condition->negated, condition->where};
}

Literal draft_has(Draft *draft, int kind, const char *id) {
    return (Literal){draft_var(draft, kind, id, 0), 1};
}

Literal literal_not(Literal literal) {
    literal.negated = !literal.negated;
    return literal;
}

void draft_read(Draft *draft, Literal literal) {
    Rule *rule = draft_newest(draft);
    Var *var = &draft->model->vars.items[literal.var];
    *LIST_PUSH(draft->arena, rule->reads) = literal;
    *LIST_PUSH(draft->arena, var->readers) =
        (Use){draft->model->rules.count - 1, !literal.negated, literal.where};
    var->lowest = whole_min(var->lowest, literal.least);
    var->highest = whole_max(var->highest, literal.least);
}

void draft_need(Draft *draft, Literal literal) {
    Literals *clause = LIST_PUSH(draft->arena, draft_newest(draft)->needs);
    *clause = (Literals){arena_copy(draft->arena, &literal, sizeof literal), 1, 1};
    draft_read(draft, literal);
}

void draft_need_gate(Draft *draft, const Gate *gate) {
    EACH (const Condition, condition, gate->all) draft_need(draft, draft_literal(draft, condition));
    Literals any = {0};
    EACH (const Condition, condition, gate->any) {
        const Literal literal = draft_literal(draft, condition);
        *LIST_PUSH(draft->arena, any) = literal;
        draft_read(draft, literal);
    }
    if (any.count) *LIST_PUSH(draft->arena, draft_newest(draft)->needs) = any;
}

void draft_read_gate(Draft *draft, const Gate *gate, bool open) {
    const Conditions lists[] = {gate->all, gate->any};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        EACH (const Condition, condition, lists[i]) {
            const Literal literal = draft_literal(draft, condition);
            draft_read(draft, open ? literal : literal_not(literal));
        }
    }
}

void draft_need_spot(Draft *draft, Spot spot) {
    const Address start = draft->story->start_at;
    const bool is_home = spot.site && text_equal(spot.system->id, start.system) &&
                         text_equal(spot.site->id, start.site);
    draft_newest(draft)->spot = spot;
    (is_home ? draft_read : draft_need)(draft, draft_has(draft, CONDITION_SHIP, NULL));
    if (spot.system && draft->is_remote[spot.system - draft->story->systems.items])
        draft_read(draft, draft_has(draft, VAR_ROUTES, NULL));
}

static void add_write(Draft *draft, int rule, Write write) {
    Var *var = &draft->model->vars.items[write.var];
    int64_t *sum = write.change > 0 ? &var->rises : &var->falls;
    *LIST_PUSH(draft->arena, draft->model->rules.items[rule].writes) = write;
    *LIST_PUSH(draft->arena, var->writers) = (Use){rule, write.change > 0, write.where};
    *sum = whole_min(*sum + llabs(write.change), CREDITS_LIMIT);
}

void draft_write(Draft *draft, int kind, const char *id, int64_t change, Where where) {
    if (change)
        add_write(draft, draft->model->rules.count - 1,
                  (Write){draft_var(draft, kind, id, 0), change, where});
}

void draft_move_stage(Draft *draft, const Mission *mission, int stage, int64_t change) {
    add_write(draft, draft->model->rules.count - 1,
              (Write){draft_var(draft, VAR_STAGE, mission->id, stage), change});
}

void draft_set(Draft *draft, const char *flag, Where where) {
    draft_write(draft, CONDITION_FLAG, flag, 1, where);
}

bool draft_is_read(Draft *draft, const char *what, const char *name) {
    return draft_tested(draft, CONDITION_FLAG,
                        name ? text_format(&draft->scratch, "%s:%s", what, name) : what);
}

const char *draft_flag(Draft *draft, const char *what, const char *name) {
    return name ? text_format(draft->arena, "%s:%s", what, name) : what;
}

void draft_set_about(Draft *draft, const char *what, const char *name) {
    if (draft_is_read(draft, what, name)) draft_set(draft, draft_flag(draft, what, name), NOWHERE);
}

// The systems that can be reached from the start with every lock shut are near, and the rest
// remote.
static bool *find_remote(Draft *draft) {
    const Story *story = draft->story;
    bool *is_remote = ARENA_ARRAY(&draft->scratch, bool, story->systems.count);
    for (int i = 0; i < story->systems.count; i++)
        is_remote[i] = story->has_lanes || story->systems.items[i].locked;
    Texts queue = {0};
    *LIST_PUSH(&draft->scratch, queue) = story->start_at.system;
    for (int i = 0; i < queue.count; i++) {
        const System *system = story_system(story, queue.items[i]);
        if (system->locked || !is_remote[system - story->systems.items]) continue;
        is_remote[system - story->systems.items] = false;
        EACH (const Text, link, system->links) *LIST_PUSH(&draft->scratch, queue) = *link;
    }
    return is_remote;
}

static void apply_sweeps(Draft *draft) {
    const Model *model = draft->model;
    Index groups = {0};
    for (int i = 0; i < model->vars.count; i++) {
        const Var *var = &model->vars.items[i];
        const char *colon = var->kind == CONDITION_FLAG ? strchr(var->id, ':') : NULL;
        if (!var->readers.count || !(colon || (var->kind == CONDITION_SHIP && var->id))) continue;
        const char *name = colon ? text_slice(&draft->scratch, var->id, colon + 1) : "";
        Indices *fresh = ARENA_NEW(&draft->scratch, Indices);
        index_add(&draft->scratch, &groups, name,
                  arena_copy(&draft->scratch, &fresh, sizeof(Indices *)));
        Indices *const *members = index_find(&groups, name);
        *LIST_PUSH(&draft->scratch, **members) = i;
    }
    EACH (const Sweep, sweep, draft->sweeps) {
        Indices *const *members = index_find(&groups, text_or(sweep->group, ""));
        for (int i = 0; members && i < (*members)->count; i++)
            if (!text_equal(model->vars.items[(*members)->items[i]].id, sweep->but))
                add_write(draft, sweep->rule, (Write){(*members)->items[i], -1});
    }
}

// Whatever moves the flag also moves `echo`.
static void echo_flag(Draft *draft, const char *flag, int echo, bool both_ways) {
    const int var = draft_var(draft, CONDITION_FLAG, flag, 0);
    const Uses writers = draft->model->vars.items[var].writers;
    EACH (const Use, use, writers)
        if (use->up || both_ways) add_write(draft, use->rule, (Write){echo, use->up ? 1 : -1});
}

Model model_build(const Story *story) {
    Model model = {.story = story};
    Draft draft = {&model, &model.arena, .story = story};
    draft.is_remote = find_remote(&draft);
    draft_plot(&draft);
    draft_parties(&draft);
    draft_deeds(&draft);
    apply_sweeps(&draft);
    EACH (const Text, flag, draft.depart_flags)
        echo_flag(&draft, *flag, draft_var(&draft, VAR_DEPARTED, *flag, 0), false);
    EACH (const System, system, story->systems)
        if (system->locked)
            echo_flag(&draft, system->unlock_flag, draft_var(&draft, VAR_ROUTES, NULL, 0), true);
    arena_free(&draft.scratch);
    return model;
}

void model_free(Model *model) {
    arena_free(&model->arena);
    *model = (Model){0};
}

static const Progress *active_progress(const World *world, const char *mission) {
    EACH (const Progress, progress, world->plot.missions)
        if (progress->status == MISSION_ACTIVE && text_equal(progress->id, mission))
            return progress;
    return NULL;
}

static bool is_queued(Texts queue, const char *id) {
    EACH (const Text, waiting, queue)
        if (text_equal(*waiting, id)) return true;
    return false;
}

int64_t var_value(const World *world, const Var *var) {
    if (var->kind < CONDITION_KIND_COUNT)
        return condition_measure(world, (ConditionKind)var->kind, var->id);
    const Plot *plot = &world->plot;
    const Progress *progress =
        var->kind == VAR_STAGE || var->kind == VAR_ELAPSED ? active_progress(world, var->id) : NULL;
    switch ((ExtraVar)var->kind) {
    case VAR_STAGE:
        return progress &&
               text_equal(progress->stage,
                          story_mission(world->story, var->id)->stages.items[var->amount].id);
    case VAR_RECEIVED: return texts_has(plot->received, var->id);
    case VAR_POSTED: return tally_get(plot->posted, var->id) > 0;
    case VAR_DELAY: return whole_max(0, tally_get(plot->posted, var->id) - world->day);
    case VAR_ELAPSED: return progress ? 1 + world->day - progress->started_day : 0;
    case VAR_OPENED: return plot->opened;
    case VAR_DEPARTED: return texts_has(plot->departures, var->id);
    case VAR_GONE: return texts_has(plot->struck_off, var->id);
    case VAR_LOANS: return world->holdings.loans.count;
    case VAR_SPARE: return tally_get(world->holdings.spares, var->id);
    case VAR_SCENE: return is_queued(plot->scenes, var->id);
    case VAR_ROUTES:
    case VAR_CUE: break;
    }
    return 0;
}

bool var_is_supply(const Var *var) {
    return var->kind == CONDITION_CREDITS || var->kind == CONDITION_CARGO ||
           var->kind == CONDITION_BERTHS || var->kind == CONDITION_ARMED ||
           var->kind == CONDITION_STOCK || var->kind == CONDITION_PRICE;
}

bool var_is_clock(const Var *var) {
    return var->kind == CONDITION_DAY || var->kind == VAR_ELAPSED || var->kind == VAR_DELAY;
}

bool var_is_place(const Var *var) {
    return var->kind == CONDITION_IN || var->kind == CONDITION_AT;
}

int party_node_rule(const Party *party, const Node *node) {
    return party->node_rules[node - party->dialogue->nodes.items];
}

int party_line_rule(const Party *party, const Node *node, const Line *line) {
    return party_node_rule(party, node) + 1 + (int)(line - node->lines.items);
}

int party_option_rule(const Party *party, const Node *node, const Option *option) {
    return party_node_rule(party, node) + 1 + node->lines.count +
           (int)(option - node->options.items);
}

bool rule_has_spot(const Rule *rule) {
    return rule->party || rule->kind == MOVE_FIGHT || (rule->kind == MOVE_FEAT && rule->amount);
}
