#include "story/dialogue.h"

#include "base/index.h"
#include "base/language.h"
#include "data/reader.h"
#include "story/dialogue_folding.h"
#include "story/dialogue_ids.h"

static void finish_node(Reader *reader, const Json *json, void *record) {
    Node *node = record;
    if (!json_get(json, "text") && !json_get(json, "lines"))
        reader_error(reader, node->where, "a node needs \"text\" or \"lines\"");
    if (effects_include(node->effects, EFFECT_OPEN_SHOP))
        reader_error(reader, where_of(json, "actions"),
                     "put open_shop on an option, and not on a node");
    node->own.id = "text";
    node->own.where = node->where;
    if (node->own.lines.count) *LIST_PUSH(reader->arena, node->speeches) = node->own;
    if (node->next)
        *LIST_PUSH(reader->arena, node->options) =
            (Option){.label = passage_of_game(reader, TR_LATER_IN("reply", "Continue")),
                     .next = node->next,
                     .where = where_of(json, "next"),
                     .next_at = where_of(json, "next")};
}

static const Field node_fields[] = {
    ID(Node),
    WHERE(Node),
    ONE(Node, speaker,
        "Who speaks, if not the one who is being talked to. The name of any person, pilot, "
        "passenger or member of a cast brings their portrait.",
        .words = WORDS_NAME),
    MANY(Node, speeches, "Said in turn, before any `text`.", .key = "lines", .is_prose = true,
         .record = &speech_record),
    MANY(Node, own.lines, "What is said. Of several, the first whose gates hold.", .key = "text",
         .or_one = true, .is_prose = true, .record = &line_record),
    ONE(Node, own.shuffle,
        "Whether those of `text` whose gates hold take turns, in a shuffled order.",
        .key = "shuffle"),
    EFFECTS(Node, effects, "Run each time that the conversation comes to it.", .key = "actions"),
    ONE(Node, next, "Adds the reply \"Continue\", which leads to that node."),
    MANY(Node, options, "The replies. When none is shown, the pilot can still leave.",
         .record = &option_record),
};
static const Record node_record = RECORD(Node, node_fields, "a node", .finish = finish_node);

static void finish_opening(Reader *reader, const Json *json, void *record) {
    Opening *opening = record;
    if (!opening->faction) return;
    *LIST_PUSH(reader->arena, opening->gate.all) = (Condition){.kind = CONDITION_STANDING,
                                                               .id = opening->faction,
                                                               .amount = opening->min,
                                                               .where = where_of(json, "faction")};
}

static const Field opening_fields[] = {
    WHERE(Opening),
    ONE(Opening, node, "Where the conversation starts.", .required = true),
    MANY(Opening, gate.all, "Must be set.", .key = "flag", .parse = parse_flag_set, .or_one = true,
         .form = "flag"),
    ONE(Opening, faction, "Whose standing must be at least `min`.", .refers = NAME_FACTION),
    ONE(Opening, min, "See `faction`."),
    GATE_FIELDS(Opening),
};
static const Record opening_record =
    RECORD(Opening, opening_fields, "a conditional root", .finish = finish_opening);

static void check_node_name(Reader *reader, const Index *nodes, const char *id, Where where) {
    if (!id || index_find(nodes, id)) return;
    const bool hints = !diagnostics_are_full(reader->diagnostics);
    reader_error(reader, where, "this conversation has no node \"%s\"%s", id,
                 hints ? index_hint(reader->scratch, nodes, id) : "");
}

static void check_link(Reader *reader, const Index *nodes, const Json *owner, const char *key) {
    const Json *name = json_get(owner, key);
    if (name && name->kind == JSON_TEXT) check_node_name(reader, nodes, name->text, name->where);
}

// The names come from the JSON, which also has the nodes that failed to read.
static void finish_dialogue(Reader *reader, const Json *json, void *record) {
    Dialogue *dialogue = record;
    const Json *nodes = json_get(json, "nodes"), *openings = json_get(json, "conditional_roots");
    if (!nodes || nodes->kind != JSON_OBJECT) return;
    Index names = {0};
    JSON_EACH (node, nodes)
        if (!json_is_note(node)) index_add(reader->scratch, &names, node->key, node);
    check_node_name(reader, &names, dialogue->root, where_of(json, "root"));
    for (const Json *opening = openings ? openings->first : NULL; opening; opening = opening->next)
        check_link(reader, &names, opening, "node");
    dialogue_fold(reader, dialogue);
    EACH (const Node, node, dialogue->nodes)
        if (node->is_inner) index_add(reader->scratch, &names, node->id, node);
    EACH (const Node, node, dialogue->nodes)
        EACH (const Option, option, node->options)
            check_node_name(reader, &names, option->next, option->next_at);
}

static const Field dialogue_fields[] = {
    WHERE(Dialogue),
    ONE(Dialogue, root, "The node that it starts at.", .fallback_text = "start"),
    MANY(Dialogue, openings, "Other starts. The first that holds wins.", .key = "conditional_roots",
         .first_wins = true, .record = &opening_record),
    MAP(Dialogue, nodes, "Everything that can be said.", .required = true, .record = &node_record),
};
const Record dialogue_record =
    RECORD(Dialogue, dialogue_fields, "a dialogue tree", .finish = finish_dialogue);

const Node *dialogue_node(const Dialogue *dialogue, const char *id) {
    EACH (const Node, node, dialogue->nodes)
        if (text_equal(node->id, id)) return node;
    return NULL;
}

const Option *dialogue_reply(const Dialogue *dialogue, const char *key) {
    EACH (const Node, node, dialogue->nodes)
        EACH (const Option, option, node->options)
            if (option->key && text_equal(option->key, key)) return option;
    return NULL;
}

static bool acts(const Dialogue *dialogue, const char *id) {
    const Node *node = dialogue_node(dialogue, id);
    return node && node->effects.count;
}

bool dialogue_acts_on_opening(const Dialogue *dialogue) {
    EACH (const Opening, opening, dialogue->openings)
        if (acts(dialogue, opening->node)) return true;
    return acts(dialogue, dialogue->root);
}

void dialogue_fold_greeting(Reader *reader, Dialogue *dialogue, Greeting greeting) {
    if (dialogue->where.file) return;
    Node *node = LIST_PUSH(reader->arena, dialogue->nodes);
    node->id = dialogue->root;
    Speech *speech = LIST_PUSH(reader->arena, node->speeches);
    speech->id = "text";
    if (greeting.text) LIST_PUSH(reader->arena, speech->lines)->text = greeting.text;
    speeches_settle(reader, node->speeches, reader_scope(reader), &node->line_count);
    dialogue_ids_for_replies(reader, greeting.replies.items, greeting.replies.count);
    // With no place, like the node: the checker and the solver report only on what is in a tree.
    EACH (const Option, reply, greeting.replies)
        *LIST_PUSH(reader->arena, node->options) = (Option){.id = reply->id, .label = reply->label};
}

void dialogue_forbid_shop(Reader *reader, const Dialogue *dialogue) {
    EACH (const Node, node, dialogue->nodes)
        EACH (const Option, option, node->options)
            EACH (const Effect, effect, option->effects)
                if (effect->kind == EFFECT_OPEN_SHOP)
                    reader_error(reader, effect->where,
                                 "open_shop needs a speaker who has a \"shop\"");
}
