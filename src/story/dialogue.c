#include "story/dialogue.h"

#include "base/index.h"
#include "data/reader.h"
#include "story/derived_ids.h"
#include "story/dialogue_ids.h"

static const Field line_fields[] = {
    WHERE(Line),
    ONE(Line, text, "What is said.", .required = true),
    DERIVED_ID_FIELD(Line, "Its [id](stories.md#ids). Default: its first condition, or `text`."),
    GATE_FIELDS(Line),
};
const Record line_record = RECORD(Line, line_fields, "a line", .shorthand = "text");

static const Field option_fields[] = {
    WHERE(Option),
    ONE(Option, label, "What the pilot says.", .required = true),
    ONE(Option, next, "The node that follows. With none, the conversation closes."),
    EFFECTS(Option, effects, "The same as `actions`.", .key = "action"),
    EFFECTS(Option, effects,
            "Run in order, all or none. If one would be refused, the option is dimmed.",
            .key = "actions"),
    DERIVED_ID_FIELD(
        Option,
        "Its [id](stories.md#ids). Default: its `next`, its first action, or its first words."),
    GATE_FIELDS(Option),
};
static const Record option_record =
    RECORD(Option, option_fields, "an option", .shorthand = "label");

static const Field greeting_reply_fields[] = {
    WHERE(Option),
    ONE(Option, label, "What the pilot says.", .required = true),
    DERIVED_ID_FIELD(Option, "Its [id](stories.md#ids). Default: its first words."),
};
const Record greeting_reply_record =
    RECORD(Option, greeting_reply_fields, "a reply to a greeting", .shorthand = "label");

static void finish_node(Reader *reader, const Json *json, void *record) {
    Node *node = record;
    if (node->next)
        *LIST_PUSH(reader->arena, node->options) =
            (Option){.label = "Continue", .next = node->next, .where = where_of(json, "next")};
    dialogue_ids_for_lines(reader, node->lines.items, node->lines.count);
    dialogue_ids_for_replies(reader, node->options.items, node->options.count);
}

static const Field node_fields[] = {
    ID(Node),
    WHERE(Node),
    SPEECH_FIELDS,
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

// Works on the JSON, which knows the place of each name and has the nodes that failed to read.
static void finish_dialogue(Reader *reader, const Json *json, void *record) {
    const Json *nodes = json_get(json, "nodes"), *openings = json_get(json, "conditional_roots");
    if (!nodes || nodes->kind != JSON_OBJECT) return;
    Index names = {0};
    JSON_EACH (node, nodes)
        if (!json_is_note(node)) index_add(reader->scratch, &names, node->key, node);
    check_node_name(reader, &names, ((const Dialogue *)record)->root, where_of(json, "root"));
    for (const Json *opening = openings ? openings->first : NULL; opening; opening = opening->next)
        check_link(reader, &names, opening, "node");
    JSON_EACH (node, nodes) {
        if (json_is_note(node)) continue;
        const Json *options = json_get(node, "options");
        check_link(reader, &names, node, "next");
        for (const Json *option = options ? options->first : NULL; option; option = option->next)
            check_link(reader, &names, option, "next");
    }
}

static const Field dialogue_fields[] = {
    WHERE(Dialogue),
    ONE(Dialogue, root, "The node that it starts at.", .fallback_text = "start"),
    MANY(Dialogue, openings, "Other starts. The first that holds wins.", .key = "conditional_roots",
         .record = &opening_record),
    MAP(Dialogue, nodes, "Everything that can be said.", .required = true, .record = &node_record),
};
const Record dialogue_record =
    RECORD(Dialogue, dialogue_fields, "a dialogue tree", .finish = finish_dialogue);

const Node *dialogue_node(const Dialogue *dialogue, const char *id) {
    EACH (const Node, node, dialogue->nodes)
        if (text_equal(node->id, id)) return node;
    return NULL;
}

void dialogue_fold_greeting(Reader *reader, Dialogue *dialogue, Greeting greeting) {
    if (dialogue->where.file) return;
    Node *node = LIST_PUSH(reader->arena, dialogue->nodes);
    node->id = dialogue->root;
    LIST_PUSH(reader->arena, node->lines)->text = greeting.text;
    dialogue_ids_for_lines(reader, node->lines.items, node->lines.count);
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
