// The words of a conversation, traced back to where they are written so that they can be changed.
#pragma once

#include "story/edit/revision.h"
#include "story/story.h"

typedef struct {
    const char *text;
    const Json *holder; // NULL for words that are the game's own
    const char *key;
    const char *id; // that must be written down, or a save would lose track of it; or NULL
} Wording;

// `interior` is where the talk is, or NULL.
Wording wording_of_line(const Revision *revision, const Story *story, const Interior *interior,
                        const Dialogue *dialogue, const Line *line);
Wording wording_of_reply(const Revision *revision, const Story *story, const Interior *interior,
                         const Dialogue *dialogue, const Option *reply);
void wording_change(Revision *revision, Wording wording, const char *text);
