// Reads a source's documents into a story's structs, by the field table beside each type.
// Names are collected as references and left unchecked: that is the work of linking.
#pragma once

#include "story/source/source.h"
#include "story/story.h"

typedef struct {
    const Json *manifest; // story.json, merged; it belongs to the source
    // False when a manifest was broken, so any name may be one that a module would have declared.
    bool can_be_linked;
    bool unreadable[NAME_KIND_COUNT]; // each kind of name whose file was broken
} ReadOutcome;

ReadOutcome read_story(Reader *reader, StorySource *source, Story *story);
