// What has been said in this game's conversations, most recent last. It is no part of a save.
// Zero it to start.
#pragma once

#include "world/state/command.h"

enum { UTTERANCES_KEPT = 200 };

typedef struct {
    char *speaker; // NULL for the pilot
    char *text;    // as the story has it, with any placeholders
    bool opens;    // a conversation
    int day;
    bool is_written; // the speaker's name is an author's, and was not typed
} Utterance;

typedef struct {
    Utterance utterances[UTTERANCES_KEPT]; // the nth is at n % UTTERANCES_KEPT
    int64_t count;
    bool is_open; // a conversation is
} Transcript;

// Before a command that will not be refused.
void transcript_note_reply(Transcript *transcript, const World *world, Command command);
// After anything that may have moved a conversation on.
void transcript_note_line(Transcript *transcript, const World *world);
void transcript_free(Transcript *transcript);
