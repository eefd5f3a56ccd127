// What the pilot can say, and what comes of it. Authors call a reply an option.
#pragma once

#include "story/effect.h"
#include "story/speech.h"

typedef struct Option Option;
typedef LIST(Option) Replies;

// One side of a check.
typedef struct {
    Effects effects;
    Speeches answer;
    const char *next;
    Replies replies;
    bool stays;
    Where where, next_at;
} Outcome;

struct Option {
    const char *id; // unique in its node, but for the two sides of a check
    const char *label;
    Gate gate;
    Effects effects; // with those of the node that it leads to
    Speeches answer;
    const char *next; // NULL closes the conversation, after the answer
    bool stays;       // the answer stands in for the next node's speeches and effects
    int odds;         // in a hundred, of a check; otherwise 0
    bool is_success;  // which side of a check it is
    Where where, next_at;

    // Shorthands, folded into the rest
    Replies replies;
    bool once, retry;
    Outcome success, failure;

    const char *key;     // unique in its dialogue; NULL when it has no answer and is no check
    bool has_last_words; // an ending that it brings waits until they have been read
};

extern const Record option_record, greeting_reply_record;

// Gives ids to a list that has been read, makes two replies of each check, and gives each that is
// `once` its flag. The names that a save will hold begin with `key`.
void replies_settle(Reader *reader, Replies *replies, const char *key);
// The other outcome of a check, or NULL.
const Option *reply_other_side(const Option *reply);
