// A rehearsal plays a story's plot in a real world, by the game's own gates and actions, but with
// no flying or walking: the pilot is simply wherever they could get to.
//
// Once the pilot has a way to earn, they are rich: what money can buy is conjured just before it is
// needed, and taken away again after, so that it never tells one state from another.
#pragma once

#include "author/model/model.h"
#include "base/hash_set.h"
#include "world/flight/lanes.h"
#include "world/trade/market.h"

// Where a rehearsal has got to, apart from its world.
typedef struct {
    Spot spot;
    const Party *party; // with `node`, a conversation that is waiting for a choice
    const Node *node;
    bool is_rich;
} Standing;

// All that a move can change.
typedef struct {
    Standing standing;
    Plot plot;
    Holdings holdings;
    LIST(Bulletin) bulletins;
    LIST(int64_t) sold; // by the rehearsal's `stalls`
    int day, jobs_done;
} Snapshot;

typedef enum { STEP_GO, STEP_MEET, STEP_CHOOSE, STEP_LEAVE, STEP_SUPPLY, STEP_DEED } StepKind;

// One thing that a player would have to do.
typedef struct {
    StepKind kind;
    Spot spot;
    const Rule *rule;
    Literal supply;
} Step;

typedef LIST(Step) Steps;

typedef struct {
    const Model *model;
    World *world;
    Standing standing;
    bool may_assume; // that money can be earned again, and that a fight can be won
    bool roams;      // it goes on past an ending that allows that, and may pick fights
    bool *reached;   // by content
    Steps *steps;    // if set, receives what is done

    Arena arena, scratch; // the second holds the world's lists, from one restore to the next
    Snapshot start;
    LIST(PartyPointer) shops;
    LIST(Counter) stalls; // that the story tests
    LIST(int64_t) stocks; // of those, at the start
    Index scenes;         // to their parties
    Atlas atlas;          // from where the pilot is; it has no story until it is needed

} Rehearsal;

// What a search has worked out of the state that a move starts from.
typedef struct {
    const bool *matters; // by rule
    bool is_timed;       // days count, so each launch and jump is a move of its own
} Stakes;

// The move that leaves a conversation, where a rule's number would go.
enum { LEAVE = -1 };

// It starts a new game, unless it is given a world that was loaded, which it then owns.
void rehearsal_open(Rehearsal *rehearsal, const Model *model, World *loaded);
void rehearsal_close(Rehearsal *rehearsal);
Snapshot rehearsal_snapshot(Rehearsal *rehearsal, Arena *arena);
void rehearsal_restore(Rehearsal *rehearsal, const Snapshot *snapshot);
bool rehearsal_is_over(const Rehearsal *rehearsal);

// Plays a rule, or LEAVE. After a move that could not be made, restore.
bool rehearsal_move(Rehearsal *rehearsal, Stakes stakes, int rule);

// travel.c
bool rehearsal_can_reach(Rehearsal *rehearsal, Spot spot);
// Of all that can be reached; and of where the pilot is, as far as walking could not change it.
uint64_t rehearsal_reach_hash(Rehearsal *rehearsal);
uint64_t rehearsal_place_hash(const Rehearsal *rehearsal);
// With no hooks and no flags.
void rehearsal_put(Rehearsal *rehearsal, Spot spot);
// Each is false if it cannot be done. A scene that matters cuts one short.
bool rehearsal_travel(Rehearsal *rehearsal, Stakes stakes, Spot spot);
bool rehearsal_go(Rehearsal *rehearsal, Stakes stakes, const Rule *rule);

// dialogue.c
// Lets the plot settle, and plays out any scene in which nothing matters.
void rehearsal_settle(Rehearsal *rehearsal, Stakes stakes);
bool party_is_there(const World *world, const Model *model, const Party *party);
bool reply_is_open(const World *world, const Rule *reply);
// The first reply on the shortest way from `node` to the reply `goal` or, for NULL, to the end.
// `barred` is by rule, and may be NULL. NULL when there is no way.
const Rule *reply_toward(const World *world, const Model *model, const Party *party,
                         const Node *node, const Rule *goal, const bool *barred);
void rehearsal_meet(Rehearsal *rehearsal, const Rule *rule);
// `reply` is NULL to leave.
bool rehearsal_reply(Rehearsal *rehearsal, Stakes stakes, const Rule *reply);

// means.c
// Someone who can be reached and has that for sale, or NULL.
const Party *rehearsal_seller(Rehearsal *rehearsal, ShopType type, const char *id);
// Whether a rich pilot could have as much or as little of it as they liked.
bool rehearsal_can_supply(Rehearsal *rehearsal, const Var *var);
// Makes it hold, if it can be supplied.
bool rehearsal_conjure(Rehearsal *rehearsal, Literal literal);
void rehearsal_supply_for(Rehearsal *rehearsal, const Rule *rule);
// Finds whether the pilot is now rich, and if so takes back what was conjured.
void rehearsal_reckon(Rehearsal *rehearsal);
bool rehearsal_deal(Rehearsal *rehearsal, const Rule *rule);

// coverage.c
void rehearsal_mark(Rehearsal *rehearsal, int content);
// Marks what the plot has come to, and all that could be said to the pilot now.
void rehearsal_look_around(Rehearsal *rehearsal, Stakes stakes, HashSet *seen);

void rehearsal_note(Rehearsal *rehearsal, Step step);
bool literal_holds(const World *world, const Model *model, Literal literal);
bool rule_needs_hold(const World *world, const Model *model, const Rule *rule);
