// Everything that a player can do to the world, other than steer. A command is asked, then done.
#pragma once

#include "world/state/world.h"

typedef enum {
    COMMAND_TARGET,      // target
    COMMAND_NEXT_TARGET, // backward
    COMMAND_NEXT_TARGET_MODE,
    COMMAND_TARGET_NEAREST, // a threat, or else a wreck, cargo or a rock
    COMMAND_AUTOPILOT,      // on or off
    COMMAND_LAND,
    COMMAND_LAND_AT, // id: an interior of the moon below
    COMMAND_WAVE_OFF,
    COMMAND_FIRE_HEAVY,
    COMMAND_USE_SYSTEM,
    COMMAND_ANSWER, // id: one of the incident's answers
    COMMAND_HAIL,
    COMMAND_BOARD,
    COMMAND_PLUNDER, // spoil; id: the commodity, or the outfit's slot
    COMMAND_CAST_OFF,
    COMMAND_ORDER,    // order
    COMMAND_JETTISON, // id, count
    COMMAND_TOW,
    COMMAND_SET_DESTINATION, // id: a system
    COMMAND_JUMP,
    COMMAND_SWITCH_ROUTE,   // between the shortest way and the safer
    COMMAND_DEPART,         // from anywhere in port
    COMMAND_VOYAGE,         // id: a system; site: one of its own, or NULL
    COMMAND_PLEAD,          // plea
    COMMAND_WALK_TO,        // point
    COMMAND_WALK_TO_PERSON, // id
    COMMAND_GO,             // id: an interior that the nearest portal leads to, or NULL to launch
    COMMAND_TALK,
    COMMAND_CHOOSE, // option: which of the node's, hidden ones included
    COMMAND_ASK,    // topic
    COMMAND_END_TALK,
    COMMAND_BUY,      // id, count; to_storage, for a ship
    COMMAND_SELL,     // id, count
    COMMAND_FIT,      // slot, id: a spare outfit, or NULL to empty the slot
    COMMAND_TRADE_IN, // id: the ship type to have in place of the one flown
    COMMAND_UNDO,
    COMMAND_BORROW,    // count
    COMMAND_REPAY,     // count
    COMMAND_TAKE_JOB,  // job
    COMMAND_DROP_JOB,  // job
    COMMAND_CALL_SHOP, // id: its keeper; interior: where they are
    COMMAND_CLOSE_SHOP,
    COMMAND_INSPECT,    // the discovery that is at hand
    COMMAND_COMMISSION, // id, a captain; ship, unless they have one; venture, or the markets from
                        // and to
    COMMAND_RECALL,     // id, a captain
    COMMAND_FLY_SHIP,   // id: one of the fleet
    COMMAND_ESCORT,     // id: it starts or stops escorting
    COMMAND_NAME_SHIP,  // id, text
    COMMAND_DISMISS,    // id: a hired ship
    COMMAND_SET_DIFFICULTY, // difficulty
    COMMAND_SKIP_MISSION,   // id
    COMMAND_FOLLOW_MISSION, // id
    COMMAND_PLAY_ON,
    COMMAND_DISMISS_ALERT,
    COMMAND_NOTE,   // flag: one that records what the player looked at
    COMMAND_EFFECT, // effect, free of its usual place and person
    COMMAND_KIND_COUNT
} CommandKind;

typedef enum {
    SPOIL_CARGO,
    SPOIL_VALUABLES,
    SPOIL_OUTFIT,
    SPOIL_PRIZE,
    SPOIL_STORM,
    SPOIL_AID
} Spoil;

typedef enum {
    TOPIC_CLEARANCE,
    TOPIC_BRIBE,
    TOPIC_YIELD,
    TOPIC_DEMAND,
    TOPIC_NEWS,
    TOPIC_FUEL,
    TOPIC_PARDON,
    TOPIC_COUNT
} Topic;

typedef enum { PLEA_SUBMIT, PLEA_BRIBE, PLEA_RUN, PLEA_COUNT } Plea;

// Each kind uses the members that are named beside it, and leaves the rest zero.
// It borrows its texts only for the length of the call.
typedef struct {
    CommandKind kind;
    const char *id;
    const char *slot, *site, *interior;
    const char *ship, *from, *to, *venture;
    int64_t count; // of units, or of credits
    bool backward, to_storage;
    int option;
    Serial job;
    Spoil spoil;
    EscortOrder order;
    Plea plea;
    Topic topic;
    Difficulty difficulty;
    GameFlag flag;
    Vec2 point;
    Target target;
    Effect effect;
    const char *text;
} Command;
