// What the player can ask for, and its usual keys and buttons. Screens see actions, never keys.
// Keys are bound by position, so movement stays under the same fingers on any layout.
#pragma once

#include "platform/pad.h"

typedef enum {
    ACTION_NONE,
    // In menus
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_NEXT,
    ACTION_PREVIOUS,
    ACTION_PAGE_UP,
    ACTION_PAGE_DOWN,
    ACTION_CONFIRM,
    ACTION_CANCEL,
    // In some menus
    ACTION_CONFIRM_ALL,
    ACTION_CONFIRM_TEN,
    ACTION_UNDO,
    ACTION_SORT,
    ACTION_FLY_ROUTE,
    ACTION_NEXT_PORT,
    ACTION_OTHER_WAY,
    ACTION_RUNS,
    ACTION_LENS,
    ACTION_ERASE,
    ACTION_KEYBOARD,
    ACTION_YES,
    ACTION_NO,
    ACTION_NEW_SAVE,
    ACTION_DELETE,
    ACTION_EXPORT,
    ACTION_IMPORT,
    ACTION_ADDONS,
    ACTION_COPY,
    ACTION_REDO,
    ACTION_SELL,
    ACTION_SKIP,
    ACTION_TRADE_IN,
    ACTION_ESCORT,
    ACTION_RENAME,
    ACTION_RESET,
    ACTION_CHOICE_FIRST,
    ACTION_CHOICE_LAST = ACTION_CHOICE_FIRST + 8,
    // In flight
    ACTION_THRUST,
    ACTION_REVERSE,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_FIRE,
    ACTION_FIRE_HEAVY,
    ACTION_SYSTEM,
    ACTION_AFTERBURNER,
    ACTION_TARGET_MODE,
    ACTION_TARGET_NEAREST,
    ACTION_AUTOPILOT,
    ACTION_LAND,
    ACTION_HAIL,
    ACTION_JUMP,
    ACTION_VIEW_LEFT,
    ACTION_VIEW_RIGHT,
    ACTION_JETTISON,
    ACTION_TOW,
    ACTION_FAST_FORWARD,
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
    ACTION_APPROACH,
    ACTION_DIRECTORY,
    // Both
    ACTION_TARGET_NEXT,
    ACTION_TARGET_PREVIOUS,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_STAR_MAP,
    ACTION_POSSESSIONS,
    ACTION_MISSIONS,
    ACTION_FLEET,
    ACTION_LOGBOOK,
    ACTION_COMPANY,
    ACTION_PAUSE,
    ACTION_CONTROLS,
    ACTION_DISMISS_ALERT,
    ACTION_HISTORY,
    ACTION_HELP,
    ACTION_WORKSHOP,
    // Anywhere
    ACTION_MORE,
    ACTION_QUICK_SAVE,
    ACTION_QUICK_LOAD,
    ACTION_FULLSCREEN,
    ACTION_SCREENSHOT,
    ACTION_FRAME_TIMES,
    ACTION_COUNT
} Action;

// Where an action applies. Two may share a key if they never apply together.
typedef enum {
    IN_FLIGHT,
    ON_FOOT,
    IN_PLAY,
    ANYWHERE,
    IN_MENUS,
    IN_ONE_MENU,
    SCOPE_COUNT
} ActionScope;

typedef enum { SHIFT_EITHER, SHIFT_UP, SHIFT_DOWN } ShiftRule;

// The second of each is a spare, which the player does not choose.
typedef struct {
    SDL_Scancode keys[2];
    PadButton buttons[2];
} Binding;

typedef struct {
    const char *name;  // in settings.json, and for {key:NAME} in a story's text
    const char *label; // in English; action_label gives the one to show
    ActionScope scope;
    Binding usual; // with no button, a pad reaches it through the list of more actions
    ShiftRule shift;
    bool repeats; // while its key is held
    bool is_held; // it lasts for as long as its key is
    // Only some ships have it, so it borrows this action's usual button. It also gives up its usual
    // key and button to any action that the player has put there.
    Action borrows_from;
} ActionSpec;

const ActionSpec *action_spec(Action action);
const char *action_label(Action action);
// ACTION_NONE when there is no such action.
Action action_named(const char *name);
const char *scope_title(ActionScope scope);
