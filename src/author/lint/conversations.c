// Nodes that nothing leads to, and nodes that may leave the player with nothing to say.
#include "author/lint/lint.h"
#include "base/hash_set.h"

typedef struct {
    const Model *model;
    const Talker *talker;
    Diagnostics *diagnostics;
    Arena scratch;
    Index nodes;
    Indices *sources; // by node: those that lead to it
} Walk;

static int index_of(const Walk *walk, const char *id) {
    return (int)((const Node *)index_find(&walk->nodes, id) - walk->talker->dialogue->nodes.items);
}

static void mark(Walk *walk, bool *marks, Indices *queue, int node) {
    if (!marks[node]) *LIST_PUSH(&walk->scratch, *queue) = node;
    marks[node] = true;
}

static const bool *find_reached(Walk *walk) {
    const Dialogue *dialogue = walk->talker->dialogue;
    bool *is_reached = ARENA_ARRAY(&walk->scratch, bool, dialogue->nodes.count);
    Indices queue = {0};
    mark(walk, is_reached, &queue, index_of(walk, dialogue->root));
    EACH (const Opening, opening, dialogue->openings)
        mark(walk, is_reached, &queue, index_of(walk, opening->node));
    for (int i = 0; i < queue.count; i++) {
        EACH (const Option, option, dialogue->nodes.items[queue.items[i]].options) {
            if (!option->next) continue;
            const int next = index_of(walk, option->next);
            *LIST_PUSH(&walk->scratch, walk->sources[next]) = queue.items[i];
            mark(walk, is_reached, &queue, next);
        }
    }
    return is_reached;
}

static const bool *find_ways_out(Walk *walk) {
    const Dialogue *dialogue = walk->talker->dialogue;
    bool *leads_out = ARENA_ARRAY(&walk->scratch, bool, dialogue->nodes.count);
    Indices queue = {0};
    for (int i = 0; i < dialogue->nodes.count; i++) {
        bool closes = !dialogue->nodes.items[i].options.count;
        EACH (const Option, option, dialogue->nodes.items[i].options) closes |= !option->next;
        if (closes) mark(walk, leads_out, &queue, i);
    }
    for (int i = 0; i < queue.count; i++)
        EACH (const int, source, walk->sources[queue.items[i]])
            mark(walk, leads_out, &queue, *source);
    return leads_out;
}

static bool is_same_test(const Var *var, Literal literal, const Condition *condition) {
    return var->kind == (int)condition->kind && text_equal(var->id, condition->id) &&
           literal.least == condition_least(condition);
}

// Because every way to the node needs it, or a reply on the way there brings it about.
static bool is_given(const Walk *walk, const Node *node, const Condition *condition) {
    const Model *model = walk->model;
    EACH (const Literals, clause, model->rules.items[talker_node_rule(walk->talker, node)].needs)
        if (clause->count == 1 && clause->items->negated == condition->negated &&
            is_same_test(&model->vars.items[clause->items->var], *clause->items, condition))
            return true;
    for (int i = walk->talker->meeting; i < walk->talker->end; i++) {
        const Rule *rule = &model->rules.items[i];
        EACH (const VarWrite, write, rule->writes) {
            const Var *var = &model->vars.items[write->var];
            if (text_equal(rule->option->next, node->id) && var->kind == (int)condition->kind &&
                text_equal(var->id, condition->id) && (write->change < 0) == condition->negated)
                return true;
        }
    }
    return false;
}

// Some other reply is for the opposite case, so the author has thought of it.
static bool is_answered(const Node *node, const Condition *condition) {
    EACH (const Option, option, node->options) {
        const Conditions lists[] = {option->gate.all, option->gate.any};
        for (int i = 0; i < COUNT_OF(lists); i++)
            EACH (const Condition, other, lists[i])
                if (other->kind == condition->kind && text_equal(other->id, condition->id) &&
                    other->negated != condition->negated)
                    return true;
    }
    return false;
}

static bool always_has_a_reply(const Walk *walk, const Node *node) {
    EACH (const Option, option, node->options) {
        bool is_sure = !option->gate.any.count;
        EACH (const Condition, condition, option->gate.any)
            is_sure |= is_answered(node, condition) || is_given(walk, node, condition);
        EACH (const Condition, condition, option->gate.all)
            is_sure &= is_answered(node, condition) || is_given(walk, node, condition);
        if (is_sure) return true;
    }
    return !node->options.count;
}

static void lint_party(Walk *walk) {
    const Dialogue *dialogue = walk->talker->dialogue;
    walk->sources = ARENA_ARRAY(&walk->scratch, Indices, dialogue->nodes.count);
    EACH (const Node, node, dialogue->nodes)
        index_add(&walk->scratch, &walk->nodes, node->id, node);
    const bool *is_reached = find_reached(walk), *leads_out = find_ways_out(walk);
    for (int i = 0; i < dialogue->nodes.count; i++) {
        const Node *node = &dialogue->nodes.items[i];
        if (!is_reached[i])
            diagnose(walk->diagnostics, SEVERITY_WARNING, node->where,
                     "nothing leads to the node \"%s\"; name it in an option's \"next\", or in "
                     "\"conditional_roots\"",
                     node->id);
        else if (!leads_out[i])
            diagnose(walk->diagnostics, SEVERITY_WARNING, node->where,
                     "the node \"%s\" has no way out; add an option with no \"next\"", node->id);
        else if (!always_has_a_reply(walk, node))
            diagnose(walk->diagnostics, SEVERITY_WARNING, node->where,
                     "every option of the node \"%s\" can be hidden, which leaves no way out; add "
                     "one with no gate",
                     node->id);
    }
}

void lint_conversations(const Model *model, Diagnostics *diagnostics) {
    HashSet seen = {0}; // a pilot may fly many ships
    EACH (const TalkerPointer, talker, model->talkers) {
        const int count = seen.count + 1;
        if (!(*talker)->dialogue->where.file ||
            hash_set_add(&seen, hash_number(0, (uintptr_t)(*talker)->dialogue), count) != count)
            continue;
        Walk walk = {model, *talker, diagnostics};
        lint_party(&walk);
        arena_free(&walk.scratch);
    }
    hash_set_free(&seen);
}
