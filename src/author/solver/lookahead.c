#include "author/solver/lookahead.h"

#include <stdlib.h>

static void take_rule(Arena *arena, InfluenceCone *cone, int rule) {
    if (!cone->has_rule[rule]) *LIST_PUSH(arena, cone->rules) = rule;
    cone->has_rule[rule] = true;
}

InfluenceCone cone_of(Arena *arena, const Model *model, Indices goals) {
    InfluenceCone cone = {model, goals, .has_rule = ARENA_ARRAY(arena, bool, model->rules.count)};
    bool *has_var = ARENA_ARRAY(arena, bool, model->vars.count), has_clock = false;
    EACH (const int, goal, goals) take_rule(arena, &cone, *goal);
    for (int i = 0; i < cone.rules.count; i++) {
        EACH (const Literal, literal, model->rules.items[cone.rules.items[i]].reads) {
            const Var *var = &model->vars.items[literal->var];
            if (has_var[literal->var]) continue;
            has_var[literal->var] = true;
            *LIST_PUSH(arena, cone.vars) = literal->var;
            EACH (const VarUse, writer, var->writers) take_rule(arena, &cone, writer->rule);
            // Where days count, so does every way of getting about.
            for (int rule = 0; !has_clock && var_is_clock(var) && rule < model->rules.count; rule++)
                if (model->rules.items[rule].kind == MOVE_GO) take_rule(arena, &cone, rule);
            has_clock |= var_is_clock(var);
        }
    }
    return cone;
}

Lookahead lookahead_new(Arena *arena, const InfluenceCone *cone, VarPrecision *precisions) {
    const Model *model = cone->model;
    return (Lookahead){cone,
                       precisions,
                       ARENA_ARRAY(arena, VarForecast, model->vars.count),
                       ARENA_ARRAY(arena, bool, model->rules.count),
                       ARENA_ARRAY(arena, bool, model->rules.count),
                       {ARENA_ARRAY(arena, int, cone->rules.count)},
                       ARENA_ARRAY(arena, int, cone->rules.count)};
}

Relevance lookahead_relevance(const Lookahead *lookahead) {
    return (Relevance){lookahead->matters, lookahead->is_timed};
}

static bool holds(const Lookahead *lookahead, const Literal *literal) {
    return (lookahead->vars[literal->var].value >= literal->least) != literal->negated;
}

bool lookahead_rules_out(const Lookahead *lookahead, Literals clause) {
    EACH (const Literal, literal, clause)
        if (lookahead->vars[literal->var].is_free || lookahead->vars[literal->var].is_unrolled ||
            holds(lookahead, literal))
            return false;
    return true;
}

static bool can_flip(const Lookahead *lookahead, const Literal *literal) {
    const VarForecast *var = &lookahead->vars[literal->var];
    return var->value >= literal->least ? var->can_fall : var->can_rise;
}

static bool could_happen(const Lookahead *lookahead, const Rule *rule) {
    EACH (const Literals, clause, rule->needs) {
        bool could = false;
        EACH (const Literal, literal, *clause)
            could = could || holds(lookahead, literal) || lookahead->vars[literal->var].is_free ||
                    can_flip(lookahead, literal);
        if (!could) return false;
    }
    return true;
}

// As if nothing ever stood in anything else's way, so a rule that is not live here never will be.
static void find_live(Lookahead *lookahead, const Talker *talking) {
    const InfluenceCone *cone = lookahead->cone;
    const Model *model = cone->model;
    int queued = 0;
    EACH (const int, number, cone->rules) {
        const Rule *rule = &model->rules.items[*number];
        lookahead->matters[*number] = false;
        lookahead->is_live[*number] =
            (talking && rule->talker == talking) || could_happen(lookahead, rule);
        if (lookahead->is_live[*number]) lookahead->queue[queued++] = *number;
    }
    for (int i = 0; i < queued; i++) {
        EACH (const VarWrite, write, model->rules.items[lookahead->queue[i]].writes) {
            VarForecast *forecast = &lookahead->vars[write->var];
            int64_t *sum = write->change > 0 ? &forecast->rises : &forecast->falls;
            if (!write->is_reset) *sum = whole_min(*sum + llabs(write->change), CREDITS_LIMIT);
            forecast->can_step_up |= !write->is_reset && write->change > 0;
            forecast->can_step_down |= !write->is_reset && write->change < 0;
            bool *can = write->change > 0 ? &forecast->can_rise : &forecast->can_fall;
            if (*can) continue;
            *can = true;
            EACH (const VarUse, reader, model->vars.items[write->var].readers) {
                const int rule = reader->rule;
                if (!cone->has_rule[rule] || lookahead->is_live[rule] ||
                    !could_happen(lookahead, &model->rules.items[rule]))
                    continue;
                lookahead->is_live[rule] = true;
                lookahead->queue[queued++] = rule;
            }
        }
    }
}

static void take_up(Lookahead *lookahead, int rule, int *queued) {
    if (!lookahead->is_live[rule] || lookahead->matters[rule]) return;
    lookahead->matters[rule] = true;
    lookahead->queue[(*queued)++] = rule;
}

static void open_var(Lookahead *lookahead, int index, int *queued) {
    const Model *model = lookahead->cone->model;
    const Var *var = &model->vars.items[index];
    VarForecast *forecast = &lookahead->vars[index];
    if (forecast->is_open) return;
    forecast->is_open = true;
    EACH (const VarUse, writer, var->writers)
        if (!forecast->is_free || var_is_place(var) ||
            model->rules.items[writer->rule].kind == MOVE_SUPPLY)
            take_up(lookahead, writer->rule, queued);
    const bool is_counting_down =
        (var->kind == VAR_ELAPSED || var->kind == VAR_DELAY) && forecast->value > 0;
    const bool is_ticking =
        var->kind == CONDITION_DAY || (is_counting_down && lookahead->minds_deadlines);
    if (lookahead->is_timed || !is_ticking) return;
    lookahead->is_timed = true;
    EACH (const int, rule, lookahead->cone->rules)
        if (model->rules.items[*rule].kind == MOVE_GO) take_up(lookahead, *rule, queued);
}

static void find_what_matters(Lookahead *lookahead) {
    const Model *model = lookahead->cone->model;
    int queued = 0;
    lookahead->is_timed = false;
    EACH (const int, goal, lookahead->cone->goals) take_up(lookahead, *goal, &queued);
    lookahead->is_hopeless = !queued;
    for (int i = 0; i < queued; i++) {
        EACH (const Literal, literal, model->rules.items[lookahead->queue[i]].reads) {
            const VarForecast *var = &lookahead->vars[literal->var];
            const bool is_routes = model->vars.items[literal->var].kind == VAR_ROUTES;
            if (var->is_free || can_flip(lookahead, literal) || (is_routes && var->can_fall))
                open_var(lookahead, literal->var, &queued);
        }
    }
}

// Its value, or the one that stands for all those that no test could tell from it.
static int64_t merged_value(Lookahead *lookahead, int index) {
    const Var *var = &lookahead->cone->model->vars.items[index];
    const VarForecast *forecast = &lookahead->vars[index];
    VarPrecision *precision = &lookahead->precisions[index];
    const int64_t top = var->highest + forecast->falls, bottom = var->lowest - 1 - forecast->rises;
    if (forecast->value > top && !(forecast->can_step_down && precision->above.repeats)) {
        precision->above.was_merged |= forecast->can_step_down;
        return top;
    }
    if (forecast->value < bottom && !(forecast->can_step_up && precision->below.repeats)) {
        precision->below.was_merged |= forecast->can_step_up;
        return bottom;
    }
    return forecast->value;
}

static bool note_repeat(SidePrecision *side) {
    const bool was_wrong = side->was_merged && !side->repeats;
    side->repeats = true;
    return was_wrong;
}

bool lookahead_learn(const Lookahead *before, const Lookahead *after) {
    bool was_wrong = false;
    EACH (const int, index, before->cone->vars) {
        const VarForecast *was = &before->vars[*index], *now = &after->vars[*index];
        if (!was->is_open || was->is_free || now->is_free) continue;
        VarPrecision *precision = &before->precisions[*index];
        if (now->value + now->rises > was->value + was->rises)
            was_wrong |= note_repeat(&precision->below);
        if (now->value - now->falls < was->value - was->falls)
            was_wrong |= note_repeat(&precision->above);
    }
    return was_wrong;
}

static bool can_tell_twice_from_once(const Lookahead *lookahead, const Rule *rule) {
    EACH (const VarWrite, write, rule->writes) {
        const VarForecast *forecast = &lookahead->vars[write->var];
        const Var *var = &lookahead->cone->model->vars.items[write->var];
        if (!forecast->is_open || forecast->is_free) continue;
        if ((forecast->can_rise && forecast->can_fall) || var->highest > 1 || var->lowest < 1)
            return true;
    }
    return false;
}

// Of the rolls that have been made ahead of a reroll.
static uint64_t later_rolls_hash(const World *world) {
    uint64_t hash = 0;
    EACH (const Tally, roll, world->plot.fixed_rolls)
        if (tally_find(world->plot.fixed_rolls, roll->id) != roll)
            hash = hash_number(hash_text(hash, roll->id), (uint64_t)roll->amount);
    return hash;
}

static uint64_t key_of(Lookahead *lookahead, Simulation *simulation) {
    const Model *model = lookahead->cone->model;
    const SimulationCursor *standing = &simulation->position;
    uint64_t key = hash_number(simulation_reach_hash(simulation), standing->is_rich);
    key = hash_number(key + standing->is_before_start, later_rolls_hash(simulation->world));
    if (simulation->world->plot.destination)
        key = hash_text(key, simulation->world->plot.destination);
    if (lookahead->is_timed) key = hash_number(key, simulation_place_hash(simulation));
    if (standing->node)
        key = hash_number(key, (uint64_t)talker_node_rule(standing->talker, standing->node));
    lookahead->mattering.count = 0;
    lookahead->minds_place = model->can_shut_ways;
    EACH (const int, rule, lookahead->cone->rules) {
        if (!lookahead->matters[*rule]) continue;
        lookahead->mattering.items[lookahead->mattering.count++] = *rule;
        lookahead->minds_place |= model->rules.items[*rule].runs_hooks &&
                                  can_tell_twice_from_once(lookahead, &model->rules.items[*rule]);
        uint64_t settled = (uint64_t)*rule;
        EACH (const Literal, literal, model->rules.items[*rule].reads)
            settled = settled * 3 +
                      (lookahead->vars[literal->var].is_open ? 2 : holds(lookahead, literal));
        key = hash_number(key, settled);
    }
    EACH (const int, index, lookahead->cone->vars) {
        const VarForecast *var = &lookahead->vars[*index];
        if (var->is_open && !var->is_free)
            key = hash_number(key, (uint64_t)merged_value(lookahead, *index));
    }
    if (lookahead->minds_place) key = hash_number(key, simulation_spot_hash(simulation));
    return key;
}

static bool is_free(Simulation *simulation, const Var *var) {
    if (var->kind == VAR_ROOM) return simulation->position.is_rich;
    return var_is_place(var) || simulation_can_supply(simulation, var);
}

void lookahead_assess(Lookahead *lookahead, Simulation *simulation) {
    const Model *model = lookahead->cone->model;
    EACH (const int, index, lookahead->cone->vars) {
        const Var *var = &model->vars.items[*index];
        const bool is_unrolled =
            var->kind == CONDITION_CHANCE && !simulation_has_rolled(simulation, var);
        lookahead->vars[*index] =
            (VarForecast){is_unrolled ? -1 : var_value(simulation->world, var),
                          is_free(simulation, var), is_unrolled};
    }
    find_live(lookahead, simulation->position.talker);
    find_what_matters(lookahead);
    lookahead->key = lookahead->is_hopeless ? 0 : key_of(lookahead, simulation);
}
