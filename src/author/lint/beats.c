// One thing that the player does should send at most one message. This follows each rule through
// all that it is sure to set off, and counts.
#include "author/lint/lint.h"
#include "base/hash_set.h"

enum { LONGEST_CHAIN = 64 };

typedef struct {
    const Model *model;
    Arena scratch;
    Index beacons; // the systems that announce themselves, by their flags
    int *raised_in, *fired_in, beat;
    Indices chain;
    Texts messages;
} Beat;

static const char *message_of(Beat *beat, const Rule *rule) {
    const Story *story = beat->model->story;
    if (rule->kind != MOVE_AUTO || !rule->needs.count) return NULL;
    const Var *first = &beat->model->vars.items[rule->needs.items[0].items[0].var];
    if (first->kind == VAR_RECEIVED) {
        const Dispatch *dispatch = story_dispatch(story, first->id);
        return dispatch->body || dispatch->subject
                   ? text_format(&beat->scratch, "the dispatch \"%s\"", dispatch->id)
                   : NULL;
    }
    const Mission *mission = first->kind == VAR_STAGE ? story_mission(story, first->id) : NULL;
    const int next = first->amount + 1;
    return mission && next < mission->stages.count && mission->stages.items[next].message.text
               ? text_format(&beat->scratch, "stage %d of \"%s\"", next + 1, mission->id)
               : NULL;
}

// Given that its mission is at that stage, or its dispatch has yet to come.
static bool is_set_off(const Beat *beat, const Rule *rule) {
    EACH (const Literals, clause, rule->needs) {
        bool is_met = false;
        EACH (const Literal, literal, *clause) {
            const int kind = beat->model->vars.items[literal->var].kind;
            const bool is_raised = beat->raised_in[literal->var] == beat->beat;
            is_met |=
                kind == VAR_STAGE || (literal->negated ? !is_raised && kind >= CONDITION_KIND_COUNT
                                                       : is_raised && literal->least <= 1);
        }
        if (!is_met) return false;
    }
    return true;
}

// Of one mission's stages, only the first that waits for it can be the current one.
static bool has_rival(const Beat *beat, const Rule *rule) {
    const int kind = beat->model->vars.items[rule->needs.items[0].items[0].var].kind;
    EACH (const int, fired, beat->chain) {
        const Rule *other = &beat->model->rules.items[*fired];
        if (kind == VAR_STAGE && other->kind == MOVE_AUTO && other->needs.count &&
            beat->model->vars.items[other->needs.items[0].items[0].var].kind == VAR_STAGE &&
            text_equal(other->id, rule->id))
            return true;
    }
    return false;
}

static void fire(Beat *beat, int number) {
    const char *message = message_of(beat, &beat->model->rules.items[number]);
    beat->fired_in[number] = beat->beat;
    *LIST_PUSH(&beat->scratch, beat->chain) = number;
    if (message) *LIST_PUSH(&beat->scratch, beat->messages) = message;
}

static void follow(Beat *beat, const Rule *rule) {
    const Model *model = beat->model;
    EACH (const VarWrite, write, rule->writes) {
        const Var *var = &model->vars.items[write->var];
        // A particular ship is seldom the pilot's first, so it is not counted with having any.
        const bool is_particular =
            rule->kind == MOVE_BUY && var->id && text_ends_with(var->id, rule->id);
        if (write->change < 0 || is_particular || beat->raised_in[write->var] == beat->beat)
            continue;
        beat->raised_in[write->var] = beat->beat;
        const System *lit =
            var->kind == CONDITION_FLAG ? index_find(&beat->beacons, var->id) : NULL;
        if (lit)
            *LIST_PUSH(&beat->scratch, beat->messages) =
                text_format(&beat->scratch, "the beacon of \"%s\"", lit->id);
    }
    EACH (const VarWrite, write, rule->writes) {
        if (write->change < 0 || model->vars.items[write->var].kind == VAR_STAGE) continue;
        EACH (const VarUse, reader, model->vars.items[write->var].readers) {
            const Rule *next = &model->rules.items[reader->rule];
            if (next->kind == MOVE_AUTO && next->where.file && reader->up &&
                beat->fired_in[reader->rule] != beat->beat && beat->chain.count < LONGEST_CHAIN &&
                is_set_off(beat, next) && !has_rival(beat, next))
                fire(beat, reader->rule);
        }
    }
}

static void lint_twins(const Story *story, HashSet *reported, Diagnostics *diagnostics) {
    HashSet gates = {0};
    for (int i = 0; i < story->dispatches.count; i++) {
        const Dispatch *dispatch = &story->dispatches.items[i];
        if (dispatch->is_sent || (!dispatch->body && !dispatch->subject)) continue;
        const Dispatch *twin =
            &story->dispatches.items[hash_set_add(&gates, gate_hash(&dispatch->gate), i + 1) - 1];
        if (twin == dispatch) continue;
        diagnose(diagnostics, SEVERITY_WARNING, dispatch->where,
                 "two messages on one beat: the dispatches \"%s\" and \"%s\" have the same gates; "
                 "join them, or send one later",
                 twin->id, dispatch->id);
        Arena scratch = {0};
        hash_set_add(reported,
                     hash_text(hash_text(0, text_format(&scratch, "the dispatch \"%s\"", twin->id)),
                               text_format(&scratch, "the dispatch \"%s\"", dispatch->id)),
                     1);
        arena_free(&scratch);
    }
    hash_set_free(&gates);
}

void lint_beats(const Model *model, Diagnostics *diagnostics) {
    Beat beat = {model};
    HashSet reported = {0};
    beat.raised_in = ARENA_ARRAY(&beat.scratch, int, model->vars.count);
    beat.fired_in = ARENA_ARRAY(&beat.scratch, int, model->rules.count);
    EACH (const System, system, model->story->systems)
        if (system->locked && !system->unlock_silent)
            index_add(&beat.scratch, &beat.beacons, system->unlock_flag, system);
    lint_twins(model->story, &reported, diagnostics);
    // A stage or dispatch that is enough by itself is blamed before whatever sets it off.
    for (int nth = 0; nth < 2 * model->rules.count; nth++) {
        const int i = nth % model->rules.count;
        const Rule *rule = &model->rules.items[i];
        if (!rule->writes.count || !rule->where.file || (rule->kind == MOVE_AUTO) != (nth == i))
            continue;
        beat.beat++;
        beat.chain.count = beat.messages.count = 0;
        fire(&beat, i);
        for (int next = 0; next < beat.chain.count; next++)
            follow(&beat, &model->rules.items[beat.chain.items[next]]);
        const int count = reported.count + 2;
        if (beat.messages.count > 1 &&
            hash_set_add(&reported,
                         hash_text(hash_text(0, beat.messages.items[0]), beat.messages.items[1]),
                         count) == count)
            diagnose(
                diagnostics, SEVERITY_WARNING, rule->where,
                "two messages on one beat: this sets off %s and %s; join them, or send one later",
                beat.messages.items[0], beat.messages.items[1]);
    }
    hash_set_free(&reported);
    arena_free(&beat.scratch);
}
