// What the player can ask for, and the keys that are bound to it. Screens see actions, never keys.
// Keys are bound by position, so movement stays under the same fingers on any layout.
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef enum {
    ACTION_NONE,
    // Menus
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_NEXT,
    ACTION_PREVIOUS,
    ACTION_PAGE_UP,
    ACTION_PAGE_DOWN,
    ACTION_CONFIRM,
    ACTION_CONFIRM_ALL,
    ACTION_CANCEL,
    ACTION_ERASE,
    ACTION_YES,
    ACTION_NO,
    ACTION_NEW_SAVE,
    ACTION_DELETE,
    ACTION_SELL,
    ACTION_SKIP,
    ACTION_TRADE_IN,
    ACTION_ESCORT,
    ACTION_RENAME,
    ACTION_CHOICE_FIRST,
    ACTION_CHOICE_LAST = ACTION_CHOICE_FIRST + 8,
    // In flight
    ACTION_THRUST,
    ACTION_REVERSE,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_TARGET_MODE,
    ACTION_AUTOPILOT,
    ACTION_LAND,
    ACTION_HAIL,
    ACTION_JUMP,
    ACTION_VIEW_LEFT,
    ACTION_VIEW_RIGHT,
    ACTION_FIRE,
    ACTION_AFTERBURNER,
    ACTION_TARGET_NEAREST,
    ACTION_JETTISON,
    ACTION_TOW,
    ACTION_ORDER_ATTACK,
    ACTION_ORDER_GATHER,
    ACTION_ORDER_HOLD,
    // On foot
    ACTION_WALK_UP,
    ACTION_WALK_DOWN,
    ACTION_WALK_LEFT,
    ACTION_WALK_RIGHT,
    ACTION_TALK,
    ACTION_EXIT,
    // Both
    ACTION_TARGET_NEXT,
    ACTION_TARGET_PREVIOUS,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_STAR_MAP,
    ACTION_POSSESSIONS,
    ACTION_MISSIONS,
    ACTION_FLEET,
    ACTION_PAUSE,
    ACTION_CONTROLS,
    ACTION_DISMISS_ALERT,
    ACTION_FRAME_TIMES,
    ACTION_COUNT
} Action;

typedef enum { SHIFT_EITHER, SHIFT_UP, SHIFT_DOWN } ShiftRule;

typedef struct {
    const char *name; // for {key:NAME} in a story's text
    SDL_Scancode keys[2];
    ShiftRule shift;
    bool repeats; // while its key is held
} Binding;

const Binding *action_binding(Action action);
// The first key, as it is printed on the player's keyboard.
const char *action_key_name(Action action);
// The same, by the action's name. NULL when there is no such action.
const char *action_key_name_for(const char *name);
