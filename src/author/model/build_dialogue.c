// A rule for each node, line and reply of a conversation. Each needs what every way to it needs,
// and reads what any way to it tests.
#include "author/model/builder.h"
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
    ModelBuilder *builder;
    Talker *talker;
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
    return option->next &&
           (tree->talker->scene || tree->talker->acts_on_opening ||
            tree->dialogue->openings.count || !text_equal(option->next, tree->dialogue->root));
}

static void find_approaches(Tree *tree) {
    const Dialogue *dialogue = tree->dialogue;
    Arena *scratch = &tree->builder->scratch;
    EACH (const Node, node, dialogue->nodes) index_add(scratch, &tree->nodes, node->id, node);
    for (int i = 0; i <= dialogue->openings.count; i++) {
        Approaches *into = &tree->approaches[node_index(tree, i < dialogue->openings.count
                                                                  ? dialogue->openings.items[i].node
                                                                  : dialogue->root)];
        *LIST_PUSH(scratch, *into) = (Approach){-1, .opening = i};
    }
    for (int i = 0; i < dialogue->nodes.count; i++) {
        EACH (const Option, option, dialogue->nodes.items[i].options) {
            const bool is_a_way_in = leads_on(tree, option) && node_index(tree, option->next) != i;
            Approaches *into =
                is_a_way_in ? &tree->approaches[node_index(tree, option->next)] : NULL;
            if (into) *LIST_PUSH(scratch, *into) = (Approach){i, option};
        }
    }
}

// A gate of one condition is shut exactly when that fails. Of any other, it can only be read.
static void need_shut(ModelBuilder *builder, const Gate *gate, bool is_needed) {
    if (is_needed && gate->all.count == 1 && !gate->any.count)
        builder_need(builder, literal_not(builder_literal(builder, gate->all.items)));
    else
        builder_read_gate(builder, gate, false);
}

static void need_open(ModelBuilder *builder, const Gate *gate, bool is_needed) {
    if (is_needed)
        builder_need_gate(builder, gate);
    else
        builder_read_gate(builder, gate, true);
}

static void add_approach(const Tree *tree, Approach approach, bool is_needed) {
    if (approach.option) {
        need_open(tree->builder, &approach.option->gate, is_needed);
        return;
    }
    for (int i = 0; i <= approach.opening && i < tree->dialogue->openings.count; i++)
        (i < approach.opening ? need_shut : need_open)(
            tree->builder, &tree->dialogue->openings.items[i].gate, is_needed);
}

static const char *opening_cue(const Tree *tree) {
    return text_format(&tree->builder->scratch, "talk:%d", tree->talker->meeting);
}

// Walks back from a node. For as long as there is only one way in, that way is needed.
static void add_ways_to(Tree *tree, int node) {
    ModelBuilder *builder = tree->builder;
    const Rule *meeting = &builder->model->rules.items[tree->talker->meeting];
    EACH (const Literals, clause, meeting->needs)
        *LIST_PUSH(builder->arena, builder_newest(builder)->needs) = *clause;
    EACH (const Literal, literal, meeting->reads) builder_read(builder, *literal);
    if (tree->talker->acts_on_opening)
        builder_need(builder, builder_has(builder, VAR_CUE, opening_cue(tree)));
    int queue[LONGEST_WAY] = {node}, queued = 1;
    bool is_only_way = true;
    tree->seen[node] = ++tree->visit;
    for (int i = 0; i < queued; i++) {
        is_only_way &= tree->approaches[queue[i]].count == 1;
        EACH (const Approach, approach, tree->approaches[queue[i]]) {
            add_approach(tree, *approach, is_only_way);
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

// `node` says them, or else `option` has them for its answer.
static void add_speeches(Tree *tree, int index, Speeches speeches, const Option *option) {
    ModelBuilder *builder = tree->builder;
    const Talker *talker = tree->talker;
    const Node *node = &tree->dialogue->nodes.items[index];
    EACH (const Speech, speech, speeches) {
        EACH (const Line, line, speech->lines) {
            builder_rule(
                builder,
                (Rule){.spot = talker->spot, .talker = talker, .node = node, .where = node->where});
            if (speech->lines.count == 1 && gate_is_empty(&line->gate) &&
                gate_is_empty(&speech->gate))
                continue;
            add_ways_to(tree, index);
            if (option) builder_need_gate(builder, &option->gate);
            for (const Line *earlier = speech->lines.items; !speech->shuffle && earlier < line;
                 earlier++)
                if (!earlier->once) need_shut(builder, &earlier->gate, true);
            builder_need_gate(builder, &speech->gate);
            builder_need_gate(builder, &line->gate);
            builder_content(builder, line, line->where, "a variant of the %s \"%s\" of %s",
                            option ? "answer to" : "node", option ? option->label : node->id,
                            talker->name);
        }
    }
}

static void add_node(Tree *tree, int index) {
    ModelBuilder *builder = tree->builder;
    const Talker *talker = tree->talker;
    const Node *node = &tree->dialogue->nodes.items[index];
    const bool is_written = tree->dialogue->where.file != NULL;
    const Rule base = {.spot = talker->spot, .talker = talker, .node = node, .where = node->where};
    talker->node_rules[index] = builder->model->rules.count;
    builder_rule(builder, base);
    add_ways_to(tree, index);
    if (is_written && !node->is_inner)
        builder_content(builder, node, node->where, "the node \"%s\" of %s", node->id,
                        talker->name);
    add_speeches(tree, index, node->speeches, NULL);
    EACH (const Option, option, node->options) add_speeches(tree, index, option->answer, option);
    EACH (const Option, option, node->options) {
        Rule *rule = builder_rule(builder, base);
        rule->kind = MOVE_CHOOSE;
        rule->option = option;
        rule->where = option->where;
        rule->effects = without_shop(builder->arena, option->effects);
        add_ways_to(tree, index);
        builder_need_gate(builder, &option->gate);
        builder_effects(builder, option->effects);
        // The other outcome can refuse it too. Taking on its writes as well costs only time.
        if (option->odds) builder_effects(builder, reply_other_side(option)->effects);
        if (is_written)
            builder_content(builder, option, option->where, "%sthe reply \"%s\" to %s",
                            option->odds ? "one outcome of " : "", option->label, talker->name);
    }
}

// Whether it could send the talker away, after which the root is to be had only by staying.
static bool can_end_meetings(const Tree *tree, const Rule *rule) {
    const Rule *meeting = &tree->builder->model->rules.items[tree->talker->meeting];
    EACH (const VarWrite, write, rule->writes)
        EACH (const Literal, literal, meeting->reads)
            if (literal->var == write->var) return true;
    return false;
}

static void read_as_well(const Tree *tree, Rule *rule, Literals reads) {
    EACH (const Literal, literal, reads) *LIST_PUSH(tree->builder->arena, rule->reads) = *literal;
}

static void find_follows(Tree *tree, Rule *rule, const char *from) {
    const Model *model = tree->builder->model;
    const bool comes_round = can_end_meetings(tree, rule);
    int queue[LONGEST_WAY] = {node_index(tree, from)}, queued = 1;
    tree->seen[queue[0]] = ++tree->visit;
    for (int i = 0; i < queued; i++) {
        const Node *node = &tree->dialogue->nodes.items[queue[i]];
        EACH (const Option, option, node->options) {
            const int later = talker_option_rule(tree->talker, node, option);
            if (model->rules.items[later].writes.count)
                *LIST_PUSH(tree->builder->arena, rule->follows) = later;
            if (!leads_on(tree, option) && !(comes_round && option->next)) continue;
            const int next = node_index(tree, option->next);

            // No rule's ways take in the way back to the root, so this one reads it.
            if (!leads_on(tree, option) && next != queue[i])
                read_as_well(tree, rule, model->rules.items[later].reads);
            if (tree->seen[next] == tree->visit || queued == LONGEST_WAY) continue;
            tree->seen[next] = tree->visit;
            queue[queued++] = next;
        }
    }
}

static void gather_tests(ModelBuilder *builder, Talker *talker) {
    HashSet known = {0};
    for (int i = talker->meeting; i < talker->end; i++) {
        EACH (const Literal, literal, builder->model->rules.items[i].reads) {
            const int count = talker->tests.count + 1;
            if (hash_set_add(
                    &known,
                    hash_number(hash_number(0, (uint64_t)literal->var), (uint64_t)literal->least),
                    count) == count)
                *LIST_PUSH(builder->arena, talker->tests) = *literal;
        }
    }
    hash_set_free(&known);
}

static const char *opening_node(const Dialogue *dialogue, int nth) {
    return nth < dialogue->openings.count ? dialogue->openings.items[nth].node : dialogue->root;
}

// The meeting's rule is the newest. It may run the actions of any node that it can open at.
static void add_opening_effects(Tree *tree) {
    ModelBuilder *builder = tree->builder;
    const Dialogue *dialogue = tree->dialogue;
    EACH (const Opening, opening, dialogue->openings) {
        builder_read_gate(builder, &opening->gate, true);
        builder_read_gate(builder, &opening->gate, false);
    }
    for (int i = 0; i <= dialogue->openings.count; i++)
        builder_hook(builder,
                     dialogue->nodes.items[node_index(tree, opening_node(dialogue, i))].effects);
    builder_write(builder, VAR_CUE, opening_cue(tree), 1, NOWHERE);
    if (tree->talker->person)
        builder_set(builder, builder_flag(builder, FLAG_TALKED_TO, tree->talker->name), NOWHERE);
}

void builder_add_dialogue(ModelBuilder *builder, Talker *talker) {
    const Dialogue *dialogue = talker->dialogue;
    const int count = dialogue->nodes.count;
    Tree tree = {builder, talker, dialogue,
                 .approaches = ARENA_ARRAY(&builder->scratch, Approaches, count),
                 .seen = ARENA_ARRAY(&builder->scratch, int, count)};
    talker->node_rules = ARENA_ARRAY(builder->arena, int, count);
    talker->acts_on_opening = dialogue_acts_on_opening(dialogue);
    find_approaches(&tree);
    if (talker->acts_on_opening) add_opening_effects(&tree);
    for (int i = 0; i < count; i++) add_node(&tree, i);
    talker->end = builder->model->rules.count;
    gather_tests(builder, talker);
    Rule *meeting = &builder->model->rules.items[talker->meeting];
    for (int i = 0; talker->acts_on_opening && i <= dialogue->openings.count; i++)
        find_follows(&tree, meeting, opening_node(dialogue, i));
    for (Rule *rule = meeting + 1; rule <= builder_newest(builder); rule++)
        if (rule->writes.count && rule->option->next &&
            (leads_on(&tree, rule->option) || can_end_meetings(&tree, rule)))
            find_follows(&tree, rule, rule->option->next);
}
