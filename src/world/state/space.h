// What there is in the current system: ships, shots, rocks and loose cargo. All of it is saved, and
// all of it goes when the pilot jumps. Members under "Derived" are worked out again after a load.
#pragma once

#include "base/grid.h"
#include "world/state/motion.h"
#include "world/state/ship.h"

// A handle on a ship or a drifter. None is used twice, so a stale one finds nothing. 0 is nothing.
typedef int64_t Serial;
enum { OWN_SERIAL = 1 };

// Whatever a story asks for, no more arrive, spill or are fired than this.
enum { MOST_VESSELS = 20000, MOST_DRIFTERS = 20000, MOST_SHOTS = 60000 };

typedef enum {
    TASK_REST,
    TASK_CRUISE, // to a point
    TASK_CALL,   // at a site
    TASK_ASHORE,
    TASK_ORBIT,
    TASK_MINE,
    TASK_FLEE,
    TASK_JUMP,
    TASK_AWAY, // in another system
    TASK_HIDE, // among its lures
} Task;
extern const char *const task_names[];

typedef enum { LEG_TO_TRADER, LEG_THROUGH, LEG_TO_SHIP, LEG_DETOUR, LEG_TO_SIGHTS } VisitLeg;

// A pilot's walk through a port, one leg at a time.
typedef struct {
    const char *interior; // NULL when nobody leaves the ship
    const char *next;     // the interior that this leg's portal leads to
    VisitLeg leg;
    Vec2 start, end;
    double walked;
    int waited;   // steps at the counter, or the sights
    int lingered; // steps spent waiting for the player
    bool has_dealt, has_toured;
    // Derived: the way across the floor, known only while the player is there to see it
    Points route;
    uint64_t routed_for;
} Visit;

// How far a pilot is through their routine.
typedef struct {
    Task task;
    int steps; // in this task
    int stage; // tasks begun
    int calls; // sites chosen
    const char *site;
    Vec2 goal;
    Serial mark; // what a miner is after
    Visit visit;
} Errand;

// How a pilot feels about the player, apart from what their faction thinks.
typedef enum { MOOD_CALM, MOOD_DEMANDING, MOOD_ANGRY, MOOD_TRUCE } Mood;

typedef struct {
    int reload; // steps
    int spent;  // rounds
    int charge; // steps until it fires, while it winds up
    Vec2 lock;  // where a foe's will fire then
    // Derived
    const Weapon *weapon;
    const char *outfit; // NULL for the stock gun
    Vec2 mount;         // from the ship's centre, nose up
    double aim, reach;  // the heading of its last shot, and the length of its last beam
} Gun;

// What wears off a ship. Each is the steps that it has left.
typedef struct {
    int cooldown; // of its active system
    int dashing, silent, stunned, tethered;
    int exposed; // by firing, so that nothing hides it
    int slung;   // by a well
    int volley;  // the heavy group's trigger has been pulled
    int trick;   // until a named foe's next
    int taunt;
} Timers;

// A ship in space. The first is the player's own.
typedef struct {
    const char *id; // a plan's key; or, for one of the fleet, its Ship's id
    bool of_fleet;  // its Ship is in the holdings, and `ship` is unused
    Ship ship;
    Credits credits;
    Texts items;
    Errand errand;
    double shield_lost, energy_used;
    int shaken;      // steps until its shield recharges again
    bool burned_out; // its afterburner ran the pool dry, and waits for it to refill
    LIST(Gun) guns;
    int age; // steps
    Mood mood;
    bool has_grudge;              // it set `hostile_to_player:NAME` itself, and so may clear it
    Serial prey;                  // the last ship that it set upon, and so whom beating it saves
    int fought;                   // steps against this foe
    bool provoked;                // this foe shot first
    bool wronged;                 // the player's side has hit it
    bool beaten, plundered;       // and has answered for that
    bool has_yielded, is_stormed; // so that its crew give up its cargo; and the ship as well
    bool is_ally;                 // it has come to the player's help
    const char *alias;            // a name in place of its plan's, or NULL
    Serial leader;                // that it guards, or came with
    int phase;                    // how many of its plan's have begun
    Timers timers;
    // From here to `before` is what other ships and shots look at, kept close for the cache
    Serial serial, foe;
    Motion motion;
    int crippled; // steps that it has drifted; 0 when it is not crippled
    // Derived
    bool present; // in space: not docked, away or gone
    bool ours;    // on the player's side
    bool hostile; // to that side
    bool gone;    // to be swept away
    const ShipType *type;
    const Faction *faction; // may be NULL
    Motion before;          // the last step's, to draw between steps
    const ShipPlan *plan;   // NULL for an owned ship
    const NpcPilot *pilot;  // may be NULL
    const char *name;
    ShipStats stats;
    ActiveSystem active;
    double range; // at which all its guns bear
    Controls controls;
    Arena arena; // for its lists
} Vessel;

typedef struct {
    Vec2 at, velocity;
    int steps_left;
    Serial owner, target;
    const char *outfit; // NULL from the stock gun
    // Derived
    const Weapon *weapon;
} Shot;

typedef enum { DEVICE_MINE, DEVICE_DECOY, DEVICE_LURE } DeployableKind;
enum { MOST_DEVICES = 600 };

// Something that has been left in space to catch or to fool a ship.
typedef struct {
    DeployableKind kind;
    Vec2 at, velocity;
    Serial owner;   // 0 for nobody
    int steps_left; // 0 when it lasts
    bool is_tripped;
    bool is_real; // the lure that its owner is hiding as
    // Derived
    bool gone;
} Deployable;

// The next flare or storm.
typedef struct {
    int steps_until, steps_left;
    double damage;
} Weather;

typedef enum { DRIFTER_ROCK, DRIFTER_ORE, DRIFTER_CRATE } DrifterKind;

// A rock, or cargo that is loose.
typedef struct {
    Serial serial;
    DrifterKind kind;
    Vec2 at, velocity;
    double size; // radius
    double damage;
    Lot cargo;         // what it is, or what it will yield; the id may be NULL
    const char *look;  // an asteroid type, or NULL
    const char *event; // that made it a rich vein, or NULL
    int age;
    bool jettisoned; // so it is not scooped straight back
    // Derived
    bool gone;
} Drifter;

typedef struct {
    const char *to; // NULL unless a jump is under way
    int steps_left;
    double heading;
} Jump;

// The autopilot's plan. Zero it to have a new one planned.
typedef struct {
    bool planned;
    double heading;
    double lead; // degrees short of the heading at which thrust begins
    double burn; // steps of thrust that are left once on the heading
} Course;

typedef enum { ORDER_GATHER, ORDER_ATTACK, ORDER_HOLD } EscortOrder;

typedef struct {
    bool autopilot;
    Course course;
    const char *destination; // chosen on the star map
    Jump jump;
    const char *descending_to; // the moon whose landing spots are on offer
    const char *cleared_for;   // a hostile site that has been paid off
    Serial boarded;            // the ship whose spoils are on offer, or the wreck being walked
    EscortOrder order;
    Serial quarry; // of ORDER_ATTACK
    int64_t steps_here;
    Serial last_serial;
    Vec2 chunk;             // of the asteroid field, that the pilot was last in
    LIST(Vessel) vessels;   // by serial
    LIST(Drifter) drifters; // by serial
    LIST(Shot) shots;
    LIST(Deployable) devices;
    Weather weather;
    uint64_t terrain;   // a hash of the system's, as it was when its mines were laid
    int skimmed;        // steps toward a jump's fuel
    Tallies wounds;     // the hull that each ship had lost when it jumped out, by its plan's key
    bool is_stopping;   // the autopilot has nothing more to do but that
    bool avoids_danger; // routes take the safer way

    // Derived
    LIST(Serial) serials; // of the vessels, packed so that a search stays in the cache
    Grid grid; // the ships, by index, and then the rocks, as they stood at the start of the step
    int gridded_vessels;
} Flight;
