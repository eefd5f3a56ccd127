// The `word:NAME:N` notation that conditions and actions share.
#pragma once

#include "story/names.h"

typedef enum { PART_NONE, PART_OPTIONAL, PART_REQUIRED } PhrasePart;

// How one word is used.
typedef struct {
    const char *word;
    const char *form; // as the manual shows it
    const char *doc;
    PhrasePart name, amount;
    int refers;                 // a NameKind, or one of REFERS_TO_...
    int64_t min, max, fallback; // of the amount
    const char *guess;          // a word that authors try instead, for the hint
} Grammar;

typedef struct {
    int word; // which grammar
    const char *id;
    int64_t amount;
} Phrase;

typedef struct {
    const char *noun;        // "action" or "condition"
    const Grammar *grammars; // the first is for flags
    int count;
} Notation;

// False, with an error at `where`, when `text` is not a phrase of the notation.
bool phrase_parse(Reader *reader, const Notation *notation, const char *text, Where where,
                  Phrase *phrase);
