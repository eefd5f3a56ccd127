// A story's plot as rules over variables, for `check`, `solve` and `graph` to reason about.
//
// A rule is anything that can happen: a reply, a stage ending, a landing, a purchase. The model
// only says what each may read and change. What really comes of it is always left to the game's own
// code. A model borrows its story and owns the rest.
#pragma once

#include "world/state/world.h"

// A variable is what a kind of condition measures, or else one of these.
typedef enum {
    VAR_STAGE = CONDITION_KIND_COUNT, // `amount` is which of the mission's
    VAR_RECEIVED,
    VAR_POSTED,
    VAR_DELAY,   // days until a dispatch that was sent arrives
    VAR_ELAPSED, // days of an active mission, from 1
    VAR_OPENED,
    VAR_DEPARTED,
    VAR_GONE, // a resident ship, by its key
    VAR_LOANS,
    VAR_SPARE,
    VAR_ROOM,     // in the holds
    VAR_ROUTES,   // which places can be got to: in one pocket or site, or with no id anywhere
    VAR_SCENE,    // it is waiting to play
    VAR_SUMMONED, // an event that is waiting for the pilot to fly
    VAR_OWNED,    // how many hulls of a type are the pilot's own
    VAR_CUE,      // never set: it only joins a rule to one that follows from it
} ExtraVar;

typedef LIST(int) Indices;

// One rule's use of a variable: it wants, or moves, it up or else down.
typedef struct {
    int rule;
    bool up;
    Where where;
} VarUse;

typedef LIST(VarUse) VarUses;

typedef struct {
    int kind; // a ConditionKind or an ExtraVar
    const char *id;
    int amount;
    VarUses readers, writers;
    int64_t lowest, highest; // of the amounts that it is tested against
    int64_t rises, falls;    // the sum of each kind of change
} Var;

// The variable is at least `least`, or with `negated` is below it.
typedef struct {
    int var;
    int64_t least;
    bool negated;
    Where where;
} Literal;

typedef LIST(Literal) Literals;

typedef struct {
    int var;
    int64_t change;
    Where where;
    bool is_reset; // to a value, whatever it was
} VarWrite;

typedef LIST(VarWrite) VarWrites;

// In flight when `site` is NULL. With no `system` either, anywhere in flight.
typedef struct {
    const System *system;
    const Site *site;
    const Interior *interior;
} Spot;

// Someone who can be talked to, or a scene.
typedef struct {
    const char *name;
    Spot spot;
    const Person *person;
    const ShipPlan *ship;
    const Scene *scene;
    const Dialogue *dialogue;
    bool can_be_barred;   // by a prop that comes and goes
    bool acts_on_opening; // so starting to talk is a move of its own, and comes before any reply
    int meeting;          // the rule for starting to talk, whose needs say when they are there
    int *node_rules; // by node; the rules of its lines follow it, and then those of its options
    int end;         // just past its last rule
    Literals tests;  // all that those read, once each
} Talker;

typedef enum {
    MOVE_NONE, // only something to reach, or a mention of a flag
    MOVE_AUTO, // the game does it, as soon as it can
    MOVE_GO,
    MOVE_PASS_THROUGH, // go there, and leave again
    MOVE_TALK,
    MOVE_CHOOSE,
    MOVE_BUY, // `id`, up to `amount`; with none, one more
    MOVE_SELL,
    MOVE_FIT,
    MOVE_DELIVER, // sell `amount` of `id` into a market
    MOVE_REPAY,
    MOVE_WORK,   // do `amount` jobs
    MOVE_SUPPLY, // come by what `supply` asks for
    MOVE_SKIP,
    MOVE_JETTISON, // `amount` of the cargo `id`, or all that there is
    MOVE_FEAT,     // something that sets the flag `id`
    MOVE_FIGHT,    // the same, to `ship`
    MOVE_PROVOKE,  // attack the faction `id`, until standing with it is `amount`
    MOVE_WAIT, // for the news `id` to start or, with an `amount` of -1, to end; else until `supply`
               // holds
    MOVE_FLY,  // an owned hull of the type `id`
    MOVE_ESCORT,  // have one escort, or stop escorting
    MOVE_DISMISS, // the hired pilot `id`
    MOVE_ROLL,    // the roll `id` comes up `amount`
    MOVE_BEGIN,   // the game starts, once the rolls that it starts by are known
} MoveKind;

typedef struct {
    MoveKind kind;
    LIST(Literals) needs; // one of each list must hold
    Literals reads;       // those, and all else that can change whether or how it happens
    VarWrites writes;
    Indices follows;      // the replies that can come after it in the same conversation
    int content;          // or NO_CONTENT
    bool runs_hooks;      // of a place, as any trip through it does
    bool is_errand;       // it gets what it needs before it goes
    bool comes_in_flight; // as any trip by ship sets it off

    Spot spot;
    const Talker *talker;
    const Node *node;
    const Option *option;
    Effects effects; // the option's, but for opening a shop
    const ShipPlan *ship;
    const ShipPlan *hunter; // who wins the fight, if the pilot does not
    const Discovery *discovery;
    const char *id;
    int64_t amount;
    bool buys_one; // of a purchase: one more toward `amount`, and not all that is lacking
    bool sells_gated_ship;
    Literal supply;
    Where where;
} Rule;

enum { NO_CONTENT = -1 };

// Something that an author wrote for a player to come upon.
typedef struct {
    const char *what;
    Where where;
    Indices rules; // any of which reaches it
} Content;

// Something in the story that the model cannot follow, so that no search of it is a proof.
typedef struct {
    const char *what;
    Where where;
} Unmodelled;

typedef const Talker *TalkerPointer;
typedef LIST(TalkerPointer) Talkers;

typedef struct {
    Arena arena;
    const Story *story;
    LIST(Var) vars;
    LIST(Rule) rules;
    Talkers talkers;
    LIST(Content) contents;
    LIST(Unmodelled) unmodelled;
    LIST(Spot) closing_ports; // those of a faction, in a story where no fine can be earned
    bool has_one_way_doors;
    bool has_gated_ways; // doors, lanes or sites
    bool can_shut_ways;  // so that it matters which side of one the pilot is on
    int beginning;       // the rule for that
    Index var_names, content_names;
} Model;

Model model_build(const Story *story);
void model_free(Model *model);

// Each gives -1 when there is none. A stage's `amount` is which; any other is 0.
int model_find_var(const Model *model, int kind, const char *id, int amount);
int model_find_content(const Model *model, const void *subject);
// Its value in a world.
int64_t var_value(const World *world, const Var *var);
// What a pilot who can earn may come by at any time: credits, cargo, berths, guns, and the like.
bool var_is_supply(const Var *var);
bool var_is_clock(const Var *var);
bool var_is_place(const Var *var);

// The rule of one of a talker's nodes, lines or options.
int talker_node_rule(const Talker *talker, const Node *node);
int talker_line_rule(const Talker *talker, const Node *node, const Line *line);
int talker_option_rule(const Talker *talker, const Node *node, const Option *option);
// Whether it can be done only at its `spot`.
bool rule_has_spot(const Rule *rule);
// As a condition names it: "count:NAME"
const char *var_describe(Arena *arena, const Var *var);
// "SITE, in SYSTEM"
const char *spot_name(Arena *arena, Spot spot);
// As an instruction: "Tell NAME “REPLY”"
const char *rule_describe(Arena *arena, const Model *model, const Rule *rule);
