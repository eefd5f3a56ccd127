// Everything that a player can do to the world, other than steer. A command is asked, then done.
#pragma once

#include "world/world.h"

typedef enum {
    COMMAND_TARGET,      // target
    COMMAND_NEXT_TARGET, // count: 1 or -1
    COMMAND_NEXT_TARGET_MODE,
    COMMAND_AUTOPILOT, // on or off
    COMMAND_LAND,
    COMMAND_LAND_AT, // id: an interior of the moon below
    COMMAND_WAVE_OFF,
    COMMAND_HAIL,
    COMMAND_SET_DESTINATION, // id: a system
    COMMAND_JUMP,
    COMMAND_WALK_TO,        // point
    COMMAND_WALK_TO_PERSON, // id
    COMMAND_GO,             // id: an interior that the nearest portal leads to, or NULL to launch
    COMMAND_TALK,
    COMMAND_CHOOSE, // count: which of the node's options, hidden ones included
    COMMAND_END_TALK,
    COMMAND_BUY,  // id, count
    COMMAND_SELL, // id, count
    COMMAND_FIT,  // slot, id: a spare outfit, or NULL to empty the slot
    COMMAND_CLOSE_SHOP,
    COMMAND_SKIP_MISSION, // id
    COMMAND_DISMISS_ALERT,
    COMMAND_NOTE,   // id: a flag that records what the player looked at
    COMMAND_EFFECT, // effect, free of its usual place and person
} CommandKind;

// It borrows its texts only for the length of the call.
typedef struct {
    CommandKind kind;
    const char *id, *slot;
    int64_t count;
    Vec2 point;
    Target target;
    Effect effect;
} Command;

Refusal command_check(const World *world, Command command);
// Does it whole and lets the plot settle, or refuses and changes nothing.
Refusal command_run(World *world, Command command);
// Runs a story's action as an author writes it. False, with an error, if it is wrong or refused.
bool command_run_text(World *world, const char *action, Where where, Diagnostics *diagnostics);
