// A simulation plays a story's plot in a real world, by the game's own gates and actions, but with
// no flying or walking: the pilot is simply wherever they could get to.
//
// Once the pilot has a way to earn, they are rich: what money can buy is supplied just before it is
// needed, and taken away again after, so that it never tells one state from another.
#pragma once

#include "author/model/model.h"
#include "base/hash_set.h"
#include "world/state/command.h"
#include "world/state/lanes.h"
#include "world/state/market.h"

// Where a simulation has got to, apart from its world.
typedef struct {
    Spot spot;
    const Talker *talker; // with `node`, a conversation that is waiting for a choice
    const Node *node;
    bool is_rich;
    bool is_before_start;
} SimulationCursor;

// All that a move can change.
typedef struct {
    SimulationCursor position;
    Plot plot;
    Holdings holdings;
    LIST(Bulletin) bulletins;
    LIST(int64_t) sold; // by the simulation's `stalls`
    int day, jobs_done;
} Snapshot;

typedef enum {
    STEP_GO,
    STEP_MEET,
    STEP_CHOOSE,
    STEP_LEAVE,
    STEP_SUPPLY,
    STEP_DEED,
    STEP_ROLL
} SolutionStepKind;

// One thing that a player would have to do.
typedef struct {
    SolutionStepKind kind;
    Spot spot;
    const Rule *rule;
    Literal supply;
    bool is_cut_short; // the trip stopped there
} SolutionStep;

typedef LIST(SolutionStep) SolutionSteps;

typedef struct {
    const Model *model;
    World *world;
    SimulationCursor position;
    bool may_assume;      // that money can be earned again, and that a fight can be won
    bool roams;           // it goes on past an ending that allows that, and may pick fights
    bool *reached;        // by content
    SolutionSteps *steps; // if set, receives what is done

    Arena arena, scratch; // the second holds the world's lists, from one restore to the next
    Snapshot start;
    LIST(TalkerPointer) shops;
    LIST(MarketGood) stalls; // that the story tests
    LIST(int64_t) stocks;    // of those, at the start
    Index scenes;            // to their talkers
    Indices countdowns;      // the rules that wait out a deadline or a delay
    HashSet flag_vars;       // for the lookahead
    bool was_stopped;        // in the last move: the story moved the pilot, or days began to count
    RollWatch rolls;         // those that the last move went by, though they had not been made
    RouteMap route_map;      // from where the pilot is; it has no story until it is needed

} Simulation;

// What a search has worked out of the state that a move starts from.
typedef struct {
    const bool *matters;  // by rule
    bool is_timed;        // days count, so each launch and jump is a move of its own
    bool minds_deadlines; // so that days begin to count as soon as one starts
} Relevance;

// The move that leaves a conversation, where a rule's number would go.
enum { LEAVE = -1 };

// It starts a new game, unless it is given a world that was loaded, which it then owns.
void simulation_open(Simulation *simulation, const Model *model, World *loaded);
void simulation_close(Simulation *simulation);
Snapshot simulation_snapshot(Simulation *simulation, Arena *arena);
void simulation_restore(Simulation *simulation, const Snapshot *snapshot);
bool simulation_is_over(const Simulation *simulation);
// A game that was loaded has all of its rolls already.
bool simulation_has_rolled(const Simulation *simulation, const Var *roll);

// Plays a rule, or LEAVE. After a move that could not be made, restore.
bool simulation_move(Simulation *simulation, Relevance relevance, int rule);

// travel.c
bool simulation_can_reach(Simulation *simulation, Spot spot);
// Of all that can be reached; and of where the pilot is, as far as walking could not change it.
uint64_t simulation_reach_hash(Simulation *simulation);
uint64_t simulation_place_hash(const Simulation *simulation);
uint64_t simulation_spot_hash(const Simulation *simulation);
// With no hooks and no flags.
void simulation_put(Simulation *simulation, Spot spot);
// To where a `move_pilot` is waiting to put them.
void simulation_move_pilot(Simulation *simulation, int moves_before);
// Each is false if it cannot be done. A scene that matters cuts one short.
bool simulation_travel(Simulation *simulation, Relevance relevance, Spot spot);
bool simulation_go(Simulation *simulation, Relevance relevance, const Rule *rule);
// At any port, unless the pilot is in one.
bool simulation_dock(Simulation *simulation, Relevance relevance);

// dialogue.c
// Lets the plot settle, and plays out any scene in which nothing matters.
void simulation_settle(Simulation *simulation, Relevance relevance);
bool talker_is_there(const World *world, const Model *model, const Talker *talker);
bool reply_is_open(const World *world, const Rule *reply);
// The first reply on the shortest way from `node` to the reply `goal` or, for NULL, to the end.
// `barred` is by rule, and may be NULL. NULL when there is no way.
const Rule *reply_toward(const World *world, const Model *model, const Talker *talker,
                         const Node *node, const Rule *goal, const bool *barred);
void simulation_meet(Simulation *simulation, const Rule *rule);
// `reply` is NULL to leave.
bool simulation_reply(Simulation *simulation, Relevance relevance, const Rule *reply);

// money.c
// Someone who can be reached and has that for sale, or NULL.
const Talker *simulation_seller(Simulation *simulation, ShopType type, const char *id);
// Whether a rich pilot could have as much or as little of it as they liked.
bool simulation_can_supply(Simulation *simulation, const Var *var);
// Makes it hold, if it can be supplied.
bool simulation_supply(Simulation *simulation, Literal literal);
void simulation_supply_for(Simulation *simulation, const Rule *rule);
// Finds whether the pilot is now rich, and if so takes back what was supplied.
void simulation_update_wealth(Simulation *simulation);
bool simulation_deal(Simulation *simulation, const Rule *rule);

// coverage.c
void simulation_mark(Simulation *simulation, int content);
// Marks what the plot has come to, and all that could be said to the pilot now.
void simulation_look_around(Simulation *simulation, Relevance relevance, HashSet *seen);

void simulation_note(Simulation *simulation, SolutionStep step);
bool literal_holds(const World *world, const Model *model, Literal literal);
bool rule_needs_hold(const World *world, const Model *model, const Rule *rule);
// What the fleet menu would send for it. With no such ship, it is one that will be refused.
Command rule_fleet_command(const World *world, const Rule *rule);
