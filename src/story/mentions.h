// Everywhere that a story sets, clears or tests a flag, and everywhere that it starts a mission.
#pragma once

#include "story/story.h"

typedef enum { MENTION_SETS, MENTION_CLEARS, MENTION_TESTS, MENTION_STARTS } MentionKind;

// What a mention is part of. Whatever does not apply is NULL.
typedef struct {
    const char *owner; // the name of a person, a place, a mission or the like
    const Person *person;
    const Dialogue *dialogue;
    const Node *node;
    const Option *option;
    const Dispatch *dispatch;
} MentionContext;

typedef struct {
    MentionKind kind;
    const char *id;
    Where where;
    MentionContext context;
} Mention;

typedef LIST(Mention) Mentions;

// They borrow from the story.
Mentions mentions_gather(Arena *arena, const Story *story);
