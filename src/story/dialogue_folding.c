#include "story/dialogue_folding.h"

#include "base/index.h"
#include "data/reader.h"

typedef struct {
    Reader *reader;
    Dialogue *dialogue;
    const char *scope;
    Index nodes;

} Folding;

static const char *key_of(const Folding *folding, const char *name) {
    return text_format(folding->reader->arena, "%s/%s", folding->scope, name);
}

static const char *reply_key(Arena *arena, const Node *node, const Option *reply) {
    const char *side = reply->is_success ? "/success" : "/failure";
    return text_format(arena, "%s/%s%s", node->id, reply->id, reply->odds ? side : "");
}

// It may add nodes, and so move them all.
static void fold_node(Folding *folding, int index) {
    Reader *reader = folding->reader;
    Node node = folding->dialogue->nodes.items[index];
    const char *key = key_of(folding, node.id);
    node.has_last_words = node.effects.count > 0;
    speeches_settle(reader, node.speeches, key, &node.line_count);
    replies_settle(reader, &node.options, key);
    EACH (Speech, speech, node.speeches)
        if (!speech->speaker) speech->speaker = node.speaker;
    EACH (Option, reply, node.options) {
        if (reply->stays && !reply->next) reply->next = node.id;
        if (!reply->answer.count && !reply->odds) continue;
        reply->key = reply_key(reader->arena, &node, reply);
        reply->has_last_words = reply->answer.count > 0;
        speeches_settle(reader, reply->answer, key_of(folding, reply->key), &node.line_count);
        EACH (Speech, speech, reply->answer)
            if (!speech->speaker) speech->speaker = node.speaker;
        if (!reply->replies.count) continue;
        reply->next = reply->key;
        *LIST_PUSH(reader->arena, folding->dialogue->nodes) =
            (Node){reply->key, node.speaker, .options = reply->replies, .is_inner = true,
                   .where = reply->where};
    }
    folding->dialogue->nodes.items[index] = node;
}

// NULL when there is none.
static Node *find_node(const Folding *folding, const char *id) {
    Node *nodes = folding->dialogue->nodes.items;
    const Node *node = index_find(&folding->nodes, id);
    return node ? &nodes[node - nodes] : NULL;
}

static void count_visits(Folding *folding, Conditions conditions, const char *here) {
    Reader *reader = folding->reader;
    EACH (Condition, condition, conditions) {
        if (condition->kind != CONDITION_VISITS) continue;
        const char *id = text_or(condition->id, here);
        Node *node = find_node(folding, id);
        condition->kind = CONDITION_COUNT;
        condition->id = text_format(reader->arena, "visits/%s", key_of(folding, id));
        if (!node) {
            reader_error(reader, condition->where, "this conversation has no node \"%s\"%s", id,
                         reader_hint(reader, &folding->nodes, id));
            continue;
        }
        if (!node->visits)
            *LIST_PUSH(reader->arena, node->effects) =
                (Effect){EFFECT_ADD_COUNT, condition->id, 1, node->where};
        node->visits = condition->id;
    }
}

static void fold_gate(Folding *folding, const Gate *gate, const char *here) {
    count_visits(folding, gate->all, here);
    count_visits(folding, gate->any, here);
}

static void fold_speech_gates(Folding *folding, Speeches speeches, const char *here) {
    EACH (const Speech, speech, speeches) {
        fold_gate(folding, &speech->gate, here);
        EACH (const Line, line, speech->lines) fold_gate(folding, &line->gate, here);
    }
}

static void fold_visits(Folding *folding) {
    const Dialogue *dialogue = folding->dialogue;
    EACH (const Opening, opening, dialogue->openings)
        fold_gate(folding, &opening->gate, dialogue->root);
    EACH (const Node, node, dialogue->nodes) {
        fold_speech_gates(folding, node->speeches, node->id);
        EACH (const Option, reply, node->options) {
            fold_gate(folding, &reply->gate, node->id);
            fold_speech_gates(folding, reply->answer, node->id);
        }
    }
}

void dialogue_fold_arrival(Reader *reader, Option *reply, const Node *node) {
    enum { WORK_OF_A_COPY = 100 };
    if (!node || reply->stays || !node->effects.count) return;
    if (!reader_afford(reader, (int64_t)WORK_OF_A_COPY * node->effects.count, reply->where)) return;
    reply->effects = effects_joined(reader->arena, reply->effects, node->effects);
    reply->has_last_words |= node->has_last_words;
}

void dialogue_fold(Reader *reader, Dialogue *dialogue) {
    Folding folding = {reader, dialogue, reader_scope(reader)};
    for (int i = 0; i < dialogue->nodes.count; i++) fold_node(&folding, i);
    EACH (const Node, node, dialogue->nodes)
        if (!index_add(reader->scratch, &folding.nodes, node->id, node) && node->is_inner)
            reader_error(reader, node->where, "the id \"%s\" is used twice", node->id);

    fold_visits(&folding);
    EACH (const Node, node, dialogue->nodes)
        EACH (Option, reply, node->options)
            dialogue_fold_arrival(reader, reply, find_node(&folding, reply->next));
}
