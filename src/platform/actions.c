#include "platform/actions.h"

#include "base/text.h"

#define KEY(name) SDL_SCANCODE_##name

static const Binding bindings[ACTION_COUNT] = {
    [ACTION_UP] = {"up", {KEY(UP), KEY(W)}, .repeats = true},
    [ACTION_DOWN] = {"down", {KEY(DOWN), KEY(S)}, .repeats = true},
    [ACTION_LEFT] = {"left", {KEY(LEFT)}},
    [ACTION_RIGHT] = {"right", {KEY(RIGHT)}},
    [ACTION_NEXT] = {"next", {KEY(TAB)}, SHIFT_UP},
    [ACTION_PREVIOUS] = {"previous", {KEY(TAB)}, SHIFT_DOWN},
    [ACTION_PAGE_UP] = {"page_up", {KEY(PAGEUP)}, .repeats = true},
    [ACTION_PAGE_DOWN] = {"page_down", {KEY(PAGEDOWN)}, .repeats = true},
    [ACTION_CONFIRM] = {"confirm", {KEY(RETURN), KEY(KP_ENTER)}, SHIFT_UP},
    [ACTION_CONFIRM_ALL] = {"confirm_all", {KEY(RETURN), KEY(KP_ENTER)}, SHIFT_DOWN},
    [ACTION_CANCEL] = {"cancel", {KEY(ESCAPE)}},
    [ACTION_ERASE] = {"erase", {KEY(BACKSPACE)}, .repeats = true},
    [ACTION_YES] = {"yes", {KEY(Y)}},
    [ACTION_NO] = {"no", {KEY(N)}},
    [ACTION_NEW_SAVE] = {"new_save", {KEY(N)}},
    [ACTION_DELETE] = {"delete", {KEY(D), KEY(DELETE)}},
    [ACTION_SELL] = {"sell", {KEY(X)}},
    [ACTION_SKIP] = {"skip", {KEY(K)}},
    [ACTION_TRADE_IN] = {"trade_in", {KEY(I)}},
    [ACTION_ESCORT] = {"escort", {KEY(E)}},
    [ACTION_RENAME] = {"rename", {KEY(R)}},
    [ACTION_CHOICE_FIRST] = {"choice_1", {KEY(1)}},
    {"choice_2", {KEY(2)}},
    {"choice_3", {KEY(3)}},
    {"choice_4", {KEY(4)}},
    {"choice_5", {KEY(5)}},
    {"choice_6", {KEY(6)}},
    {"choice_7", {KEY(7)}},
    {"choice_8", {KEY(8)}},
    {"choice_9", {KEY(9)}},
    [ACTION_THRUST] = {"thrust", {KEY(W), KEY(UP)}},
    [ACTION_REVERSE] = {"reverse", {KEY(S), KEY(DOWN)}},
    [ACTION_TURN_LEFT] = {"turn_left", {KEY(A), KEY(LEFT)}},
    [ACTION_TURN_RIGHT] = {"turn_right", {KEY(D), KEY(RIGHT)}},
    [ACTION_TARGET_MODE] = {"target_mode", {KEY(T)}},
    [ACTION_AUTOPILOT] = {"autopilot", {KEY(F)}},
    [ACTION_LAND] = {"land", {KEY(G)}},
    [ACTION_HAIL] = {"hail", {KEY(R)}},
    [ACTION_JUMP] = {"jump", {KEY(V)}},
    [ACTION_VIEW_LEFT] = {"view_left", {KEY(Z)}},
    [ACTION_VIEW_RIGHT] = {"view_right", {KEY(X)}},
    [ACTION_FIRE] = {"fire", {KEY(SPACE)}},
    [ACTION_AFTERBURNER] = {"afterburner", {KEY(LSHIFT), KEY(B)}},
    [ACTION_TARGET_NEAREST] = {"target_nearest", {KEY(TAB), KEY(N)}},
    [ACTION_JETTISON] = {"jettison", {KEY(J)}},
    [ACTION_TOW] = {"tow", {KEY(Y)}},
    [ACTION_ORDER_ATTACK] = {"order_attack", {KEY(5)}},
    [ACTION_ORDER_GATHER] = {"order_gather", {KEY(6)}},
    [ACTION_ORDER_HOLD] = {"order_hold", {KEY(7)}},
    [ACTION_WALK_UP] = {"walk_up", {KEY(W), KEY(UP)}},
    [ACTION_WALK_DOWN] = {"walk_down", {KEY(S), KEY(DOWN)}},
    [ACTION_WALK_LEFT] = {"walk_left", {KEY(A), KEY(LEFT)}},
    [ACTION_WALK_RIGHT] = {"walk_right", {KEY(D), KEY(RIGHT)}},
    [ACTION_TALK] = {"talk", {KEY(T)}},
    [ACTION_EXIT] = {"exit", {KEY(G)}},
    [ACTION_TARGET_NEXT] = {"target_next", {KEY(E)}},
    [ACTION_TARGET_PREVIOUS] = {"target_previous", {KEY(Q)}},
    [ACTION_ZOOM_IN] = {"zoom_in", {KEY(EQUALS), KEY(KP_PLUS)}},
    [ACTION_ZOOM_OUT] = {"zoom_out", {KEY(MINUS), KEY(KP_MINUS)}},
    [ACTION_STAR_MAP] = {"star_map", {KEY(1)}},
    [ACTION_POSSESSIONS] = {"possessions", {KEY(2)}},
    [ACTION_MISSIONS] = {"missions", {KEY(3)}},
    [ACTION_FLEET] = {"fleet", {KEY(4)}},
    [ACTION_PAUSE] = {"pause", {KEY(ESCAPE)}},
    [ACTION_CONTROLS] = {"controls", {KEY(C)}},
    [ACTION_DISMISS_ALERT] = {"dismiss_alert", {KEY(M)}},
    [ACTION_FRAME_TIMES] = {"frame_times", {KEY(GRAVE)}},
};

const Binding *action_binding(Action action) {
    return &bindings[action];
}

const char *action_key_name(Action action) {
    const Binding *binding = &bindings[action];
    const SDL_Scancode key = binding->keys[0];
    if (key == KEY(ESCAPE)) return "Esc";
    if (key == KEY(LSHIFT)) return "Shift";
    if (key == KEY(RETURN)) return binding->shift == SHIFT_DOWN ? "Shift+Enter" : "Enter";
    // SDL keeps one buffer for all letter names, so this lasts only until the next call.
    return SDL_GetKeyName(SDL_GetKeyFromScancode(key));
}

const char *action_key_name_for(const char *name) {
    for (Action action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
        if (text_equal(bindings[action].name, name)) return action_key_name(action);
    return NULL;
}
