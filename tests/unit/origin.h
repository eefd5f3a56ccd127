// The way back from anything in a story to the document that it was written in.
// What these give borrows from the source, and from the arena that they are given.
#pragma once

#include "story/source/source.h"

typedef struct {
    const SourceDocument *document; // NULL when there is no such value
    const char *pointer;            // within the document, as "/npcs/0/name"
    const Json *value;              // as that document has it, before any merging
} Origin;

typedef LIST(Origin) Origins;

// `where` is that of a merged value or its key, or of a struct that was read from one. An object
// that several layers share comes from the strongest.
Origin origin_of(Arena *arena, const StorySource *source, Where where);
// Each layer's value at `pointer` in its file called `name`, strongest first.
Origins origin_setters(Arena *arena, const StorySource *source, const char *name,
                       const char *pointer);
