// The markup in a story's text that chooses or stresses words, such as {any:Hello|Good day}.
#pragma once

#include "base/text.h"

typedef enum {
    MARKUP_NONE,
    MARKUP_ANY,      // {any:A|B}
    MARKUP_TURN,     // {turn:FIRST|SECOND|LATER}
    MARKUP_IF,       // {if:FLAG|SET|NOT SET}
    MARKUP_PLURAL,   // {plural:NUMBER|ONE|MANY}
    MARKUP_EMPHASIS, // {em:WORDS}
    MARKUP_KIND_COUNT
} MarkupKind;

typedef struct {
    MarkupKind kind;
    const char *start, *end; // `end` is just past the closing brace
    const char *subject;     // the flag or the number, or NULL
    Texts parts;             // at least one; each may hold more markup
} Markup;

// The first that is well formed, and not inside another. Its kind is MARKUP_NONE if there is none.
Markup markup_first(Arena *arena, const char *text);
// Whether the text changes with the number of times that it has been said.
bool markup_takes_turns(const char *text);
