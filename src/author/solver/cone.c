#include "author/solver/cone.h"

static void take_rule(Arena *arena, InfluenceCone *cone, int rule) {
    if (!cone->has_rule[rule]) *LIST_PUSH(arena, cone->rules) = rule;
    cone->has_rule[rule] = true;
}

static Test test_of(Literal literal) {
    return (Test){literal.least, literal.var, literal.negated};
}

static void copy_needs(Arena *arena, InfluenceCone *cone, int rule) {
    ConeRule *copy = &cone->copies[rule];
    EACH (const Literals, clause, cone->model->rules.items[rule].needs) {
        EACH (const Literal, literal, *clause) {
            *LIST_PUSH(arena, copy->needs) = test_of(*literal);
            Indices *needers = &cone->needers[literal->var];
            if (!needers->count || needers->items[needers->count - 1] != rule)
                *LIST_PUSH(arena, *needers) = rule;
        }
        copy->needs.items[copy->needs.count - 1].ends_clause = true;
    }
}

// Which way a test goes makes no difference to what it reads.
static void copy_reads(Arena *arena, InfluenceCone *cone, int rule) {
    ConeRule *copy = &cone->copies[rule];
    EACH (const Literal, literal, cone->model->rules.items[rule].reads) {
        bool is_new = true;
        EACH (const Test, test, copy->reads)
            is_new &= test->var != literal->var || test->least != literal->least;
        if (is_new) *LIST_PUSH(arena, copy->reads) = test_of(*literal);
    }
}

static void copy_rules(Arena *arena, InfluenceCone *cone, const bool *has_var) {
    cone->copies = ARENA_ARRAY(arena, ConeRule, cone->model->rules.count);
    cone->needers = ARENA_ARRAY(arena, Indices, cone->model->vars.count);
    EACH (const int, rule, cone->rules) copy_needs(arena, cone, *rule);
    EACH (const int, rule, cone->rules) copy_reads(arena, cone, *rule);
    EACH (const int, rule, cone->rules)
        EACH (const VarWrite, write, cone->model->rules.items[*rule].writes)
            if (has_var[write->var]) *LIST_PUSH(arena, cone->copies[*rule].writes) = *write;
}

InfluenceCone cone_of(Arena *arena, const Model *model, Indices goals, bool skips_gated_ships) {
    InfluenceCone cone = {model, goals, .has_rule = ARENA_ARRAY(arena, bool, model->rules.count)};
    bool *has_var = ARENA_ARRAY(arena, bool, model->vars.count), has_travel = false;
    EACH (const int, goal, goals) take_rule(arena, &cone, *goal);
    for (int i = 0; i < cone.rules.count; i++) {
        const Rule *rule = &model->rules.items[cone.rules.items[i]];
        bool minds_travel = rule->runs_hooks || rule->comes_in_flight || model->can_shut_ways;
        EACH (const Literal, literal, rule->reads) {
            const Var *var = &model->vars.items[literal->var];
            if (has_var[literal->var]) continue;
            has_var[literal->var] = true;
            *LIST_PUSH(arena, cone.vars) = literal->var;
            EACH (const VarUse, writer, var->writers)
                if (!skips_gated_ships || !model->rules.items[writer->rule].sells_gated_ship)
                    take_rule(arena, &cone, writer->rule);
            minds_travel |= var_is_clock(var);
        }
        // Where days or places count, so does every way of getting about.
        for (int other = 0; minds_travel && !has_travel && other < model->rules.count; other++)
            if (model->rules.items[other].kind == MOVE_GO) take_rule(arena, &cone, other);
        has_travel |= minds_travel;
    }
    copy_rules(arena, &cone, has_var);
    return cone;
}
