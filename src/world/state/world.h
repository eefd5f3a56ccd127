// The world is all that changes in play. Commands go in (command.h), step_world passes time, and
// events come out. It is deterministic: it has its own random stream, and reads no clock.
//
// It names the story's things by id, so that it can be saved and can outlive an edit to them.
// Members under "Derived" are not saved: world_bind works them out again.
#pragma once

#include "base/random.h"
#include "story/game_flags.h"
#include "story/story.h"
#include "world/state/company.h"
#include "world/state/holdings.h"
#include "world/state/message.h"
#include "world/state/notice.h"
#include "world/state/space.h"
#include "world/state/stock_answer.h"

enum { STEPS_PER_SECOND = 60, PILOT_NAME_LIMIT = 30 };

// Rounded up, as a countdown shows them.
static inline int whole_seconds(int steps) {
    return (steps + STEPS_PER_SECOND - 1) / STEPS_PER_SECOND;
}

typedef enum { MISSION_ACTIVE, MISSION_DONE, MISSION_ABANDONED, MISSION_FAILED } MissionStatus;

typedef struct {
    const char *id, *stage;
    MissionStatus status;
    Texts passed; // stages
    int started_day;
} Progress;

typedef struct {
    const char *person;
    const char *place; // NULL while they follow, or are away
    bool follows;
} Whereabouts;

typedef struct {
    Texts flags;
    Tallies counts, standing;
    Tallies told;        // how often each speech and line has been said, by its key
    Tallies rerolls;     // of each roll
    Tallies fixed_rolls; // in order; the first of a name is its roll, and a reroll drops that
    LIST(Progress) missions;
    Texts received;         // dispatches
    Texts unlocked;         // systems whose unlocking has been announced
    Texts heard;            // ambient remarks, by their speaker's address
    Texts departures;       // depart flags that have ever been set
    Texts struck_off;       // the residents that were destroyed or captured, by their plans' keys
    Texts shops;            // that have been opened, by their keepers' addresses
    Texts known;            // the systems on the map, but for dark ones
    Texts rumours;          // the discoveries that have been heard of, and not yet found
    Tallies finds;          // those that have been, in order, with their days
    int next_rumour;        // its earliest day
    Tallies posted;         // the dispatches that have been sent, with the days that they are due
    Texts scenes, summoned; // scenes and events that wait for their moment, in order
    LIST(Whereabouts) whereabouts; // of those of the cast who have been moved
    const char *destination;       // that the pilot is to be moved to, as soon as they are free
    const char *ending;            // the last that was reached
    bool opened;                   // whether the starting mission has been given
} Plot;

typedef struct {
    Messages log, queue;
    int hold; // steps until the next may be shown
    bool alert;
    bool is_passing; // the newest is shown, but raises no alert
    // Derived
    int64_t shown; // how many, since the game was made or loaded
} Inbox;

// Cycling the mode goes through the first three.
typedef enum { TARGET_SITE, TARGET_SHIP, TARGET_BODY, TARGET_PERSON, TARGET_DRIFTER } TargetKind;

// A ship or a drifter has a serial, and anything else an id. With neither, nothing is targeted, and
// `kind` is only the mode that cycling goes by.
typedef struct {
    TargetKind kind;
    const char *id;
    Serial serial;
} Target;

// Someone on their feet.
typedef struct {
    Vec2 at;
    Facing facing;
    // Derived
    Vec2 before;
    double stride; // distance walked without stopping
} Walker;

typedef struct {
    const char *id;
    Walker walker;
    Vec2 goal;
    int wait; // steps until they stroll again
    // Derived
    const Person *person;
    bool present;
} Local;

typedef struct {
    Walker walker;
    Points route; // of a click-to-walk
    LIST(Local) locals;
    // Derived
    Region floor;
    uint64_t solids; // a hash of the props that `floor` has holes for
    Arena floor_arena;
} Port;

// A conversation, a shop, or a shop with a conversation waiting behind it.
typedef struct {
    const char *with;     // a person's id, or that of a site that has been called
    Serial vessel;        // or the ship that has
    const char *scene;    // or the scene that is playing
    const char *interior; // where a shop's keeper is, which may not be where the pilot is
    const char *node;
    const char *reply;   // the key of the one that was last chosen
    int speech;          // how many are behind, of its answer's and then the node's
    bool is_closing;     // there is only the answer left to say
    bool has_last_words; // an ending waits for it to close
    StockAnswer answer;  // said in place of the node's line
    int asked;           // for news, so far
    bool at_opening;     // no option has been chosen yet
    bool shopping;
} Talk;

// A route that the autopilot is flying, to the flight's destination.
typedef struct {
    bool under_way;
    const char *site; // to dock at in the end, or NULL
    bool refuelling;  // it is making for a port on the way
    int waited;       // steps toward the next jump
} Voyage;

typedef struct {
    Serial scanner; // the patrol that is scanning the pilot, or has caught them
    int steps;
    bool caught;
    Texts cleared_by; // the factions that have scanned them in this system
} Customs;

typedef enum { INCIDENT_ASKING, INCIDENT_UNDER_WAY, INCIDENT_FIGHT, INCIDENT_RACE } IncidentStage;

extern const char *const incident_stage_names[];

// The incident that is in progress.
typedef struct {
    const char *id;      // NULL when there is none
    const char *waiting; // one that is to begin as soon as it can
    IncidentStage stage;
    int steps;
    int unseen;       // steps for which its ships have lost the pilot
    int pick;         // chooses its speaker, and the size of its goods
    Vec2 met_at, at;  // where the pilot was, and where it is
    bool is_bait;     // its lurkers have yet to show themselves
    bool has_helm;    // the ship is stopping, until the pilot decides
    const char *port; // that the pilot was making for
    Credits stake;    // on its race
} IncidentState;

// What the player is holding down. It lasts until it is set again, and is not saved.
typedef struct {
    double turn; // -1 is left
    bool thrust, reverse;
    Vec2 walk;
    bool fire, boost;
} Helm;

static inline bool helm_steers(Helm helm) {
    return helm.turn != 0 || helm.thrust || helm.reverse || helm.boost;
}

typedef enum {
    EVENT_NOTICE,
    EVENT_MOVED, // docked, launched, arrived or went through a portal
    // The rest happen at a place in space
    EVENT_FIRED,      // at the muzzle, heading where the shot goes
    EVENT_SHIELD_HIT, // `size` is the damage
    EVENT_HULL_HIT,   // the same
    EVENT_CRIPPLED,
    EVENT_EXPLOSION,
    EVENT_ROCK_HIT,
    EVENT_ROCK_BROKEN,
    EVENT_SCOOPED,    // `count` of `name`
    EVENT_JUMP_FLASH, // another ship came or went
    EVENT_DOCKING,    // another ship docked or launched
    EVENT_WINDUP,
    EVENT_SYSTEM, // `count` is the ActiveSystem
    EVENT_FUSE,
    EVENT_BLAST,     // of a mine or a lure
    EVENT_DEFLECTED, // a shot did next to nothing
    EVENT_TAUNT,     // `name` is the words
    EVENT_FLARE,
    EVENT_INCIDENT,
    EVENT_BEACON, // it has been lit
} EventKind;

typedef struct {
    EventKind kind;
    Motion motion;
    double size;          // the radius of what it happened to
    Serial serial;        // of that, if it is still there
    const Weapon *weapon; // if one did it
    const ShipType *hull; // that has blown up
    const char *name;
    int64_t count;
    Notice notice;
} Event;

// For the solver, which must know when a rule has gone by a roll that it has not fixed.
typedef struct {
    Arena arena;
    Texts unfixed;
} RollWatch;

typedef enum { DIFFICULTY_STORY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT } Difficulty;
extern const char *const difficulty_names[];

typedef struct {
    const char *pilot;
    Random random;
    int64_t step;
    int day;
    Place place;
    Place displaced_from; // a place that the story had lost when this game was loaded there
    Place last_port;
    int64_t launched_at; // the step; 0 once they have jumped
    Difficulty difficulty;
    const char *lost_to; // who destroyed the pilot's ship: "" for nobody, NULL while it is whole
    Target target;
    Holdings holdings;
    Plot plot;
    Inbox inbox;
    Flight flight;
    Port port;
    Talk talk;
    Voyage voyage;
    Customs customs;
    IncidentState incident;
    Commerce commerce;
    Career career;
    Company company;

    // Derived
    Arena arena;
    Index texts;
    const Story *story; // borrowed; it must outlive the world
    const System *system;
    const Site *site;
    const Interior *interior;
    Helm helm;
    RollWatch *roll_watch; // usually NULL
    LIST(Event) events;    // whoever shows them empties the list
    bool unsettled;        // something that a gate can test has changed
    bool is_staging;       // a new game has not begun, so the plot waits
    int64_t beats;         // since it was made or loaded: one for each step and each command
    int times_moved;       // by the story, since then
    // Of this beat, which ends each time that the plot has settled
    int hook_depth, actions_run, days_waited;
    bool has_sent_message;
    Texts missions_begun;
} World;

// What the player is in the middle of. It decides which commands apply, and which screen shows.
typedef enum {
    SITUATION_FLYING = 1 << 0,
    SITUATION_JUMPING = 1 << 1,
    SITUATION_DESCENDING = 1 << 2,
    SITUATION_WALKING = 1 << 3,
    SITUATION_TALKING = 1 << 4,
    SITUATION_SHOPPING = 1 << 5,
    SITUATION_BOARDING = 1 << 6,
    SITUATION_CAUGHT = 1 << 7, // by a patrol, with contraband
    SITUATION_ENDED = 1 << 8,
} Situation;

// A world with nothing in it, for a save to be read into.
World *world_blank(void);
void world_free(World *world);

Situation world_situation(const World *world);
// On foot, and not in a wreck.
bool world_is_in_port(const World *world);

// For the rules: a copy of `text` that lasts as long as the world.
const char *world_keep(World *world, const char *text);
const char *world_keep_format(World *world, const char *format, ...) PRINTF_LIKE(2);
void world_notify(World *world, Notice notice);
// Passes on something that happened, unless it is in space and too far away to be seen.
void world_show(World *world, Event event);
void world_pay(World *world, Credits amount);
// A whole number in the range, and not below 0.
int64_t world_roll(World *world, Range range);
// True on one step in each such interval spent in this system.
bool world_every(const World *world, double seconds);

Ledger ledger_of(World *world);
// It writes to a copy in `scratch`.
Ledger ledger_trial(Arena *scratch, const World *world);
