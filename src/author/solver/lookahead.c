#include "author/solver/lookahead.h"

#include <stdlib.h>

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
    return (Relevance){lookahead->matters, lookahead->is_timed, lookahead->minds_deadlines};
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

static bool can_flip(const VarForecast *var, int64_t least) {
    return var->value >= least ? var->can_fall : var->can_rise;
}

static bool could_happen(const Lookahead *lookahead, int rule) {
    bool could = false;
    EACH (const Test, test, lookahead->cone->copies[rule].needs) {
        const VarForecast *var = &lookahead->vars[test->var];
        could |= test->negated ? var->lowest < test->least : var->highest >= test->least;
        if (test->ends_clause && !could) return false;
        could &= !test->ends_clause;
    }
    return true;
}

// Returns whether it is the first to move the variable that way.
static bool foresee(VarForecast *forecast, const VarWrite *write) {
    const bool up = write->change > 0;
    int64_t *sum = up ? &forecast->rises : &forecast->falls;
    if (!write->is_reset) {
        *sum = whole_min(*sum + llabs(write->change), CREDITS_LIMIT);
        *(up ? &forecast->can_step_up : &forecast->can_step_down) = true;
    }
    bool *can = up ? &forecast->can_rise : &forecast->can_fall;
    if (*can) return false;
    *can = true;
    *(up ? &forecast->highest : &forecast->lowest) = up ? INT64_MAX : INT64_MIN;
    return true;
}

// As if nothing ever stood in anything else's way, so a rule that is not live here never will be.
static void find_live(Lookahead *lookahead, const Talker *talking) {
    const InfluenceCone *cone = lookahead->cone;
    int queued = 0;
    EACH (const int, rule, cone->rules) {
        lookahead->matters[*rule] = false;
        lookahead->is_live[*rule] = could_happen(lookahead, *rule) ||
                                    (talking && cone->model->rules.items[*rule].talker == talking);
        if (lookahead->is_live[*rule]) lookahead->queue[queued++] = *rule;
    }
    for (int i = 0; i < queued; i++) {
        EACH (const VarWrite, write, cone->copies[lookahead->queue[i]].writes) {
            if (!foresee(&lookahead->vars[write->var], write)) continue;
            EACH (const int, rule, cone->needers[write->var]) {
                if (lookahead->is_live[*rule] || !could_happen(lookahead, *rule)) continue;
                lookahead->is_live[*rule] = true;
                lookahead->queue[queued++] = *rule;
            }
        }
    }
}

static void take_up(Lookahead *lookahead, int rule, int *queued) {
    if (!lookahead->is_live[rule] || lookahead->matters[rule]) return;
    lookahead->matters[rule] = true;
    lookahead->queue[(*queued)++] = rule;
}

static void take_up_travel(Lookahead *lookahead, int *queued) {
    EACH (const int, rule, lookahead->cone->rules)
        if (lookahead->cone->model->rules.items[*rule].kind == MOVE_GO)
            take_up(lookahead, *rule, queued);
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
    take_up_travel(lookahead, queued);
}

static bool can_tell_twice_from_once(const Lookahead *lookahead, const Rule *rule) {
    EACH (const VarWrite, write, rule->writes) {
        const VarForecast *forecast = &lookahead->vars[write->var];
        const Var *var = &lookahead->cone->model->vars.items[write->var];
        if (!forecast->is_open || forecast->is_free) continue;
        // A mission that was ended can be started again, and so ended again.
        if ((forecast->can_rise && forecast->can_fall) || var->highest > 1 || var->lowest < 1 ||
            var->kind == VAR_CUE)
            return true;
    }
    return false;
}

// Takes up all that bears on the rules that were queued from `first` on.
static void follow_up(Lookahead *lookahead, int first, int *queued) {
    const Model *model = lookahead->cone->model;
    for (int i = first; i < *queued; i++) {
        EACH (const Test, test, lookahead->cone->copies[lookahead->queue[i]].reads) {
            const VarForecast *var = &lookahead->vars[test->var];
            if (var->is_open) continue;
            if (var->is_free || can_flip(var, test->least) ||
                (var->can_fall && model->vars.items[test->var].kind == VAR_ROUTES))
                open_var(lookahead, test->var, queued);
        }
    }
}

static bool place_can_matter(const Lookahead *lookahead, int queued) {
    const Model *model = lookahead->cone->model;
    for (int i = 0; i < queued; i++) {
        const Rule *rule = &model->rules.items[lookahead->queue[i]];
        if (rule->comes_in_flight &&
            !lookahead_rules_out(lookahead, rule->needs.items[rule->needs.count - 1]))
            return true;
        if (rule->runs_hooks && can_tell_twice_from_once(lookahead, rule)) return true;
    }
    return model->can_shut_ways;
}

static void find_what_matters(Lookahead *lookahead) {
    int queued = 0;
    lookahead->is_timed = false;
    EACH (const int, goal, lookahead->cone->goals) take_up(lookahead, *goal, &queued);
    lookahead->is_hopeless = !queued;
    follow_up(lookahead, 0, &queued);
    lookahead->minds_place = place_can_matter(lookahead, queued);
    if (!lookahead->minds_place) return;
    const int first = queued;
    take_up_travel(lookahead, &queued);
    follow_up(lookahead, first, &queued);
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

// Of the rolls that have been made ahead of a reroll.
static uint64_t later_rolls_hash(const World *world) {
    uint64_t hash = 0;
    EACH (const Tally, roll, world->plot.fixed_rolls)
        if (tally_find(world->plot.fixed_rolls, roll->id) != roll)
            hash = hash_number(hash_text(hash, roll->id), (uint64_t)roll->amount);
    return hash;
}

static uint64_t key_of(Lookahead *lookahead, Simulation *simulation) {
    const SimulationCursor *standing = &simulation->position;
    uint64_t key = hash_number(simulation_reach_hash(simulation), standing->is_rich);
    key = hash_number(key + standing->is_before_start, later_rolls_hash(simulation->world));
    if (simulation->world->plot.destination)
        key = hash_text(key, simulation->world->plot.destination);
    if (lookahead->is_timed) key = hash_number(key, simulation_place_hash(simulation));
    if (standing->node)
        key = hash_number(key, (uint64_t)talker_node_rule(standing->talker, standing->node));
    lookahead->mattering.count = 0;

    EACH (const int, rule, lookahead->cone->rules) {
        if (!lookahead->matters[*rule]) continue;
        lookahead->mattering.items[lookahead->mattering.count++] = *rule;

        uint64_t settled = (uint64_t)*rule;
        EACH (const Test, test, lookahead->cone->copies[*rule].reads) {
            const VarForecast *var = &lookahead->vars[test->var];
            settled = settled * 3 + (var->is_open ? 2 : var->value >= test->least);
        }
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

// A world keeps one copy of each flag's name, so its address stands for it.
static int var_of_flag(Simulation *simulation, const char *flag) {
    enum { OFFSET = 2 }; // since the set keeps no 0, and -1 is for a flag that the model lacks
    const uint64_t key = hash_number(0, (uintptr_t)flag);
    const int known = hash_set_find(&simulation->flag_vars, key);
    return (known ? known
                  : hash_set_add(&simulation->flag_vars, key,
                                 model_find_var(simulation->model, CONDITION_FLAG, flag, 0) +
                                     OFFSET)) -
           OFFSET;
}

static void start_forecast(VarForecast *forecast, int64_t value, bool is_unbound) {
    *forecast = (VarForecast){0};
    forecast->value = value;
    forecast->lowest = is_unbound ? INT64_MIN : value;
    forecast->highest = is_unbound ? INT64_MAX : value;
    forecast->is_free = is_unbound;
}

static void measure_vars(Lookahead *lookahead, Simulation *simulation) {
    EACH (const int, index, lookahead->cone->vars) {
        const Var *var = &simulation->model->vars.items[*index];
        VarForecast *forecast = &lookahead->vars[*index];
        if (var->kind == CONDITION_FLAG) {
            start_forecast(forecast, 0, false);
        } else if (var->kind == CONDITION_CHANCE && !simulation_has_rolled(simulation, var)) {
            start_forecast(forecast, -1, false);
            forecast->is_unrolled = true;
        } else {
            start_forecast(forecast, var_value(simulation->world, var), is_free(simulation, var));
        }
    }
    EACH (const Text, flag, simulation->world->plot.flags) {
        const int var = var_of_flag(simulation, *flag);
        if (var >= 0) start_forecast(&lookahead->vars[var], 1, false);
    }
}

void lookahead_assess(Lookahead *lookahead, Simulation *simulation) {
    measure_vars(lookahead, simulation);
    find_live(lookahead, simulation->position.talker);
    find_what_matters(lookahead);
    lookahead->key = lookahead->is_hopeless ? 0 : key_of(lookahead, simulation);
}
