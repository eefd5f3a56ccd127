// Conversations, on foot and by hail. A greeting is folded into a tree of one node, "start".
#pragma once

#include "story/reply.h"

typedef struct {
    const char *id, *speaker;
    Speeches speeches; // said in turn; the replies come with the last
    Effects effects;   // for when it opens a conversation; a reply that leads here has its own copy
    Replies options;
    const char *visits; // their counter, which the last of `effects` adds to; NULL if none asks
    int line_count;     // with those of its replies' answers
    bool is_inner;      // it only holds the replies to an answer
    bool has_last_words;
    Where where;

    // Shorthands, folded into the rest
    Speech own;
    const char *next;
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
    Replies replies; // with only ids and labels
} Greeting;

extern const Record dialogue_record;

// NULL when there is no such node.
const Node *dialogue_node(const Dialogue *dialogue, const char *id);
// The reply that has that `key`, or NULL.
const Option *dialogue_reply(const Dialogue *dialogue, const char *key);
// Whether merely starting it can change anything.
bool dialogue_acts_on_opening(const Dialogue *dialogue);
// Gives a dialogue that has no tree the greeting instead.
void dialogue_fold_greeting(Reader *reader, Dialogue *dialogue, Greeting greeting);
// Reports each `open_shop`, for a speaker who has no shop.
void dialogue_forbid_shop(Reader *reader, const Dialogue *dialogue);
