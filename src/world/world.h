// The world is all that changes in play. Commands go in (command.h), step_world passes time, and
// events come out. It is deterministic: it has its own random stream, and reads no clock.
//
// It names the story's things by id, so that it can be saved and can outlive an edit to them.
// Members under "Derived" are not saved: world_bind works them out again.
#pragma once

#include "base/random.h"
#include "base/stopwatch.h"
#include "story/story.h"
#include "world/flight/autopilot.h"
#include "world/trade/holdings.h"

enum { STEPS_PER_SECOND = 60, PILOT_NAME_LIMIT = 30 };

typedef enum { MISSION_ACTIVE, MISSION_DONE, MISSION_ABANDONED, MISSION_FAILED } MissionStatus;

typedef struct {
    const char *id, *stage;
    MissionStatus status;
    Texts passed; // stages
    int started_day;
} Progress;

typedef struct {
    Texts flags;
    Tallies counts, standing;
    LIST(Progress) missions;
    Texts received;   // dispatches
    Texts unlocked;   // systems whose unlocking has been announced
    Texts heard;      // ambient remarks, by their speaker's address
    Texts departures; // depart flags that have ever been set
    bool opened;      // whether the starting mission has been given
} Plot;

typedef struct {
    const char *sender, *subject, *text;
} Message;

typedef LIST(Message) Messages;

typedef struct {
    Messages log, queue;
    int hold; // steps until the next may be shown
    bool alert;
} Inbox;

// `site` and `interior` are NULL in flight.
typedef struct {
    const char *system, *site, *interior;
} Place;

typedef enum { TARGET_SITE, TARGET_SHIP, TARGET_BODY, TARGET_PERSON } TargetKind;

// With no id, nothing is targeted, and `kind` is only the mode that cycling goes by.
typedef struct {
    TargetKind kind;
    const char *id;
} Target;

// A ship that is not the player's.
typedef struct {
    const char *id;
    Motion motion;
    Course course;
    const char *bound_for; // the site that `course` is for
    int calls_made;        // at the sites of its route
    int wait;              // steps left at this one
    // Derived
    const Resident *resident;
    const ShipType *type;
    const Pilot *pilot; // may be NULL
    bool present;
    Motion before; // the last step's, to draw between steps
    Controls controls;
} Vessel;

typedef struct {
    const char *to; // NULL unless a jump is under way
    int steps_left;
    double heading;
} Jump;

typedef struct {
    Motion motion;
    bool autopilot;
    Course course;
    const char *destination; // chosen on the star map
    Jump jump;
    const char *descending_to; // the moon whose landing spots are on offer
    LIST(Vessel) vessels;
    // Derived
    Motion before;
    Controls controls;
} Flight;

// Someone on their feet.
typedef struct {
    Vec2 at;
    Facing facing;
    // Derived
    Vec2 before;
    double stride; // distance walked without stopping
} Gait;

typedef struct {
    const char *id;
    Gait gait;
    Vec2 goal;
    int wait; // steps until they stroll again
    // Derived
    const Person *person;
    bool present;
} Local;

typedef struct {
    Gait walker;
    Points route; // of a click-to-walk
    LIST(Local) locals;
    // Derived
    Region floor;
    uint64_t solids; // a hash of the props that `floor` has holes for
    Arena floor_arena;
} Port;

// A conversation, a shop, or a shop with a conversation waiting behind it.
typedef struct {
    const char *with, *node;
    bool shopping;
} Talk;

// What the player is holding down. It lasts until it is set again, and is not saved.
typedef struct {
    double turn; // -1 is left
    bool thrust, reverse;
    Vec2 walk;
} Helm;

typedef enum {
    EVENT_NOTICE, // something to tell the player in passing
    EVENT_MOVED,  // docked, launched, arrived or went through a portal
} EventKind;

typedef struct {
    EventKind kind;
    const char *text;
} Event;

typedef struct World {
    const char *pilot;
    Random random;
    int64_t step;
    int day;
    Place place;
    Place displaced_from; // a place that the story had lost when this game was loaded there
    Target target;
    Holdings holdings;
    Plot plot;
    Inbox inbox;
    Flight flight;
    Port port;
    Talk talk;

    // Derived
    Arena arena;
    Index texts;
    const Story *story; // borrowed; it must outlive the world
    const System *system;
    const Site *site;
    const Interior *interior;
    Helm helm;
    LIST(Event) events; // whoever shows them empties the list
    bool unsettled;     // something that a gate can test has changed
    int hook_depth, hooks_run;
} World;

// What the player is in the middle of. It decides which commands apply, and which screen shows.
typedef enum {
    SITUATION_FLYING = 1 << 0,
    SITUATION_JUMPING = 1 << 1,
    SITUATION_DESCENDING = 1 << 2,
    SITUATION_WALKING = 1 << 3,
    SITUATION_TALKING = 1 << 4,
    SITUATION_SHOPPING = 1 << 5,
    SITUATION_ENDED = 1 << 6,
} Situation;

// A world with nothing in it, for a save to be read into.
World *world_blank(void);
// A new game, standing at the story's start. Nothing has happened until world_begin.
World *world_new(const Story *story, const char *pilot, uint64_t seed);
// Puts the pilot at an address that exists, and runs its enter hooks. A system alone means in
// flight, and needs a ship.
void world_begin(World *world, Address at);
void world_free(World *world);

Situation world_situation(const World *world);
// Passes 1/60 s. The only way that time passes. It does nothing unless the pilot is flying,
// jumping or walking, and returns whether they still are. `stopwatch` may be NULL.
bool step_world(World *world, Stopwatch *stopwatch);

// For the rules: a copy of `text` that lasts as long as the world.
const char *world_keep(World *world, const char *text);
const char *world_keep_format(World *world, const char *format, ...) PRINTF_LIKE(2);
void world_emit(World *world, EventKind kind, const char *text);
