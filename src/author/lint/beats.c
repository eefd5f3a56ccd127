// One thing that the player does should send at most one message. A beat is one rule and all that
// it is sure to set off; this follows each, and counts its messages.
//
// Many rules write a variable such as a standing, and many read it, so trying every reader after
// every write would take the square of the story. As in a SAT solver, each automatic rule instead
// watches the one of its needs that is written least, and is tried only once that has been.
#include <stdlib.h>

#include "author/lint/lint.h"
#include "base/hash_set.h"

enum { LONGEST_CHAIN = 64, MESSAGES_NAMED = 2 };

// The members that end in `_in` hold the last beat in which that happened.
typedef struct {
    int raised_in, written_in, listed_in;
    Indices watchers;   // rules
    Indices candidates; // in the beat `listed_in`: the woken rules that it would help
} VarTrace;

typedef struct {
    int woken_in, fired_in;
    const char *message; // what it sends, or NULL
} RuleTrace;

typedef struct {
    const Model *model;
    Arena scratch;
    Index beacons; // by their flags, the messages of the systems that announce themselves
    VarTrace *vars;
    RuleTrace *rules;
    int beat;
    Indices chain; // the rules fired in this beat
    Texts messages;
} BeatTracer;

static const char *dispatch_message(Arena *arena, const Dispatch *dispatch) {
    if (!dispatch->body && !dispatch->subject) return NULL;
    return text_format(arena, "the dispatch \"%s\"", dispatch->id);
}

// What an automatic rule needs first says which stage or dispatch it is. NULL for any other rule.
static const Var *subject_of(const Model *model, const Rule *rule) {
    if (rule->kind != MOVE_AUTO || !rule->needs.count) return NULL;
    return &model->vars.items[rule->needs.items[0].items[0].var];
}

static bool completes_a_stage(const Model *model, const Rule *rule) {
    const Var *subject = subject_of(model, rule);
    return subject && subject->kind == VAR_STAGE;
}

static const char *message_of(Arena *arena, const Model *model, const Rule *rule) {
    const Var *subject = subject_of(model, rule);
    if (subject && subject->kind == VAR_RECEIVED)
        return dispatch_message(arena, story_dispatch(model->story, subject->id));
    if (!subject || subject->kind != VAR_STAGE) return NULL;
    const Mission *mission = story_mission(model->story, subject->id);
    const int next = subject->amount + 1;
    if (next >= mission->stages.count || !mission->stages.items[next].message.text) return NULL;
    return text_format(arena, "stage %d of \"%s\"", next + 1, mission->id);
}

// Given that the rule's mission is at that stage, or its dispatch has yet to come.
static bool is_sure_to_hold(const Model *model, Literal literal, bool is_raised) {
    const int kind = model->vars.items[literal.var].kind;
    if (kind == VAR_STAGE) return true;
    if (literal.negated) return !is_raised && kind >= CONDITION_KIND_COUNT;
    return is_raised && literal.least <= 1;
}

// How many writes could make it hold, or -1 when it holds without any.
static int count_enabling_writes(const Model *model, Literals clause) {
    int count = 0;
    EACH (const Literal, literal, clause) {
        if (is_sure_to_hold(model, *literal, false)) return -1;
        if (is_sure_to_hold(model, *literal, true))
            count += model->vars.items[literal->var].writers.count;
    }
    return count;
}

// A rule that waits for nothing watches all that it reads. One that cannot fire watches nothing.
static void choose_watch(BeatTracer *tracer, int number) {
    const Rule *rule = &tracer->model->rules.items[number];
    Literals watched = rule->reads;
    int fewest = -1;
    EACH (const Literals, clause, rule->needs) {
        const int writes = count_enabling_writes(tracer->model, *clause);
        if (writes == 0) return;
        if (writes < 0 || (fewest >= 0 && writes >= fewest)) continue;
        fewest = writes;
        watched = *clause;
    }
    EACH (const Literal, literal, watched) {
        VarTrace *var = &tracer->vars[literal->var];
        if (!literal->negated) *LIST_PUSH(&tracer->scratch, var->watchers) = number;
    }
}

static Indices *candidates_of(BeatTracer *tracer, int var) {
    VarTrace *trace = &tracer->vars[var];
    if (trace->listed_in != tracer->beat) trace->candidates.count = 0;
    trace->listed_in = tracer->beat;
    return &trace->candidates;
}

static void wake_watchers(BeatTracer *tracer, VarTrace *var) {
    if (var->written_in == tracer->beat) return;
    var->written_in = tracer->beat;
    EACH (const int, watcher, var->watchers) {
        if (tracer->rules[*watcher].woken_in == tracer->beat) continue;
        tracer->rules[*watcher].woken_in = tracer->beat;
        EACH (const Literal, literal, tracer->model->rules.items[*watcher].reads) {
            if (literal->negated) continue;
            Indices *candidates = candidates_of(tracer, literal->var);
            *LIST_PUSH(&tracer->scratch, *candidates) = *watcher;
        }
    }
}

static bool is_set_off(const BeatTracer *tracer, const Rule *rule) {
    EACH (const Literals, clause, rule->needs) {
        bool is_met = false;
        EACH (const Literal, literal, *clause) {
            const bool is_raised = tracer->vars[literal->var].raised_in == tracer->beat;
            is_met |= is_sure_to_hold(tracer->model, *literal, is_raised);
        }
        if (!is_met) return false;
    }
    return true;
}

// Of one mission's stages, only the first that waits for it can be the current one.
static bool has_rival(const BeatTracer *tracer, const Rule *rule) {
    if (!completes_a_stage(tracer->model, rule)) return false;
    EACH (const int, fired, tracer->chain) {
        const Rule *other = &tracer->model->rules.items[*fired];
        if (completes_a_stage(tracer->model, other) && text_equal(other->id, rule->id)) return true;
    }
    return false;
}

static void fire(BeatTracer *tracer, int number) {
    RuleTrace *rule = &tracer->rules[number];
    rule->fired_in = tracer->beat;
    *LIST_PUSH(&tracer->scratch, tracer->chain) = number;
    if (rule->message) *LIST_PUSH(&tracer->scratch, tracer->messages) = rule->message;
}

static void apply_write(BeatTracer *tracer, const Rule *rule, int number) {
    const Var *var = &tracer->model->vars.items[number];
    VarTrace *trace = &tracer->vars[number];
    wake_watchers(tracer, trace);
    // A particular ship is seldom the pilot's first, so it is not counted with having any.
    const bool is_particular =
        rule->kind == MOVE_BUY && var->id && text_ends_with(var->id, rule->id);
    if (is_particular || trace->raised_in == tracer->beat) return;
    trace->raised_in = tracer->beat;
    const char *beacon = var->kind == CONDITION_FLAG ? index_find(&tracer->beacons, var->id) : NULL;
    if (beacon) *LIST_PUSH(&tracer->scratch, tracer->messages) = beacon;
}

static int compare_numbers(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

// In the story's order, which decides the two messages that are named.
static void fire_readers(BeatTracer *tracer, int var) {
    const Indices candidates = *candidates_of(tracer, var);
    if (candidates.count > 1)
        qsort(candidates.items, (size_t)candidates.count, sizeof(int), compare_numbers);
    EACH (const int, number, candidates) {
        if (tracer->chain.count >= LONGEST_CHAIN) return;
        if (tracer->rules[*number].fired_in == tracer->beat) continue;
        const Rule *rule = &tracer->model->rules.items[*number];
        if (is_set_off(tracer, rule) && !has_rival(tracer, rule)) fire(tracer, *number);
    }
}

static void follow(BeatTracer *tracer, const Rule *rule) {
    EACH (const VarWrite, write, rule->writes)
        if (write->change >= 0) apply_write(tracer, rule, write->var);
    EACH (const VarWrite, write, rule->writes)
        if (write->change >= 0 && tracer->model->vars.items[write->var].kind != VAR_STAGE)
            fire_readers(tracer, write->var);
}

// Leaves the first of its messages in `messages`.
static void trace_beat(BeatTracer *tracer, int first_rule) {
    tracer->beat++;
    tracer->chain.count = tracer->messages.count = 0;
    fire(tracer, first_rule);
    for (int i = 0; i < tracer->chain.count && tracer->messages.count < MESSAGES_NAMED; i++)
        follow(tracer, &tracer->model->rules.items[tracer->chain.items[i]]);
}

static BeatTracer tracer_new(const Model *model) {
    BeatTracer tracer = {.model = model};
    Arena *scratch = &tracer.scratch;
    tracer.vars = ARENA_ARRAY(scratch, VarTrace, model->vars.count);
    tracer.rules = ARENA_ARRAY(scratch, RuleTrace, model->rules.count);
    EACH (const System, system, model->story->systems)
        if (system->locked && !system->dark && !system->unlock_silent)
            index_add(scratch, &tracer.beacons, system->unlock_flag,
                      text_format(scratch, "the beacon of \"%s\"", system->id));
    for (int i = 0; i < model->rules.count; i++) {
        const Rule *rule = &model->rules.items[i];
        tracer.rules[i].message = message_of(scratch, model, rule);
        if (rule->kind == MOVE_AUTO && rule->where.file) choose_watch(&tracer, i);
    }
    return tracer;
}

// False when that pair of messages has been reported already.
static bool note_pair(HashSet *reported, const char *first, const char *second) {
    const uint64_t key = hash_text(hash_text(0, first), second);
    if (hash_set_find(reported, key)) return false;
    hash_set_add(reported, key, 1);
    return true;
}

static void lint_equal_gates(const Story *story, HashSet *reported, Diagnostics *diagnostics) {
    Arena scratch = {0};
    HashSet gates = {0};
    for (int i = 0; i < story->dispatches.count; i++) {
        const Dispatch *dispatch = &story->dispatches.items[i];
        const char *message = dispatch_message(&scratch, dispatch);
        if (dispatch->is_sent || !message) continue;
        const int first = hash_set_add(&gates, gate_hash(&dispatch->gate), i + 1) - 1;
        if (first == i) continue;
        const Dispatch *twin = &story->dispatches.items[first];
        diagnose(diagnostics, SEVERITY_WARNING, dispatch->where,
                 "two messages on one beat: the dispatches \"%s\" and \"%s\" have the same gates; "
                 "join them, or send one later",
                 twin->id, dispatch->id);
        note_pair(reported, dispatch_message(&scratch, twin), message);
    }
    hash_set_free(&gates);
    arena_free(&scratch);
}

static void lint_beat(BeatTracer *tracer, int number, HashSet *reported, Diagnostics *diagnostics) {
    const Rule *rule = &tracer->model->rules.items[number];
    if (!rule->writes.count || !rule->where.file) return;
    trace_beat(tracer, number);
    const Text *messages = tracer->messages.items;
    if (tracer->messages.count >= MESSAGES_NAMED && note_pair(reported, messages[0], messages[1]))
        diagnose(diagnostics, SEVERITY_WARNING, rule->where,
                 "two messages on one beat: this sets off %s and %s; join them, or send one later",
                 messages[0], messages[1]);
}

void lint_beats(const Model *model, Diagnostics *diagnostics) {
    BeatTracer tracer = tracer_new(model);
    HashSet reported = {0};
    lint_equal_gates(model->story, &reported, diagnostics);
    // A stage or dispatch that is enough by itself is blamed before whatever sets it off.
    for (int i = 0; i < model->rules.count; i++)
        if (model->rules.items[i].kind == MOVE_AUTO) lint_beat(&tracer, i, &reported, diagnostics);
    for (int i = 0; i < model->rules.count; i++)
        if (model->rules.items[i].kind != MOVE_AUTO) lint_beat(&tracer, i, &reported, diagnostics);
    hash_set_free(&reported);
    arena_free(&tracer.scratch);
}
