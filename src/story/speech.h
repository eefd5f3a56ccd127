// A speech is one turn in a conversation: who speaks, and the lines of which they say one.
#pragma once

#include "story/gate.h"

typedef struct {
    const char *id; // unique in its list
    const char *text;
    Gate gate;
    bool once;
    const char *key; // that a save counts its sayings by; NULL when they do not matter
    int number;      // among all the lines of its node and of that node's answers
    Where where;
} Line;

typedef struct {
    const char *id; // unique in its list
    const char *speaker;
    LIST(Line) lines;
    Gate gate;
    bool once, shuffle;
    const char *key; // as for a line
    Where where;
} Speech;

typedef LIST(Speech) Speeches;

extern const Record paragraph_record, line_record, speech_record;

// Gives ids to a list that has been read, and keys that begin with `key`. Its lines are numbered on
// from `*numbered`.
void speeches_settle(Reader *reader, Speeches speeches, const char *key, int *numbered);
