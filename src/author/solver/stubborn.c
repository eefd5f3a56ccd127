#include "author/solver/stubborn.h"

// A rule that fires by itself may be both: set off by one of the set, and a rival that another move
// could set off.
typedef struct {
    bool is_waiting, is_active;
} Membership;

typedef struct {
    int rule;
    bool as_active;
} Admission;

typedef struct {
    Arena *scratch;
    const Lookahead *lookahead;
    const Model *model;
    Expansion *expansion;
    Membership *members;
    LIST(Admission) queue;
    int size; // of those that move on or end
} Closure;

// An active rule is one that can happen now, or as part of one that can.
static void admit(Closure *set, int rule, bool follows) {
    if (!set->lookahead->matters[rule]) return;
    const MoveOutcome outcome = expansion_try(set->expansion, rule);
    const bool as_active = follows || outcome != OUTCOME_REFUSED;
    bool *is_in = as_active ? &set->members[rule].is_active : &set->members[rule].is_waiting;
    if (*is_in) return;
    *is_in = true;
    set->size += outcome >= OUTCOME_MOVES_ON;
    *LIST_PUSH(set->scratch, set->queue) = (Admission){rule, as_active};
}

static void admit_writers(Closure *set, int var, bool up) {
    EACH (const VarUse, writer, set->model->vars.items[var].writers)
        if (writer->up == up) admit(set, writer->rule, false);
}

static bool is_contested(const Closure *set, int var) {
    return set->lookahead->vars[var].is_open && !set->lookahead->vars[var].is_free;
}

static bool fires_by_itself(const Rule *rule) {
    return rule->kind == MOVE_AUTO || rule->comes_in_flight ||
           (rule->talker && rule->talker->scene);
}

static void admit_affected(Closure *set, VarWrites writes) {
    EACH (const VarWrite, write, writes) {
        if (!set->lookahead->vars[write->var].is_open) continue;
        const bool is_rival = is_contested(set, write->var), up = write->change > 0;
        EACH (const VarUse, reader, set->model->vars.items[write->var].readers) {
            if (!set->lookahead->matters[reader->rule]) continue;
            if (reader->up != up && is_rival) admit(set, reader->rule, false);
            if (reader->up == up && fires_by_itself(&set->model->rules.items[reader->rule]))
                admit(set, reader->rule, true);
        }
        if (is_rival) admit_writers(set, write->var, !up);
    }
}

// The world stands still in a conversation, so what would open a later reply has to come first.
static void admit_openers(Closure *set, const Rule *reply) {
    EACH (const Literals, clause, reply->needs) {
        if (!lookahead_rules_out(set->lookahead, *clause)) continue;
        EACH (const Literal, literal, *clause) admit_writers(set, literal->var, !literal->negated);
    }
}

// Adds all that it could hinder, be hindered by, or set off.
static void admit_rivals(Closure *set, const Rule *rule) {
    admit_affected(set, rule->writes);
    admit_affected(set, expansion_changes(set->expansion, (int)(rule - set->model->rules.items)));
    EACH (const Literal, literal, rule->reads)
        if (is_contested(set, literal->var)) admit_writers(set, literal->var, literal->negated);
    EACH (const int, later, rule->follows) {
        admit(set, *later, true);
        if (set->lookahead->matters[*later]) admit_openers(set, &set->model->rules.items[*later]);
    }
}

static int newcomers(const Closure *set, Literals clause) {
    int count = 0;
    EACH (const Literal, literal, clause)
        EACH (const VarUse, writer, set->model->vars.items[literal->var].writers)
            count += writer->up != literal->negated && set->lookahead->matters[writer->rule] &&
                     !set->members[writer->rule].is_active &&
                     !set->members[writer->rule].is_waiting;
    return count;
}

// Adds rules of which one must happen before this one can.
static void admit_enablers(Closure *set, const Rule *rule) {
    const Literals *cheapest = NULL;
    EACH (const Literals, clause, rule->needs)
        if (lookahead_rules_out(set->lookahead, *clause) &&
            (!cheapest || newcomers(set, *clause) < newcomers(set, *cheapest)))
            cheapest = clause;
    // A scene plays at once, so all else that one of its lines needs has to come first.
    EACH (const Literal, literal, rule->reads)
        if (rule->talker && rule->talker->scene && set->lookahead->vars[literal->var].is_open)
            admit_writers(set, literal->var, !literal->negated);
    EACH (const Literal, literal, cheapest ? *cheapest : rule->reads) {
        if (!cheapest && !set->lookahead->vars[literal->var].is_open) continue;
        admit_writers(set, literal->var, !literal->negated);
        if (!cheapest) admit_writers(set, literal->var, literal->negated);
    }
}

static void close_up(Closure *set, int give_up_at) {
    for (int i = 0; i < set->queue.count && set->size < give_up_at; i++) {
        const Admission next = set->queue.items[i];
        (next.as_active ? admit_rivals : admit_enablers)(set, &set->model->rules.items[next.rule]);
    }
}

static void close_from(Closure *set, int seed, int give_up_at) {
    EACH (const Admission, old, set->queue) set->members[old->rule] = (Membership){0};
    set->queue.count = set->size = 0;
    admit(set, seed, false);
    close_up(set, give_up_at);
}

static Closure closure_new(Arena *scratch, const Lookahead *lookahead, Expansion *expansion) {
    const Model *model = lookahead->cone->model;
    return (Closure){scratch, lookahead, model, expansion,
                     ARENA_ARRAY(scratch, Membership, model->rules.count)};
}

static const bool *members_of(const Closure *set) {
    bool *chosen = ARENA_ARRAY(set->scratch, bool, set->model->rules.count);
    EACH (const Admission, member, set->queue) chosen[member->rule] = true;
    return chosen;
}

const bool *stubborn_smallest(Arena *scratch, const Lookahead *lookahead, Expansion *expansion) {
    Closure set = closure_new(scratch, lookahead, expansion);
    int fewest = 0, best = -1;
    EACH (const int, rule, lookahead->mattering)
        fewest += expansion_try(expansion, *rule) >= OUTCOME_MOVES_ON;
    EACH (const int, seed, lookahead->mattering) {
        if (expansion_try(expansion, *seed) != OUTCOME_MOVES_ON || fewest == 1) continue;
        close_from(&set, *seed, fewest);
        if (set.size >= fewest) continue;
        fewest = set.size;
        best = *seed;
    }
    if (best < 0) return NULL;
    close_from(&set, best, fewest + 1);
    return members_of(&set);
}

const bool *stubborn_toward_goals(Arena *scratch, const Lookahead *lookahead,
                                  Expansion *expansion) {
    Closure set = closure_new(scratch, lookahead, expansion);
    EACH (const int, goal, lookahead->cone->goals) admit(&set, *goal, false);
    close_up(&set, COUNT_LIMIT);
    return members_of(&set);
}
