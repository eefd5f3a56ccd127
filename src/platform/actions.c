#include "platform/actions.h"

#include "base/language.h"
#include "base/text.h"

#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) PAD_BUTTON(SDL_CONTROLLER_BUTTON_##name)
#define PULL(side) PAD_LEAN(SDL_CONTROLLER_AXIS_TRIGGER##side, true)
#define LEAN(axis, sign) PAD_LEAN(SDL_CONTROLLER_AXIS_##axis, (sign 1) > 0)
#define CHOICE(n, label)                                                                           \
    {                                                                                              \
        "choice_" #n, label, IN_ONE_MENU, {                                                        \
            { KEY(n) }                                                                             \
        }                                                                                          \
    }

// clang-format off
static const ActionSpec specs[ACTION_COUNT] = {
    [ACTION_UP]          = {"up", TR_LATER("Up"), IN_MENUS, {{KEY(UP), KEY(W)}, {PAD(DPAD_UP), LEAN(LEFTY, -)}}, .repeats = true},
    [ACTION_DOWN]        = {"down", TR_LATER("Down"), IN_MENUS, {{KEY(DOWN), KEY(S)}, {PAD(DPAD_DOWN), LEAN(LEFTY, +)}}, .repeats = true},
    [ACTION_LEFT]        = {"left", TR_LATER("Left"), IN_MENUS, {{KEY(LEFT)}, {PAD(DPAD_LEFT), LEAN(LEFTX, -)}}, .repeats = true},
    [ACTION_RIGHT]       = {"right", TR_LATER("Right"), IN_MENUS, {{KEY(RIGHT)}, {PAD(DPAD_RIGHT), LEAN(LEFTX, +)}}, .repeats = true},
    [ACTION_NEXT]        = {"next", TR_LATER("Next"), IN_MENUS, {{KEY(TAB)}, {PAD(RIGHTSHOULDER)}}, SHIFT_UP},
    [ACTION_PREVIOUS]    = {"previous", TR_LATER("Previous"), IN_MENUS, {{KEY(TAB)}, {PAD(LEFTSHOULDER)}}, SHIFT_DOWN},
    [ACTION_PAGE_UP]     = {"page_up", TR_LATER("Scroll up"), IN_MENUS, {{KEY(PAGEUP)}, {PULL(LEFT)}}, .repeats = true},
    [ACTION_PAGE_DOWN]   = {"page_down", TR_LATER("Scroll down"), IN_MENUS, {{KEY(PAGEDOWN)}, {PULL(RIGHT)}}, .repeats = true},
    [ACTION_CONFIRM]     = {"confirm", TR_LATER("Confirm"), IN_MENUS, {{KEY(RETURN), KEY(KP_ENTER)}, {PAD(A)}}, SHIFT_UP},
    [ACTION_CANCEL]      = {"cancel", TR_LATER("Go back"), IN_MENUS, {{KEY(ESCAPE)}, {PAD(B)}}},

    [ACTION_CONFIRM_ALL] = {"confirm_all", TR_LATER("Confirm all"), IN_ONE_MENU, {{KEY(RETURN), KEY(KP_ENTER)}, {PAD(X)}}, SHIFT_DOWN},
    [ACTION_CONFIRM_TEN] = {"confirm_ten", TR_LATER("Confirm ten"), IN_ONE_MENU, {{KEY(T)}, {PAD(LEFTSTICK)}}},
    [ACTION_UNDO]        = {"undo", TR_LATER("Undo"), IN_ONE_MENU, {{KEY(U), KEY(BACKSPACE)}, {PAD(Y)}}},
    [ACTION_SORT]        = {"sort", TR_LATER("Sort"), IN_ONE_MENU, {{KEY(O)}, {PAD(X)}}},
    [ACTION_FLY_ROUTE]   = {"fly_route", TR_LATER("Fly the route"), IN_ONE_MENU, {{KEY(F)}, {PAD(X)}}},
    [ACTION_NEXT_PORT]   = {"next_port", TR_LATER("Next port"), IN_ONE_MENU, {{KEY(P)}, {LEAN(RIGHTX, +)}}},
    [ACTION_OTHER_WAY]   = {"other_way", TR_LATER("Safer or shorter way"), IN_ONE_MENU, {{KEY(G)}, {LEAN(RIGHTX, -)}}},
    [ACTION_RUNS]        = {"runs", TR_LATER("Best runs"), IN_ONE_MENU, {{KEY(R)}, {PAD(LEFTSTICK)}}},
    [ACTION_LENS]        = {"lens", TR_LATER("Colour the map"), IN_ONE_MENU, {{KEY(C)}, {PAD(RIGHTSTICK)}}},
    [ACTION_ERASE]       = {"erase", TR_LATER("Erase a letter"), IN_ONE_MENU, {{KEY(BACKSPACE)}, {PAD(X)}}, .repeats = true},
    [ACTION_KEYBOARD]    = {"keyboard", TR_LATER("On-screen keyboard"), IN_ONE_MENU, {{KEY(F2)}, {PAD(Y)}}},
    [ACTION_YES]         = {"yes", TR_LATER("Yes"), IN_ONE_MENU, {{KEY(Y)}, {PAD(X)}}},
    [ACTION_NO]          = {"no", TR_LATER("No"), IN_ONE_MENU, {{KEY(N)}, {PAD(Y)}}},
    [ACTION_NEW_SAVE]    = {"new_save", TR_LATER("New save"), IN_ONE_MENU, {{KEY(N)}, {PAD(X)}}},
    [ACTION_DELETE]      = {"delete", TR_LATER("Delete"), IN_ONE_MENU, {{KEY(D), KEY(DELETE)}, {PAD(Y)}}},
    [ACTION_EXPORT]      = {"export", TR_LATER("Export a save"), IN_ONE_MENU, {{KEY(E)}}},
    [ACTION_IMPORT]      = {"import", TR_LATER("Import a save"), IN_ONE_MENU, {{KEY(I)}}},
    [ACTION_ADDONS]      = {"addons", TR_LATER("Add-ons"), IN_ONE_MENU, {{KEY(A)}}},
    [ACTION_COPY]        = {"copy", TR_LATER("Copy, in the editor"), IN_ONE_MENU, {{KEY(C)}}},
    [ACTION_REDO]        = {"redo", TR_LATER("Redo, in the editor"), IN_ONE_MENU, {{KEY(Y)}}},
    [ACTION_SELL]        = {"sell", TR_LATER("Sell"), IN_ONE_MENU, {{KEY(X)}, {PAD(Y)}}},
    [ACTION_SKIP]        = {"skip", TR_LATER("Skip a mission"), IN_ONE_MENU, {{KEY(K)}, {PAD(Y)}}},
    [ACTION_TRADE_IN]    = {"trade_in", TR_LATER("Trade in"), IN_ONE_MENU, {{KEY(I)}, {PAD(Y)}}},
    [ACTION_ESCORT]      = {"escort", TR_LATER("Escort or store"), IN_ONE_MENU, {{KEY(E)}, {PAD(X)}}},
    [ACTION_RENAME]      = {"rename", TR_LATER("Rename"), IN_ONE_MENU, {{KEY(R)}, {PAD(Y)}}},
    [ACTION_RESET]       = {"reset", TR_LATER("Reset the controls"), IN_ONE_MENU, {{KEY(R)}, {PAD(Y)}}},
    [ACTION_CHOICE_FIRST] = CHOICE(1, TR_LATER("Reply 1")), CHOICE(2, TR_LATER("Reply 2")),
    CHOICE(3, TR_LATER("Reply 3")), CHOICE(4, TR_LATER("Reply 4")),
    CHOICE(5, TR_LATER("Reply 5")), CHOICE(6, TR_LATER("Reply 6")),
    CHOICE(7, TR_LATER("Reply 7")), CHOICE(8, TR_LATER("Reply 8")),
    CHOICE(9, TR_LATER("Reply 9")),

    [ACTION_THRUST]         = {"thrust", TR_LATER("Thrust"), IN_FLIGHT, {{KEY(W), KEY(UP)}, {PULL(RIGHT)}}, .is_held = true},
    [ACTION_REVERSE]        = {"reverse", TR_LATER("Turn to brake"), IN_FLIGHT, {{KEY(S), KEY(DOWN)}, {PULL(LEFT)}}, .is_held = true},
    [ACTION_TURN_LEFT]      = {"turn_left", TR_LATER("Turn left"), IN_FLIGHT, {{KEY(A), KEY(LEFT)}, {LEAN(LEFTX, -)}}, .is_held = true},
    [ACTION_TURN_RIGHT]     = {"turn_right", TR_LATER("Turn right"), IN_FLIGHT, {{KEY(D), KEY(RIGHT)}, {LEAN(LEFTX, +)}}, .is_held = true},
    [ACTION_FIRE]           = {"fire", TR_LATER("Fire"), IN_FLIGHT, {{KEY(SPACE)}, {PAD(X)}}, .is_held = true},
    [ACTION_FIRE_HEAVY]     = {"fire_heavy", TR_LATER("Fire heavy weapons"), IN_FLIGHT, {{KEY(K)}, {PAD(RIGHTSTICK)}}, .borrows_from = ACTION_DISMISS_ALERT},
    [ACTION_SYSTEM]         = {"system", TR_LATER("Active system"), IN_FLIGHT, {{KEY(L)}, {PAD(LEFTSHOULDER)}}, .borrows_from = ACTION_TARGET_PREVIOUS},
    [ACTION_AFTERBURNER]    = {"afterburner", TR_LATER("Afterburner"), IN_FLIGHT, {{KEY(LSHIFT), KEY(B)}, {PAD(LEFTSTICK)}}, .is_held = true},
    [ACTION_TARGET_MODE]    = {"target_mode", TR_LATER("Target mode"), IN_FLIGHT, {{KEY(T)}, {PAD(DPAD_LEFT)}}},
    [ACTION_TARGET_NEAREST] = {"target_nearest", TR_LATER("Nearest threat"), IN_FLIGHT, {{KEY(TAB), KEY(N)}, {PAD(DPAD_RIGHT)}}},
    [ACTION_AUTOPILOT]      = {"autopilot", TR_LATER("Autopilot"), IN_FLIGHT, {{KEY(F)}, {PAD(DPAD_DOWN)}}},
    [ACTION_LAND]           = {"land", TR_LATER("Land or board"), IN_FLIGHT, {{KEY(G)}, {PAD(A)}}},
    [ACTION_HAIL]           = {"hail", TR_LATER("Hail"), IN_FLIGHT, {{KEY(R)}, {PAD(B)}}},
    [ACTION_JUMP]           = {"jump", TR_LATER("Jump"), IN_FLIGHT, {{KEY(V)}, {PAD(Y)}}},
    [ACTION_VIEW_LEFT]      = {"view_left", TR_LATER("Turn the view left"), IN_FLIGHT, {{KEY(Z)}, {LEAN(RIGHTX, -)}}, .is_held = true},
    [ACTION_VIEW_RIGHT]     = {"view_right", TR_LATER("Turn the view right"), IN_FLIGHT, {{KEY(X)}, {LEAN(RIGHTX, +)}}, .is_held = true},
    [ACTION_JETTISON]       = {"jettison", TR_LATER("Jettison"), IN_FLIGHT, {{KEY(J)}}},
    [ACTION_TOW]            = {"tow", TR_LATER("Call a tow"), IN_FLIGHT, {{KEY(Y)}}},
    [ACTION_FAST_FORWARD]   = {"fast_forward", TR_LATER("Fast-forward"), IN_FLIGHT, {{KEY(PERIOD)}}},
    [ACTION_ORDER_ATTACK]   = {"order_attack", TR_LATER("Escorts: attack"), IN_FLIGHT, {{KEY(5)}}},
    [ACTION_ORDER_GATHER]   = {"order_gather", TR_LATER("Escorts: gather"), IN_FLIGHT, {{KEY(6)}}},
    [ACTION_ORDER_HOLD]     = {"order_hold", TR_LATER("Escorts: hold"), IN_FLIGHT, {{KEY(7)}}},

    [ACTION_WALK_UP]    = {"walk_up", TR_LATER("Walk up"), ON_FOOT, {{KEY(W), KEY(UP)}, {LEAN(LEFTY, -)}}, .is_held = true},
    [ACTION_WALK_DOWN]  = {"walk_down", TR_LATER("Walk down"), ON_FOOT, {{KEY(S), KEY(DOWN)}, {LEAN(LEFTY, +)}}, .is_held = true},
    [ACTION_WALK_LEFT]  = {"walk_left", TR_LATER("Walk left"), ON_FOOT, {{KEY(A), KEY(LEFT)}, {LEAN(LEFTX, -)}}, .is_held = true},
    [ACTION_WALK_RIGHT] = {"walk_right", TR_LATER("Walk right"), ON_FOOT, {{KEY(D), KEY(RIGHT)}, {LEAN(LEFTX, +)}}, .is_held = true},
    [ACTION_TALK]       = {"talk", TR_LATER("Talk"), ON_FOOT, {{KEY(T)}, {PAD(A)}}},
    [ACTION_EXIT]       = {"exit", TR_LATER("Exit"), ON_FOOT, {{KEY(G)}, {PAD(X)}}},
    [ACTION_DIRECTORY]  = {"directory", TR_LATER("Directory"), ON_FOOT, {{KEY(R)}, {PAD(Y)}}},
    [ACTION_APPROACH]   = {"approach", TR_LATER("Walk to the target or an exit"), ON_FOOT, {{KEY(F)}, {PAD(DPAD_DOWN)}}},

    [ACTION_TARGET_NEXT]     = {"target_next", TR_LATER("Next target"), IN_PLAY, {{KEY(E)}, {PAD(RIGHTSHOULDER)}}},
    [ACTION_TARGET_PREVIOUS] = {"target_previous", TR_LATER("Previous target"), IN_PLAY, {{KEY(Q)}, {PAD(LEFTSHOULDER)}}},
    [ACTION_ZOOM_IN]         = {"zoom_in", TR_LATER("Zoom in"), IN_PLAY, {{KEY(EQUALS), KEY(KP_PLUS)}, {LEAN(RIGHTY, -)}}, .repeats = true},
    [ACTION_ZOOM_OUT]        = {"zoom_out", TR_LATER("Zoom out"), IN_PLAY, {{KEY(MINUS), KEY(KP_MINUS)}, {LEAN(RIGHTY, +)}}, .repeats = true},
    [ACTION_STAR_MAP]        = {"star_map", TR_LATER("Star map"), IN_PLAY, {{KEY(1)}, {PAD(DPAD_UP)}}},
    [ACTION_POSSESSIONS]     = {"possessions", TR_LATER("Possessions"), IN_PLAY, {{KEY(2)}}},
    [ACTION_MISSIONS]        = {"missions", TR_LATER("Missions"), IN_PLAY, {{KEY(3)}}},
    [ACTION_FLEET]           = {"fleet", TR_LATER("Fleet"), IN_PLAY, {{KEY(4)}}},
    [ACTION_LOGBOOK]         = {"logbook", TR_LATER("Logbook"), IN_PLAY, {{KEY(8)}}},
    [ACTION_COMPANY]         = {"company", TR_LATER("Company"), IN_PLAY, {{KEY(9)}}},
    [ACTION_PAUSE]           = {"pause", TR_LATER("Pause"), IN_PLAY, {{KEY(ESCAPE)}, {PAD(START)}}},
    [ACTION_CONTROLS]        = {"controls", TR_LATER("Controls pane"), IN_PLAY, {{KEY(C)}}},
    [ACTION_DISMISS_ALERT]   = {"dismiss_alert", TR_LATER("Messages, and their alert"), IN_PLAY, {{KEY(M)}, {PAD(RIGHTSTICK)}}},
    [ACTION_HISTORY]         = {"history", TR_LATER("Conversation history"), IN_PLAY, {{KEY(H)}}},
    [ACTION_WORKSHOP]        = {"workshop", TR_LATER("Author's workshop"), IN_PLAY, {{KEY(F4)}}},
    [ACTION_HELP]            = {"help", TR_LATER("Help"), IN_PLAY, {{KEY(F1)}}},

    [ACTION_MORE]        = {"more", TR_LATER("More actions"), ANYWHERE, {{KEY(F3)}, {PAD(BACK)}}},
    [ACTION_QUICK_SAVE]  = {"quick_save", TR_LATER_IN("the action", "Quick save"), ANYWHERE, {{KEY(F5)}}},
    [ACTION_QUICK_LOAD]  = {"quick_load", TR_LATER("Quick load"), ANYWHERE, {{KEY(F9)}}},
    [ACTION_FULLSCREEN]  = {"fullscreen", TR_LATER("Fullscreen"), ANYWHERE, {{KEY(F11)}}},
    [ACTION_SCREENSHOT]  = {"screenshot", TR_LATER("Screenshot"), ANYWHERE, {{KEY(F12)}}},
    [ACTION_FRAME_TIMES] = {"frame_times", TR_LATER("Frame times"), ANYWHERE, {{KEY(GRAVE)}}},
};
// clang-format on

const ActionSpec *action_spec(Action action) {
    return &specs[action];
}

const char *action_label(Action action) {
    return specs[action].label ? language_text(specs[action].label) : NULL;
}

Action action_named(const char *name) {
    for (Action action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
        if (text_equal(specs[action].name, name)) return action;
    return ACTION_NONE;
}

const char *scope_title(ActionScope scope) {
    static const char *const titles[] = {[IN_FLIGHT] = TR_LATER("In flight"),
                                         [ON_FOOT] = TR_LATER("On foot"),
                                         [IN_PLAY] = TR_LATER("In flight and on foot"),
                                         [ANYWHERE] = TR_LATER("Anywhere"),
                                         [IN_MENUS] = TR_LATER("In menus"),
                                         [IN_ONE_MENU] = TR_LATER("In some menus")};
    return language_text(titles[scope]);
}
