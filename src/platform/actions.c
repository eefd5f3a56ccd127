#include "platform/actions.h"

#include "base/text.h"

#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) PAD_BUTTON(SDL_CONTROLLER_BUTTON_##name)
#define PULL(side) PAD_LEAN(SDL_CONTROLLER_AXIS_TRIGGER##side, true)
#define LEAN(axis, sign) PAD_LEAN(SDL_CONTROLLER_AXIS_##axis, (sign 1) > 0)
#define CHOICE(n)                                                                                  \
    {                                                                                              \
        "choice_" #n, "Reply " #n, IN_ONE_MENU, {                                                  \
            { KEY(n) }                                                                             \
        }                                                                                          \
    }

// clang-format off
static const ActionSpec specs[ACTION_COUNT] = {
    [ACTION_UP]          = {"up", "Up", IN_MENUS, {{KEY(UP), KEY(W)}, {PAD(DPAD_UP), LEAN(LEFTY, -)}}, .repeats = true},
    [ACTION_DOWN]        = {"down", "Down", IN_MENUS, {{KEY(DOWN), KEY(S)}, {PAD(DPAD_DOWN), LEAN(LEFTY, +)}}, .repeats = true},
    [ACTION_LEFT]        = {"left", "Left", IN_MENUS, {{KEY(LEFT)}, {PAD(DPAD_LEFT), LEAN(LEFTX, -)}}, .repeats = true},
    [ACTION_RIGHT]       = {"right", "Right", IN_MENUS, {{KEY(RIGHT)}, {PAD(DPAD_RIGHT), LEAN(LEFTX, +)}}, .repeats = true},
    [ACTION_NEXT]        = {"next", "Next", IN_MENUS, {{KEY(TAB)}, {PAD(RIGHTSHOULDER)}}, SHIFT_UP},
    [ACTION_PREVIOUS]    = {"previous", "Previous", IN_MENUS, {{KEY(TAB)}, {PAD(LEFTSHOULDER)}}, SHIFT_DOWN},
    [ACTION_PAGE_UP]     = {"page_up", "Scroll up", IN_MENUS, {{KEY(PAGEUP)}, {PULL(LEFT)}}, .repeats = true},
    [ACTION_PAGE_DOWN]   = {"page_down", "Scroll down", IN_MENUS, {{KEY(PAGEDOWN)}, {PULL(RIGHT)}}, .repeats = true},
    [ACTION_CONFIRM]     = {"confirm", "Confirm", IN_MENUS, {{KEY(RETURN), KEY(KP_ENTER)}, {PAD(A)}}, SHIFT_UP},
    [ACTION_CANCEL]      = {"cancel", "Go back", IN_MENUS, {{KEY(ESCAPE)}, {PAD(B)}}},

    [ACTION_CONFIRM_ALL] = {"confirm_all", "Confirm all", IN_ONE_MENU, {{KEY(RETURN), KEY(KP_ENTER)}, {PAD(X)}}, SHIFT_DOWN},
    [ACTION_CONFIRM_TEN] = {"confirm_ten", "Confirm ten", IN_ONE_MENU, {{KEY(T)}, {PAD(LEFTSTICK)}}},
    [ACTION_UNDO]        = {"undo", "Undo a trade", IN_ONE_MENU, {{KEY(U), KEY(BACKSPACE)}, {PAD(Y)}}},
    [ACTION_SORT]        = {"sort", "Sort", IN_ONE_MENU, {{KEY(O)}, {PAD(X)}}},
    [ACTION_FLY_ROUTE]   = {"fly_route", "Fly the route", IN_ONE_MENU, {{KEY(F)}, {PAD(X)}}},
    [ACTION_NEXT_PORT]   = {"next_port", "Next port", IN_ONE_MENU, {{KEY(P)}, {LEAN(RIGHTX, +)}}},
    [ACTION_RUNS]        = {"runs", "Best runs", IN_ONE_MENU, {{KEY(R)}, {PAD(LEFTSTICK)}}},
    [ACTION_LENS]        = {"lens", "Colour the map", IN_ONE_MENU, {{KEY(C)}, {PAD(RIGHTSTICK)}}},
    [ACTION_ERASE]       = {"erase", "Erase a letter", IN_ONE_MENU, {{KEY(BACKSPACE)}, {PAD(X)}}, .repeats = true},
    [ACTION_KEYBOARD]    = {"keyboard", "On-screen keyboard", IN_ONE_MENU, {{KEY(F2)}, {PAD(Y)}}},
    [ACTION_YES]         = {"yes", "Yes", IN_ONE_MENU, {{KEY(Y)}, {PAD(X)}}},
    [ACTION_NO]          = {"no", "No", IN_ONE_MENU, {{KEY(N)}, {PAD(Y)}}},
    [ACTION_NEW_SAVE]    = {"new_save", "New save", IN_ONE_MENU, {{KEY(N)}, {PAD(X)}}},
    [ACTION_DELETE]      = {"delete", "Delete", IN_ONE_MENU, {{KEY(D), KEY(DELETE)}, {PAD(Y)}}},
    [ACTION_SELL]        = {"sell", "Sell", IN_ONE_MENU, {{KEY(X)}, {PAD(Y)}}},
    [ACTION_SKIP]        = {"skip", "Skip a mission", IN_ONE_MENU, {{KEY(K)}, {PAD(Y)}}},
    [ACTION_TRADE_IN]    = {"trade_in", "Trade in", IN_ONE_MENU, {{KEY(I)}, {PAD(Y)}}},
    [ACTION_ESCORT]      = {"escort", "Escort or store", IN_ONE_MENU, {{KEY(E)}, {PAD(X)}}},
    [ACTION_RENAME]      = {"rename", "Rename", IN_ONE_MENU, {{KEY(R)}, {PAD(Y)}}},
    [ACTION_RESET]       = {"reset", "Reset the controls", IN_ONE_MENU, {{KEY(R)}, {PAD(Y)}}},
    [ACTION_CHOICE_FIRST] = CHOICE(1), CHOICE(2), CHOICE(3), CHOICE(4), CHOICE(5), CHOICE(6), CHOICE(7), CHOICE(8), CHOICE(9),

    [ACTION_THRUST]         = {"thrust", "Thrust", IN_FLIGHT, {{KEY(W), KEY(UP)}, {PULL(RIGHT)}}, .is_held = true},
    [ACTION_REVERSE]        = {"reverse", "Turn to brake", IN_FLIGHT, {{KEY(S), KEY(DOWN)}, {PULL(LEFT)}}, .is_held = true},
    [ACTION_TURN_LEFT]      = {"turn_left", "Turn left", IN_FLIGHT, {{KEY(A), KEY(LEFT)}, {LEAN(LEFTX, -)}}, .is_held = true},
    [ACTION_TURN_RIGHT]     = {"turn_right", "Turn right", IN_FLIGHT, {{KEY(D), KEY(RIGHT)}, {LEAN(LEFTX, +)}}, .is_held = true},
    [ACTION_FIRE]           = {"fire", "Fire", IN_FLIGHT, {{KEY(SPACE)}, {PAD(X)}}, .is_held = true},
    [ACTION_AFTERBURNER]    = {"afterburner", "Afterburner", IN_FLIGHT, {{KEY(LSHIFT), KEY(B)}, {PAD(LEFTSTICK)}}, .is_held = true},
    [ACTION_TARGET_MODE]    = {"target_mode", "Target mode", IN_FLIGHT, {{KEY(T)}, {PAD(DPAD_LEFT)}}},
    [ACTION_TARGET_NEAREST] = {"target_nearest", "Nearest threat", IN_FLIGHT, {{KEY(TAB), KEY(N)}, {PAD(DPAD_RIGHT)}}},
    [ACTION_AUTOPILOT]      = {"autopilot", "Autopilot", IN_FLIGHT, {{KEY(F)}, {PAD(DPAD_DOWN)}}},
    [ACTION_LAND]           = {"land", "Land or board", IN_FLIGHT, {{KEY(G)}, {PAD(A)}}},
    [ACTION_HAIL]           = {"hail", "Hail", IN_FLIGHT, {{KEY(R)}, {PAD(B)}}},
    [ACTION_JUMP]           = {"jump", "Jump", IN_FLIGHT, {{KEY(V)}, {PAD(Y)}}},
    [ACTION_VIEW_LEFT]      = {"view_left", "Turn the view left", IN_FLIGHT, {{KEY(Z)}, {LEAN(RIGHTX, -)}}, .is_held = true},
    [ACTION_VIEW_RIGHT]     = {"view_right", "Turn the view right", IN_FLIGHT, {{KEY(X)}, {LEAN(RIGHTX, +)}}, .is_held = true},
    [ACTION_JETTISON]       = {"jettison", "Jettison", IN_FLIGHT, {{KEY(J)}}},
    [ACTION_TOW]            = {"tow", "Call a tow", IN_FLIGHT, {{KEY(Y)}}},
    [ACTION_FAST_FORWARD]   = {"fast_forward", "Fast-forward", IN_FLIGHT, {{KEY(PERIOD)}}},
    [ACTION_ORDER_ATTACK]   = {"order_attack", "Escorts: attack", IN_FLIGHT, {{KEY(5)}}},
    [ACTION_ORDER_GATHER]   = {"order_gather", "Escorts: gather", IN_FLIGHT, {{KEY(6)}}},
    [ACTION_ORDER_HOLD]     = {"order_hold", "Escorts: hold", IN_FLIGHT, {{KEY(7)}}},

    [ACTION_WALK_UP]    = {"walk_up", "Walk up", ON_FOOT, {{KEY(W), KEY(UP)}, {LEAN(LEFTY, -)}}, .is_held = true},
    [ACTION_WALK_DOWN]  = {"walk_down", "Walk down", ON_FOOT, {{KEY(S), KEY(DOWN)}, {LEAN(LEFTY, +)}}, .is_held = true},
    [ACTION_WALK_LEFT]  = {"walk_left", "Walk left", ON_FOOT, {{KEY(A), KEY(LEFT)}, {LEAN(LEFTX, -)}}, .is_held = true},
    [ACTION_WALK_RIGHT] = {"walk_right", "Walk right", ON_FOOT, {{KEY(D), KEY(RIGHT)}, {LEAN(LEFTX, +)}}, .is_held = true},
    [ACTION_TALK]       = {"talk", "Talk", ON_FOOT, {{KEY(T)}, {PAD(A)}}},
    [ACTION_EXIT]       = {"exit", "Exit", ON_FOOT, {{KEY(G)}, {PAD(X)}}},
    [ACTION_DIRECTORY]  = {"directory", "Directory", ON_FOOT, {{KEY(R)}, {PAD(Y)}}},
    [ACTION_APPROACH]   = {"approach", "Walk to the target or an exit", ON_FOOT, {{KEY(F)}, {PAD(DPAD_DOWN)}}},

    [ACTION_TARGET_NEXT]     = {"target_next", "Next target", IN_PLAY, {{KEY(E)}, {PAD(RIGHTSHOULDER)}}},
    [ACTION_TARGET_PREVIOUS] = {"target_previous", "Previous target", IN_PLAY, {{KEY(Q)}, {PAD(LEFTSHOULDER)}}},
    [ACTION_ZOOM_IN]         = {"zoom_in", "Zoom in", IN_PLAY, {{KEY(EQUALS), KEY(KP_PLUS)}, {LEAN(RIGHTY, -)}}, .repeats = true},
    [ACTION_ZOOM_OUT]        = {"zoom_out", "Zoom out", IN_PLAY, {{KEY(MINUS), KEY(KP_MINUS)}, {LEAN(RIGHTY, +)}}, .repeats = true},
    [ACTION_STAR_MAP]        = {"star_map", "Star map", IN_PLAY, {{KEY(1)}, {PAD(DPAD_UP)}}},
    [ACTION_POSSESSIONS]     = {"possessions", "Possessions", IN_PLAY, {{KEY(2)}}},
    [ACTION_MISSIONS]        = {"missions", "Missions", IN_PLAY, {{KEY(3)}}},
    [ACTION_FLEET]           = {"fleet", "Fleet", IN_PLAY, {{KEY(4)}}},
    [ACTION_PAUSE]           = {"pause", "Pause", IN_PLAY, {{KEY(ESCAPE)}, {PAD(START)}}},
    [ACTION_CONTROLS]        = {"controls", "Controls pane", IN_PLAY, {{KEY(C)}}},
    [ACTION_DISMISS_ALERT]   = {"dismiss_alert", "Messages, and their alert", IN_PLAY, {{KEY(M)}, {PAD(RIGHTSTICK)}}},
    [ACTION_HISTORY]         = {"history", "Conversation history", IN_PLAY, {{KEY(H)}}},
    [ACTION_WORKSHOP]        = {"workshop", "Author's workshop", IN_PLAY, {{KEY(F4)}}},
    [ACTION_HELP]            = {"help", "Help", IN_PLAY, {{KEY(F1)}}},

    [ACTION_MORE]        = {"more", "More actions", ANYWHERE, {{KEY(F3)}, {PAD(BACK)}}},
    [ACTION_QUICK_SAVE]  = {"quick_save", "Quick save", ANYWHERE, {{KEY(F5)}}},
    [ACTION_QUICK_LOAD]  = {"quick_load", "Quick load", ANYWHERE, {{KEY(F9)}}},
    [ACTION_FULLSCREEN]  = {"fullscreen", "Fullscreen", ANYWHERE, {{KEY(F11)}}},
    [ACTION_SCREENSHOT]  = {"screenshot", "Screenshot", ANYWHERE, {{KEY(F12)}}},
    [ACTION_FRAME_TIMES] = {"frame_times", "Frame times", ANYWHERE, {{KEY(GRAVE)}}},
};
// clang-format on

const ActionSpec *action_spec(Action action) {
    return &specs[action];
}

Action action_named(const char *name) {
    for (Action action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
        if (text_equal(specs[action].name, name)) return action;
    return ACTION_NONE;
}

const char *scope_title(ActionScope scope) {
    static const char *const titles[] = {
        [IN_FLIGHT] = "In flight", [ON_FOOT] = "On foot",   [IN_PLAY] = "In flight and on foot",
        [ANYWHERE] = "Anywhere",   [IN_MENUS] = "In menus", [IN_ONE_MENU] = "In some menus"};
    return titles[scope];
}
