// A rule for each node, line and reply of a conversation. Each needs what every way to it needs,
// and reads what any way to it tests.
#include "author/model/draft.h"
#include "base/hash_set.h"

// Past this many nodes, a way is followed back no further. The search then knows less of what it
// can skip, but check still grows in line with the story.
enum { LONGEST_WAY = 200 };

// A step into a node: a reply, or the start of the conversation.
typedef struct {
    int from; // a node, or -1
    const Option *option;
    int opening; // with no option: which of the conditional roots, or their count for the root
} Approach;

typedef LIST(Approach) Approaches;

typedef struct {
    Draft *draft;
    Party *party;
    const Dialogue *dialogue;
    Index nodes;
    Approaches *approaches; // by node
    int *seen, visit;
} Tree;

static int node_index(const Tree *tree, const char *id) {
    return (int)((const Node *)index_find(&tree->nodes, id) - tree->dialogue->nodes.items);
}

// Going back to a root that never varies is the same as starting again.
static bool leads_on(const Tree *tree, const Option *option) {
    return option->next && (tree->party->scene || tree->dialogue->openings.count ||
                            !text_equal(option->next, tree->dialogue->root));
}

static void find_approaches(Tree *tree) {
    const Dialogue *dialogue = tree->dialogue;
    Arena *scratch = &tree->draft->scratch;
    EACH (const Node, node, dialogue->nodes) index_add(scratch, &tree->nodes, node->id, node);
    for (int i = 0; i <= dialogue->openings.count; i++) {
        Approaches *into = &tree->approaches[node_index(tree, i < dialogue->openings.count
                                                                  ? dialogue->openings.items[i].node
                                                                  : dialogue->root)];
        *LIST_PUSH(scratch, *into) = (Approach){-1, .opening = i};
    }
    for (int i = 0; i < dialogue->nodes.count; i++) {
        EACH (const Option, option, dialogue->nodes.items[i].options) {
            Approaches *into =
                leads_on(tree, option) ? &tree->approaches[node_index(tree, option->next)] : NULL;
            if (into) *LIST_PUSH(scratch, *into) = (Approach){i, option};
        }
    }
}

// A gate of one condition is shut exactly when that fails. Of any other, it can only be read.
static void draft_shut(Draft *draft, const Gate *gate, bool is_needed) {
    if (is_needed && gate->all.count == 1 && !gate->any.count)
        draft_need(draft, literal_not(draft_literal(draft, gate->all.items)));
    else
        draft_read_gate(draft, gate, false);
}

static void draft_open(Draft *draft, const Gate *gate, bool is_needed) {
    if (is_needed)
        draft_need_gate(draft, gate);
    else
        draft_read_gate(draft, gate, true);
}

static void draft_approach(const Tree *tree, Approach approach, bool is_needed) {
    if (approach.option) {
        draft_open(tree->draft, &approach.option->gate, is_needed);
        return;
    }
    for (int i = 0; i <= approach.opening && i < tree->dialogue->openings.count; i++)
        (i < approach.opening ? draft_shut : draft_open)(
            tree->draft, &tree->dialogue->openings.items[i].gate, is_needed);
}

// Walks back from a node. For as long as there is only one way in, that way is needed.
static void draft_ways_to(Tree *tree, int node) {
    Draft *draft = tree->draft;
    const Rule *meeting = &draft->model->rules.items[tree->party->meeting];
    EACH (const Literals, clause, meeting->needs)
        *LIST_PUSH(draft->arena, draft_newest(draft)->needs) = *clause;
    EACH (const Literal, literal, meeting->reads) draft_read(draft, *literal);
    int queue[LONGEST_WAY] = {node}, queued = 1;
    bool is_only_way = true;
    tree->seen[node] = ++tree->visit;
    for (int i = 0; i < queued; i++) {
        is_only_way &= tree->approaches[queue[i]].count == 1;
        EACH (const Approach, approach, tree->approaches[queue[i]]) {
            draft_approach(tree, *approach, is_only_way);
            if (approach->from < 0 || tree->seen[approach->from] == tree->visit ||
                queued == LONGEST_WAY)
                continue;
            tree->seen[approach->from] = tree->visit;
            queue[queued++] = approach->from;
        }
    }
}

static Effects without_shop(Arena *arena, Effects effects) {
    Effects kept = {0};
    EACH (const Effect, effect, effects)
        if (effect->kind != EFFECT_OPEN_SHOP) *LIST_PUSH(arena, kept) = *effect;
    return kept;
}

static void draft_node(Tree *tree, int index) {
    Draft *draft = tree->draft;
    const Party *party = tree->party;
    const Node *node = &tree->dialogue->nodes.items[index];
    const bool is_written = tree->dialogue->where.file != NULL;
    const Rule base = {.spot = party->spot, .party = party, .node = node, .where = node->where};
    party->node_rules[index] = draft->model->rules.count;
    draft_rule(draft, base);
    draft_ways_to(tree, index);
    if (is_written)
        draft_content(draft, node, node->where, "the node \"%s\" of %s", node->id, party->name);
    EACH (const Line, line, node->lines) {
        draft_rule(draft, base);
        if (node->lines.count == 1 && !line->gate.all.count && !line->gate.any.count) continue;
        draft_ways_to(tree, index);
        for (const Line *earlier = node->lines.items; earlier < line; earlier++)
            draft_shut(draft, &earlier->gate, true);
        draft_need_gate(draft, &line->gate);
        draft_content(draft, line, line->where, "a variant of the node \"%s\" of %s", node->id,
                      party->name);
    }
    EACH (const Option, option, node->options) {
        Rule *rule = draft_rule(draft, base);
        rule->kind = MOVE_CHOOSE;
        rule->option = option;
        rule->where = option->where;
        rule->effects = without_shop(draft->arena, option->effects);
        draft_ways_to(tree, index);
        draft_need_gate(draft, &option->gate);
        draft_effects(draft, option->effects);
        if (is_written)
            draft_content(draft, option, option->where, "the reply \"%s\" to %s", option->label,
                          party->name);
    }
}

static void find_follows(Tree *tree, Rule *rule) {
    const Model *model = tree->draft->model;
    int queue[LONGEST_WAY] = {node_index(tree, rule->option->next)}, queued = 1;
    tree->seen[queue[0]] = ++tree->visit;
    for (int i = 0; i < queued; i++) {
        const Node *node = &tree->dialogue->nodes.items[queue[i]];
        EACH (const Option, option, node->options) {
            const int later = party_option_rule(tree->party, node, option);
            if (model->rules.items[later].writes.count)
                *LIST_PUSH(tree->draft->arena, rule->follows) = later;
            const int next = leads_on(tree, option) ? node_index(tree, option->next) : -1;
            if (next < 0 || tree->seen[next] == tree->visit || queued == LONGEST_WAY) continue;
            tree->seen[next] = tree->visit;
            queue[queued++] = next;
        }
    }
}

static void gather_tests(Draft *draft, Party *party) {
    HashSet known = {0};
    for (int i = party->meeting; i < party->end; i++) {
        EACH (const Literal, literal, draft->model->rules.items[i].reads) {
            const int count = party->tests.count + 1;
            if (hash_set_add(
                    &known,
                    hash_number(hash_number(0, (uint64_t)literal->var), (uint64_t)literal->least),
                    count) == count)
                *LIST_PUSH(draft->arena, party->tests) = *literal;
        }
    }
    hash_set_free(&known);
}

void draft_dialogue(Draft *draft, Party *party) {
    const int count = party->dialogue->nodes.count;
    Tree tree = {draft, party, party->dialogue,
                 .approaches = ARENA_ARRAY(&draft->scratch, Approaches, count),
                 .seen = ARENA_ARRAY(&draft->scratch, int, count)};
    party->node_rules = ARENA_ARRAY(draft->arena, int, count);
    find_approaches(&tree);
    for (int i = 0; i < count; i++) draft_node(&tree, i);
    party->end = draft->model->rules.count;
    gather_tests(draft, party);
    for (Rule *rule = &draft->model->rules.items[party->meeting]; rule <= draft_newest(draft);
         rule++)
        if (rule->writes.count && leads_on(&tree, rule->option)) find_follows(&tree, rule);
}
