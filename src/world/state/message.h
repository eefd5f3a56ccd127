// A one-way message. It holds ids and not words, so that it follows an edit to the story or a
// change of language. words/messages.c says it in words.
#pragma once

#include "story/story.h"
#include "world/state/commerce.h"

// Each row is a kind, and its name in a save. After it come what `id` names and what else it uses.
// clang-format off
#define MESSAGE_KINDS(X) \
    X(VERBATIM, "verbatim")         /* words; it comes only from a save of format 1 */ \
    X(DISPATCH, "dispatch")         /* the dispatch */ \
    X(STAGE, "stage")               /* the mission; stage, stage_goal */ \
    X(REMARK, "remark")             /* the person; place */ \
    X(PASSING_HAIL, "passing_hail") /* the pilot */ \
    X(BEACON, "beacon")             /* the system */ \
    X(RAIDER, "raider")             /* the encounter; speaker, and toll unless they name no price */ \
    X(SENSORS, "sensors")           /* the encounter */ \
    X(SURVIVOR, "survivor")         /* the encounter */ \
    X(MARKET_NEWS, "market_news")   /* the news; gossip */ \
    X(PHASE, "phase")               /* a ship plan; nth, speaker */      \
    X(INCIDENT, "incident")         /* the incident; nth is an IncidentLine; stage, an answer */ \
    X(SEIZED, "seized")             /* the faction; toll, its fine */ \
    X(OVERDUE, "overdue")           /* toll, the sum; nth, how many were missed */ \
    X(RUMOUR, "rumour")             /* the discovery */ \
    X(LANE_LIT, "lane_lit")         /* the system */ \
    X(STALLED, "stalled")           /* the venture; stage, the commodity that it lacks */ \
    X(THREATENED, "threatened")     /* the venture; stage, the incident */ \
    X(RELIEVED, "relieved")         /* the venture; toll, what it pays */ \
    X(CAPTAIN, "captain")           /* the captain; nth is a Trouble */ \
    X(JOB_FAILED, "job_failed")     /* job, outcome */

#define MESSAGE_ENUMERATOR(name, saved) MESSAGE_##name,
typedef enum { MESSAGE_KINDS(MESSAGE_ENUMERATOR) } MessageKind;
// clang-format on

typedef enum { LINE_OPENING, LINE_REPLY, LINE_FAILURE, LINE_SPRUNG, LINE_SUCCESS } IncidentLine;

// `site` and `interior` are NULL in flight.
typedef struct {
    const char *system, *site, *interior;
} Place;

typedef struct {
    const char *sender, *subject, *text;
} MessageWords;

typedef struct {
    MessageKind kind;
    const char *id;
    const char *stage;
    uint64_t stage_goal; // a hash, which finds a stage that has no id once it has been reworded
    Place place;
    const char *speaker; // their name
    Credits toll;
    int nth;
    Job job;
    JobOutcome outcome;
    MessageWords words;

    // What its placeholders stood for when it was sent, so that it goes on saying what it said
    Tallies numbers;
    Gossip gossip;
} Message;

typedef LIST(Message) Messages;

// The parts that an author wrote, with their placeholders unfilled. A part is NULL where the game
// supplies it, and all are when the story has lost what the message was about.
MessageWords message_as_written(const Story *story, const Message *message);
