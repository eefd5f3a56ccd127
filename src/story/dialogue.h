// Conversations, on foot and by hail. A greeting is folded into a tree of one node, "start".
#pragma once

#include "story/effect.h"
#include "story/gate.h"

typedef struct {
    const char *id; // unique in its list
    const char *text;
    Gate gate;
    Where where;
} Line;

typedef struct {
    const char *id; // unique in its node
    const char *label;
    const char *next; // NULL closes the conversation
    Effects effects;
    Gate gate;
    Where where;
} Option;

typedef struct {
    const char *id, *speaker;
    const char *next; // a shorthand, folded into `options`
    LIST(Line) lines; // the first whose gate is open is said
    LIST(Option) options;
    Where where;
} Node;

typedef struct {
    const char *node;
    Gate gate;
    const char *faction; // with `min`, a shorthand that is folded into the gate
    int min;
    Where where;
} Opening;

typedef struct {
    const char *root;
    LIST(Opening) openings;
    LIST(Node) nodes;
    Where where; // nowhere unless the author wrote a tree
} Dialogue;

typedef struct {
    const char *text;
    LIST(Option) replies; // with only ids and labels
} Greeting;

extern const Record dialogue_record, line_record, greeting_reply_record;

// clang-format off
#define SPEECH_FIELDS \
    ONE(Node, speaker, "Who says it, if not the one who is being talked to. The name of any person, " \
        "pilot, passenger or member of a cast brings their portrait."), \
    MANY(Node, lines, "What is said. Of several, the first whose gates hold.", .key = "text", \
         .required = true, .or_one = true, .record = &line_record)
// clang-format on

// NULL when there is no such node.
const Node *dialogue_node(const Dialogue *dialogue, const char *id);
// Gives a dialogue that has no tree the greeting instead.
void dialogue_fold_greeting(Reader *reader, Dialogue *dialogue, Greeting greeting);
// Reports each `open_shop`, for a speaker who has no shop.
void dialogue_forbid_shop(Reader *reader, const Dialogue *dialogue);
