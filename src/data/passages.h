// The texts that were read and that a player will see, each with its place, for translation.
#pragma once

#include "data/fields.h"

// A record that is being read, and those that it lies in.
typedef struct ReaderScope ReaderScope;
struct ReaderScope {
    const Record *record; // may be NULL
    const char *name;     // likewise
    bool is_key;          // the name is only that of the key that it was under
    ReaderScope *outer;
    Where where;
    ReaderScope *kept; // a copy that outlasts the reading, once a passage has needed one
};

typedef struct {
    const char *text; // the very one that the struct holds
    Words words;
    const Field *field;       // NULL for a text that nobody wrote, such as a name made from an id
    const ReaderScope *scope; // may be NULL
    Where where;
    const char *key; // of WORDS_GAME, in the interface's translation
} Passage;

typedef LIST(Passage) Passages;

// Each notes a text as one of the reader's `passages`, if it keeps any, and returns it.
const char *passage_note(Reader *reader, const Field *field, const char *text, Where where);
// A name that stands in for one that was not written.
const char *passage_name(Reader *reader, const char *name, Where where);
// The same, made from an id, for the record that is being read.
const char *passage_name_from_id(Reader *reader, const char *id);
// The game's own words, from TR_LATER, in place of the author's.
const char *passage_of_game(Reader *reader, const char *key);

// Its msgctxt: the ids and keys that lead to it. NULL for a name, which is one thing everywhere.
const char *passage_context(Arena *arena, const Passage *passage);
