#include "author/solver/outlook.h"

static void take_rule(Arena *arena, Cone *cone, int rule) {
    if (!cone->has_rule[rule]) *LIST_PUSH(arena, cone->rules) = rule;
    cone->has_rule[rule] = true;
}

Cone cone_of(Arena *arena, const Model *model, Indices goals) {
    Cone cone = {model, goals, .has_rule = ARENA_ARRAY(arena, bool, model->rules.count)};
    bool *has_var = ARENA_ARRAY(arena, bool, model->vars.count), has_clock = false;
    EACH (const int, goal, goals) take_rule(arena, &cone, *goal);
    for (int i = 0; i < cone.rules.count; i++) {
        EACH (const Literal, literal, model->rules.items[cone.rules.items[i]].reads) {
            const Var *var = &model->vars.items[literal->var];
            if (has_var[literal->var]) continue;
            has_var[literal->var] = true;
            *LIST_PUSH(arena, cone.vars) = literal->var;
            EACH (const Use, writer, var->writers) take_rule(arena, &cone, writer->rule);
            // Where days count, so does every way of getting about.
            for (int rule = 0; !has_clock && var_is_clock(var) && rule < model->rules.count; rule++)
                if (model->rules.items[rule].kind == MOVE_GO) take_rule(arena, &cone, rule);
            has_clock |= var_is_clock(var);
        }
    }
    return cone;
}

Outlook outlook_new(Arena *arena, const Cone *cone) {
    const Model *model = cone->model;
    return (Outlook){cone,
                     ARENA_ARRAY(arena, Prospect, model->vars.count),
                     ARENA_ARRAY(arena, bool, model->rules.count),
                     ARENA_ARRAY(arena, bool, model->rules.count),
                     {ARENA_ARRAY(arena, int, cone->rules.count)},
                     ARENA_ARRAY(arena, int, cone->rules.count)};
}

Stakes outlook_stakes(const Outlook *outlook) {
    return (Stakes){outlook->matters, outlook->is_timed};
}

static bool holds(const Outlook *outlook, const Literal *literal) {
    return (outlook->vars[literal->var].value >= literal->least) != literal->negated;
}

bool outlook_rules_out(const Outlook *outlook, Literals clause) {
    EACH (const Literal, literal, clause)
        if (outlook->vars[literal->var].is_free || holds(outlook, literal)) return false;
    return true;
}

static bool can_flip(const Outlook *outlook, const Literal *literal) {
    const Prospect *var = &outlook->vars[literal->var];
    return var->value >= literal->least ? var->can_fall : var->can_rise;
}

static bool could_happen(const Outlook *outlook, const Rule *rule) {
    EACH (const Literals, clause, rule->needs) {
        bool could = false;
        EACH (const Literal, literal, *clause)
            could = could || holds(outlook, literal) || outlook->vars[literal->var].is_free ||
                    can_flip(outlook, literal);
        if (!could) return false;
    }
    return true;
}

// As if nothing ever stood in anything else's way, so a rule that is not live here never will be.
static void find_live(Outlook *outlook, const Party *talking) {
    const Cone *cone = outlook->cone;
    const Model *model = cone->model;
    int queued = 0;
    EACH (const int, number, cone->rules) {
        const Rule *rule = &model->rules.items[*number];
        outlook->matters[*number] = false;
        outlook->is_live[*number] =
            (talking && rule->party == talking) || could_happen(outlook, rule);
        if (outlook->is_live[*number]) outlook->queue[queued++] = *number;
    }
    for (int i = 0; i < queued; i++) {
        EACH (const Write, write, model->rules.items[outlook->queue[i]].writes) {
            bool *can = write->change > 0 ? &outlook->vars[write->var].can_rise
                                          : &outlook->vars[write->var].can_fall;
            if (*can) continue;
            *can = true;
            EACH (const Use, reader, model->vars.items[write->var].readers) {
                const int rule = reader->rule;
                if (!cone->has_rule[rule] || outlook->is_live[rule] ||
                    !could_happen(outlook, &model->rules.items[rule]))
                    continue;
                outlook->is_live[rule] = true;
                outlook->queue[queued++] = rule;
            }
        }
    }
}

static void take_up(Outlook *outlook, int rule, int *queued) {
    if (!outlook->is_live[rule] || outlook->matters[rule]) return;
    outlook->matters[rule] = true;
    outlook->queue[(*queued)++] = rule;
}

static void open_var(Outlook *outlook, int index, int *queued) {
    const Model *model = outlook->cone->model;
    const Var *var = &model->vars.items[index];
    Prospect *prospect = &outlook->vars[index];
    if (prospect->is_open) return;
    prospect->is_open = true;
    EACH (const Use, writer, var->writers)
        if (!prospect->is_free || var_is_place(var) ||
            model->rules.items[writer->rule].kind == MOVE_SUPPLY)
            take_up(outlook, writer->rule, queued);
    const bool is_ticking =
        var->kind == CONDITION_DAY ||
        (var->kind == VAR_ELAPSED && outlook->minds_deadlines && prospect->value > 0);
    if (outlook->is_timed || !is_ticking) return;
    outlook->is_timed = true;
    EACH (const int, rule, outlook->cone->rules)
        if (model->rules.items[*rule].kind == MOVE_GO) take_up(outlook, *rule, queued);
}

static void find_what_matters(Outlook *outlook) {
    const Model *model = outlook->cone->model;
    int queued = 0;
    outlook->is_timed = false;
    EACH (const int, goal, outlook->cone->goals) take_up(outlook, *goal, &queued);
    outlook->is_hopeless = !queued;
    for (int i = 0; i < queued; i++) {
        EACH (const Literal, literal, model->rules.items[outlook->queue[i]].reads) {
            const Prospect *var = &outlook->vars[literal->var];
            const bool is_routes = model->vars.items[literal->var].kind == VAR_ROUTES;
            if (var->is_free || can_flip(outlook, literal) || (is_routes && var->can_fall))
                open_var(outlook, literal->var, &queued);
        }
    }
}

// Past these bounds no test can tell one value from another, even after each change once more.
static int64_t saturated(const Var *var, const Prospect *prospect) {
    const int64_t top = var->highest + (prospect->can_fall ? var->falls : 0);
    const int64_t bottom = var->lowest - 1 - (prospect->can_rise ? var->rises : 0);
    return whole_max(bottom, whole_min(top, prospect->value));
}

static uint64_t key_of(Outlook *outlook, Rehearsal *rehearsal) {
    const Model *model = outlook->cone->model;
    const Standing *standing = &rehearsal->standing;
    uint64_t key = hash_number(rehearsal_reach_hash(rehearsal), standing->is_rich);
    if (outlook->is_timed) key = hash_number(key, rehearsal_place_hash(rehearsal));
    if (standing->node)
        key = hash_number(key, (uint64_t)party_node_rule(standing->party, standing->node));
    outlook->mattering.count = 0;
    EACH (const int, rule, outlook->cone->rules) {
        if (!outlook->matters[*rule]) continue;
        outlook->mattering.items[outlook->mattering.count++] = *rule;
        uint64_t settled = (uint64_t)*rule;
        EACH (const Literal, literal, model->rules.items[*rule].reads)
            settled =
                settled * 3 + (outlook->vars[literal->var].is_open ? 2 : holds(outlook, literal));
        key = hash_number(key, settled);
    }
    EACH (const int, index, outlook->cone->vars) {
        const Prospect *var = &outlook->vars[*index];
        if (var->is_open && !var->is_free)
            key = hash_number(key, (uint64_t)saturated(&model->vars.items[*index], var));
    }
    return key;
}

void outlook_assess(Outlook *outlook, Rehearsal *rehearsal) {
    const Model *model = outlook->cone->model;
    EACH (const int, index, outlook->cone->vars) {
        const Var *var = &model->vars.items[*index];
        outlook->vars[*index] =
            (Prospect){var_value(rehearsal->world, var),
                       var_is_place(var) || rehearsal_can_supply(rehearsal, var)};
    }
    find_live(outlook, rehearsal->standing.party);
    find_what_matters(outlook);
    outlook->key = outlook->is_hopeless ? 0 : key_of(outlook, rehearsal);
}
