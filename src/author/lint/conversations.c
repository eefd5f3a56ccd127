// Nodes that nothing leads to, that may have no text or no reply, or whose speaker is nobody.
#include <string.h>

#include "author/lint/lint.h"

typedef struct {
    const Model *model;
    const Talker *talker;
    Diagnostics *diagnostics;
    Arena scratch;
    Index nodes;
    Indices *sources; // by node: those that lead to it
} TreeLint;

static int index_of(const TreeLint *lint, const char *id) {
    return (int)((const Node *)index_find(&lint->nodes, id) - lint->talker->dialogue->nodes.items);
}

static void mark(TreeLint *lint, bool *marks, Indices *queue, int node) {
    if (!marks[node]) *LIST_PUSH(&lint->scratch, *queue) = node;
    marks[node] = true;
}

static const bool *find_reached(TreeLint *lint) {
    const Dialogue *dialogue = lint->talker->dialogue;
    bool *is_reached = ARENA_ARRAY(&lint->scratch, bool, dialogue->nodes.count);
    Indices queue = {0};
    mark(lint, is_reached, &queue, index_of(lint, dialogue->root));
    EACH (const Opening, opening, dialogue->openings)
        mark(lint, is_reached, &queue, index_of(lint, opening->node));
    for (int i = 0; i < queue.count; i++) {
        EACH (const Option, option, dialogue->nodes.items[queue.items[i]].options) {
            if (!option->next) continue;
            const int next = index_of(lint, option->next);
            *LIST_PUSH(&lint->scratch, lint->sources[next]) = queue.items[i];
            mark(lint, is_reached, &queue, next);
        }
    }
    return is_reached;
}

static const bool *find_ways_out(TreeLint *lint) {
    const Dialogue *dialogue = lint->talker->dialogue;
    bool *leads_out = ARENA_ARRAY(&lint->scratch, bool, dialogue->nodes.count);
    Indices queue = {0};
    for (int i = 0; i < dialogue->nodes.count; i++) {
        bool closes = !dialogue->nodes.items[i].options.count;
        EACH (const Option, option, dialogue->nodes.items[i].options) closes |= !option->next;
        if (closes) mark(lint, leads_out, &queue, i);
    }
    for (int i = 0; i < queue.count; i++)
        EACH (const int, source, lint->sources[queue.items[i]])
            mark(lint, leads_out, &queue, *source);
    return leads_out;
}

static bool is_same_test(const Var *var, Literal literal, const Condition *condition) {
    return var->kind == (int)condition->kind && text_equal(var->id, condition->id) &&
           literal.least == condition_least(condition);
}

// Because every way to the node needs it, or a reply on the way there brings it about.
static bool is_known_to_hold(const TreeLint *lint, const Node *node, const Condition *condition) {
    const Model *model = lint->model;
    EACH (const Literals, clause, model->rules.items[talker_node_rule(lint->talker, node)].needs)
        if (clause->count == 1 && clause->items->negated == condition->negated &&
            is_same_test(&model->vars.items[clause->items->var], *clause->items, condition))
            return true;
    for (int i = lint->talker->meeting; i < lint->talker->end; i++) {
        const Rule *rule = &model->rules.items[i];
        EACH (const VarWrite, write, rule->writes) {
            const Var *var = &model->vars.items[write->var];
            if (rule->option && text_equal(rule->option->next, node->id) &&
                var->kind == (int)condition->kind && text_equal(var->id, condition->id) &&
                (write->change < 0) == condition->negated)
                return true;
        }
    }
    return false;
}

typedef LIST(Gate) Gates;

// Another of them is for the opposite case, so the author has thought of it.
static bool has_opposite(Gates gates, const Condition *condition) {
    EACH (const Gate, gate, gates) {
        const Conditions lists[] = {gate->all, gate->any};
        for (int i = 0; i < COUNT_OF(lists); i++)
            EACH (const Condition, other, lists[i])
                if (other->kind == condition->kind && text_equal(other->id, condition->id) &&
                    other->negated != condition->negated)
                    return true;
    }
    return false;
}

static bool one_is_always_open(const TreeLint *lint, const Node *node, Gates gates) {
    EACH (const Gate, gate, gates) {
        bool is_sure = !gate->any.count;
        EACH (const Condition, condition, gate->any)
            is_sure |= has_opposite(gates, condition) || is_known_to_hold(lint, node, condition);
        EACH (const Condition, condition, gate->all)
            is_sure &= has_opposite(gates, condition) || is_known_to_hold(lint, node, condition);
        if (is_sure) return true;
    }
    return !gates.count;
}

static bool always_has_a_reply(TreeLint *lint, const Node *node) {
    Gates gates = {0};
    EACH (const Option, option, node->options) *LIST_PUSH(&lint->scratch, gates) = option->gate;
    return one_is_always_open(lint, node, gates);
}

static bool always_has_a_line(TreeLint *lint, const Node *node) {
    Gates gates = {0};
    EACH (const Speech, speech, node->speeches)
        EACH (const Line, line, speech->lines)
            if (!speech->once && !line->once)
                *LIST_PUSH(&lint->scratch, gates) =
                    gate_is_empty(&speech->gate) ? line->gate : speech->gate;
    return gates.count && one_is_always_open(lint, node, gates);
}

// `excused` has been reported, if it is wrong.
static void lint_speaker(TreeLint *lint, const char *speaker, const char *excused, Where where) {
    const Index *cast = &lint->model->story->cast;
    if (!speaker || !*speaker || text_equal(speaker, excused) ||
        text_equal(speaker, lint->talker->name) || strchr(speaker, '{') ||
        index_find(cast, speaker) || diagnostics_are_full(lint->diagnostics))
        return;
    const char *hint = index_hint(&lint->scratch, cast, speaker);
    diagnose(
        lint->diagnostics, SEVERITY_WARNING, where,
        "the speaker \"%s\" is no person, pilot or passenger, and so has no face of their own%s",
        speaker, *hint ? hint : "; add them to any scene's \"cast\"");
}

static void lint_speakers(TreeLint *lint, const Node *node) {
    if (!node->is_inner) lint_speaker(lint, node->speaker, NULL, node->where);
    EACH (const Speech, speech, node->speeches)
        lint_speaker(lint, speech->speaker, node->speaker, speech->where);
    EACH (const Option, option, node->options)
        EACH (const Speech, speech, option->answer)
            lint_speaker(lint, speech->speaker, node->speaker, speech->where);
}

static void lint_tree(TreeLint *lint) {
    const Dialogue *dialogue = lint->talker->dialogue;
    lint->sources = ARENA_ARRAY(&lint->scratch, Indices, dialogue->nodes.count);
    EACH (const Node, node, dialogue->nodes)
        index_add(&lint->scratch, &lint->nodes, node->id, node);
    const bool *is_reached = find_reached(lint), *leads_out = find_ways_out(lint);
    for (int i = 0; i < dialogue->nodes.count; i++) {
        const Node *node = &dialogue->nodes.items[i];
        lint_speakers(lint, node);
        if (is_reached[i] && !node->is_inner && !always_has_a_line(lint, node))
            diagnose(lint->diagnostics, SEVERITY_WARNING, node->where,
                     "the node \"%s\" can be left with no text; end its \"text\" with a line that "
                     "has no gate",
                     node->id);
        if (!is_reached[i])
            diagnose(lint->diagnostics, SEVERITY_WARNING, node->where,
                     "nothing leads to the node \"%s\"; name it in an option's \"next\", or in "
                     "\"conditional_roots\"",
                     node->id);
        else if (!leads_out[i])
            diagnose(lint->diagnostics, SEVERITY_WARNING, node->where,
                     "the node \"%s\" has no way out; add an option with no \"next\"", node->id);
        else if (!always_has_a_reply(lint, node))
            diagnose(lint->diagnostics, SEVERITY_WARNING, node->where,
                     "every option of the node \"%s\" can be hidden, which leaves no way out; add "
                     "one with no gate",
                     node->id);
    }
}

void lint_conversations(const Model *model, Diagnostics *diagnostics) {
    Arena scratch = {0};
    const Talkers talkers = talkers_with_own_trees(&scratch, model);
    EACH (const TalkerPointer, talker, talkers) {
        TreeLint lint = {.model = model, .talker = *talker, .diagnostics = diagnostics};
        lint_tree(&lint);
        arena_free(&lint.scratch);
    }
    arena_free(&scratch);
}
