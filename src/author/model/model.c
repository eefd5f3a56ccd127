#include "author/model/model.h"

#include <stdlib.h>
#include <string.h>

#include "author/model/builder.h"
#include "world/state/gates.h"

static const char *var_name(Arena *arena, int kind, const char *id, int amount) {
    return text_format(arena, "%d %d %c%s", kind, amount, id ? '=' : '-', text_or(id, ""));
}

static int find_index(const Index *index, const char *name) {
    const int *found = index_find(index, name);
    return found ? *found : -1;
}

static int add_index(ModelBuilder *builder, Index *index, const char *name, int value) {
    index_add(builder->arena, index, text_copy(builder->arena, name),
              arena_copy(builder->arena, &value, sizeof value));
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

int builder_var(ModelBuilder *builder, int kind, const char *id, int amount) {
    Model *model = builder->model;
    const int known = model_find_var(model, kind, id, amount);
    if (known >= 0) return known;
    *LIST_PUSH(builder->arena, model->vars) =
        (Var){kind, id ? text_copy(builder->arena, id) : NULL, amount, .lowest = INT64_MAX,
              .highest = INT64_MIN};
    return add_index(builder, &model->var_names, var_name(&builder->scratch, kind, id, amount),
                     model->vars.count - 1);
}

Rule *builder_rule(ModelBuilder *builder, Rule rule) {
    rule.content = NO_CONTENT;
    *LIST_PUSH(builder->arena, builder->model->rules) = rule;
    return builder_newest(builder);
}

Rule *builder_newest(const ModelBuilder *builder) {
    return &builder->model->rules.items[builder->model->rules.count - 1];
}

void builder_content(ModelBuilder *builder, const void *subject, Where where, const char *format,
                     ...) {
    Model *model = builder->model;
    int content = model_find_content(model, subject);
    if (content < 0) {
        va_list arguments;
        va_start(arguments, format);
        *LIST_PUSH(builder->arena, model->contents) =
            (Content){text_vformat(builder->arena, format, arguments), where};
        va_end(arguments);
        content =
            add_index(builder, &model->content_names, text_format(&builder->scratch, "%p", subject),
                      model->contents.count - 1);
    }
    builder_newest(builder)->content = content;
    *LIST_PUSH(builder->arena, model->contents.items[content].rules) = model->rules.count - 1;
}

Literal builder_literal(ModelBuilder *builder, const Condition *condition) {
    return (Literal){builder_var(builder, (int)condition->kind, condition->id, 0),
                     condition_least(condition), condition->negated, condition->where};
}

Literal builder_has(ModelBuilder *builder, int kind, const char *id) {
    return (Literal){builder_var(builder, kind, id, 0), 1};
}

Literal literal_not(Literal literal) {
    literal.negated = !literal.negated;
    return literal;
}

static void add_read(ModelBuilder *builder, int rule, Literal literal) {
    Var *var = &builder->model->vars.items[literal.var];
    *LIST_PUSH(builder->arena, builder->model->rules.items[rule].reads) = literal;
    *LIST_PUSH(builder->arena, var->readers) = (VarUse){rule, !literal.negated, literal.where};
    var->lowest = whole_min(var->lowest, literal.least);
    var->highest = whole_max(var->highest, literal.least);
}

void builder_read(ModelBuilder *builder, Literal literal) {
    add_read(builder, builder->model->rules.count - 1, literal);
}

void builder_add_need(ModelBuilder *builder, int rule, Literal literal) {
    Literals *clause = LIST_PUSH(builder->arena, builder->model->rules.items[rule].needs);
    *clause = (Literals){arena_copy(builder->arena, &literal, sizeof literal), 1, 1};
    add_read(builder, rule, literal);
}

void builder_need(ModelBuilder *builder, Literal literal) {
    builder_add_need(builder, builder->model->rules.count - 1, literal);
}

void builder_need_gate(ModelBuilder *builder, const Gate *gate) {
    EACH (const Condition, condition, gate->all)
        builder_need(builder, builder_literal(builder, condition));
    Literals any = {0};
    EACH (const Condition, condition, gate->any) {
        const Literal literal = builder_literal(builder, condition);
        *LIST_PUSH(builder->arena, any) = literal;
        builder_read(builder, literal);
    }
    if (any.count) *LIST_PUSH(builder->arena, builder_newest(builder)->needs) = any;
}

void builder_read_gate(ModelBuilder *builder, const Gate *gate, bool open) {
    const Conditions lists[] = {gate->all, gate->any};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        EACH (const Condition, condition, lists[i]) {
            const Literal literal = builder_literal(builder, condition);
            builder_read(builder, open ? literal : literal_not(literal));
        }
    }
}

static bool is_in_site(Spot spot, Address address) {
    return spot.site && text_equal(spot.system->id, address.system) &&
           text_equal(spot.site->id, address.site);
}

void builder_need_spot(ModelBuilder *builder, Spot spot) {
    bool is_home = is_in_site(spot, builder->story->start_at);
    EACH (const Address, destination, builder->story->destinations)
        is_home |= is_in_site(spot, *destination);
    builder_newest(builder)->spot = spot;
    (is_home ? builder_read : builder_need)(builder, builder_has(builder, CONDITION_SHIP, NULL));
    builder_read_way_to(builder, spot);
}

static void add_write(ModelBuilder *builder, int rule, VarWrite write) {
    Var *var = &builder->model->vars.items[write.var];
    int64_t *sum = write.change > 0 ? &var->rises : &var->falls;
    *LIST_PUSH(builder->arena, builder->model->rules.items[rule].writes) = write;
    *LIST_PUSH(builder->arena, var->writers) = (VarUse){rule, write.change > 0, write.where};
    *sum = whole_min(*sum + llabs(write.change), CREDITS_LIMIT);
}

void builder_write(ModelBuilder *builder, int kind, const char *id, int64_t change, Where where) {
    if (change)
        add_write(builder, builder->model->rules.count - 1,
                  (VarWrite){builder_var(builder, kind, id, 0), change, where});
}

void builder_move_stage(ModelBuilder *builder, const Mission *mission, int stage, int64_t change) {
    add_write(builder, builder->model->rules.count - 1,
              (VarWrite){builder_var(builder, VAR_STAGE, mission->id, stage), change});
}

void builder_set(ModelBuilder *builder, const char *flag, Where where) {
    builder_write(builder, CONDITION_FLAG, flag, 1, where);
}

bool builder_is_read(ModelBuilder *builder, GameFlag flag, const char *subject) {
    return builder_tested(builder, CONDITION_FLAG,
                          game_flag_name(&builder->scratch, flag, subject));
}

const char *builder_flag(ModelBuilder *builder, GameFlag flag, const char *subject) {
    return game_flag_name(builder->arena, flag, subject);
}

const char *builder_cue(ModelBuilder *builder, const char *verb, const char *mission) {
    return text_format(builder->arena, "%s:%s", verb, mission);
}

void builder_set_about(ModelBuilder *builder, GameFlag flag, const char *subject) {
    if (builder_is_read(builder, flag, subject))
        builder_set(builder, builder_flag(builder, flag, subject), NOWHERE);
}

static const char *group_key(ModelBuilder *builder, int kind, const char *flag) {
    const char *colon = kind == CONDITION_FLAG ? strchr(flag, ':') : NULL;
    return text_format(&builder->scratch, "%d %.*s", kind, colon ? (int)(colon - flag) : 0,
                       colon ? flag : "");
}

static void apply_group_writes(ModelBuilder *builder) {
    const Model *model = builder->model;
    Indices *members = ARENA_ARRAY(&builder->scratch, Indices, model->vars.count);
    Index groups = {0}; // each is the entry of `members` for its first variable
    for (int i = 0; i < model->vars.count; i++) {
        const Var *var = &model->vars.items[i];
        if (!var->readers.count || !var->id) continue;
        const char *key = group_key(builder, var->kind, var->id);
        index_add(&builder->scratch, &groups, key, &members[i]);
        const Indices *group = index_find(&groups, key);
        *LIST_PUSH(&builder->scratch, members[group - members]) = i;
    }
    EACH (const GroupWrite, write, builder->group_writes) {
        const Indices *group = index_find(&groups, group_key(builder, write->kind, write->group));
        for (int i = 0; group && i < group->count; i++)
            if (!text_equal(model->vars.items[group->items[i]].id, write->but))
                add_write(builder, write->rule, (VarWrite){group->items[i], write->change});
    }
}

// Whatever sets the flag also sends away whoever departs by it.
static void note_departure(ModelBuilder *builder, const char *flag) {
    const int departed = builder_var(builder, VAR_DEPARTED, flag, 0);
    const int var = builder_var(builder, CONDITION_FLAG, flag, 0);
    const VarUses writers = builder->model->vars.items[var].writers;
    EACH (const VarUse, use, writers)
        if (use->up) add_write(builder, use->rule, (VarWrite){departed, 1});
}

static Model build(const Story *story, bool doors_can_shut) {
    Model model = {.story = story};
    ModelBuilder builder = {&model, &model.arena, .story = story, .doors_can_shut = doors_can_shut};
    builder_find_ways(&builder);
    builder_find_hazards(&builder);
    builder_add_plot(&builder);
    builder_add_ways(&builder);
    builder_add_talkers(&builder);
    builder_add_fleet(&builder);
    builder_add_deeds(&builder);
    builder_add_hazards(&builder);
    apply_group_writes(&builder);
    builder_add_closing_ways(&builder);
    builder_add_rolls(&builder);
    builder_note_closing_props(&builder);
    EACH (const Text, flag, builder.depart_flags) note_departure(&builder, *flag);

    arena_free(&builder.scratch);
    return model;
}

// Whether a door can shut again is known only once the model is built.
Model model_build(const Story *story) {
    Model model = build(story, false);
    if (!model.can_shut_ways) return model;
    model_free(&model);
    return build(story, true);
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

static int hulls_owned(const World *world, const char *type) {
    int count = 0;
    EACH (const Ship, ship, world->holdings.ships)
        count += !ship->captain && text_equal(ship->type, type);
    return count;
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
    case VAR_ROOM: return convoy_room(world->story, &world->holdings);
    case VAR_SCENE: return is_queued(plot->scenes, var->id);
    case VAR_SUMMONED: return is_queued(plot->summoned, var->id);
    case VAR_OWNED: return hulls_owned(world, var->id);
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

int talker_node_rule(const Talker *talker, const Node *node) {
    return talker->node_rules[node - talker->dialogue->nodes.items];
}

int talker_line_rule(const Talker *talker, const Node *node, const Line *line) {
    return talker_node_rule(talker, node) + 1 + line->number;
}

int talker_option_rule(const Talker *talker, const Node *node, const Option *option) {
    return talker_node_rule(talker, node) + 1 + node->line_count +
           (int)(option - node->options.items);
}

bool rule_has_spot(const Rule *rule) {
    return rule->talker || rule->kind == MOVE_FIGHT || rule->kind == MOVE_JETTISON ||
           (rule->kind == MOVE_FEAT && rule->amount);
}
