#include "platform/bindings.h"

#include "base/language.h"
#include "base/list.h"
#include "platform/keyboard.h"

// What it takes to open the pause menu, and to get from there to the settings.
static const Action vital_actions[] = {ACTION_PAUSE, ACTION_UP, ACTION_DOWN, ACTION_CONFIRM,
                                       ACTION_CANCEL};

static struct {
    const Bindings *bindings;
    bool typing;
    enum { IN_HAND_KEYS, IN_HAND_PAD, IN_HAND_SCREEN } in_hand;
    SDL_GameControllerType make;
} in_force;

Bindings bindings_usual(void) {
    Bindings bindings;
    for (Action action = ACTION_NONE; action < ACTION_COUNT; action++)
        bindings.of[action] = action_spec(action)->usual;
    return bindings;
}

static bool apply_together(Action first, Action second) {
    const ActionScope a = action_spec(first)->scope, b = action_spec(second)->scope;
    const ActionScope wider = a > b ? a : b;
    const ActionScope narrower = a > b ? b : a;
    if (first == second) return false;
    if (a == ANYWHERE || b == ANYWHERE) return true;
    if (wider >= IN_MENUS) return narrower == IN_MENUS;
    return a == b || wider == IN_PLAY;
}

static bool keys_could_clash(Action first, Action second) {
    const ShiftRule a = action_spec(first)->shift, b = action_spec(second)->shift;
    return apply_together(first, second) && (!a || !b || a == b);
}

void bindings_set_key(Bindings *bindings, Action action, SDL_Scancode key) {
    for (Action other = ACTION_NONE + 1; other < ACTION_COUNT; other++)
        if (bindings->of[other].keys[1] == key && keys_could_clash(action, other))
            bindings->of[other].keys[1] = SDL_SCANCODE_UNKNOWN;
    bindings->of[action].keys[0] = key;
    if (!key) bindings->of[action].keys[1] = key;
}

void bindings_set_button(Bindings *bindings, Action action, PadButton button) {
    for (Action other = ACTION_NONE + 1; other < ACTION_COUNT; other++)
        if (bindings->of[other].buttons[1] == button && apply_together(action, other))
            bindings->of[other].buttons[1] = PAD_NONE;
    bindings->of[action].buttons[0] = button;
    if (!button) bindings->of[action].buttons[1] = button;
}

Action bindings_key_clash(const Bindings *bindings, Action action) {
    const SDL_Scancode key = bindings->of[action].keys[0];
    for (Action other = ACTION_NONE + 1; key && other < ACTION_COUNT; other++)
        if (bindings->of[other].keys[0] == key && keys_could_clash(action, other)) return other;
    return ACTION_NONE;
}

static bool is_on_loan(Action first, Action second, PadButton button) {
    return (action_spec(first)->borrows_from == second ||
            action_spec(second)->borrows_from == first) &&
           button == action_spec(first)->usual.buttons[0];
}

Action bindings_button_clash(const Bindings *bindings, Action action) {
    const PadButton button = bindings->of[action].buttons[0];
    for (Action other = ACTION_NONE + 1; button && other < ACTION_COUNT; other++)
        if (bindings->of[other].buttons[0] == button && apply_together(action, other) &&
            !is_on_loan(action, other, button))
            return other;
    return ACTION_NONE;
}

void bindings_give_way(Bindings *bindings, Action action) {
    if (!action_spec(action)->borrows_from) return;
    if (bindings_key_clash(bindings, action))
        bindings_set_key(bindings, action, SDL_SCANCODE_UNKNOWN);
    if (bindings_button_clash(bindings, action)) bindings_set_button(bindings, action, PAD_NONE);
}

void bindings_use(const Bindings *bindings) {
    in_force.bindings = bindings;
    in_force.typing = false;
}

const Binding *action_binding(Action action) {
    return in_force.bindings ? &in_force.bindings->of[action] : &action_spec(action)->usual;
}

void bindings_set_typing(bool typing) {
    in_force.typing = typing;
}

static bool binding_has(const Binding *binding, SDL_Scancode key) {
    return key == binding->keys[0] || key == binding->keys[1];
}

static SDL_Scancode usual_key(Action action) {
    return action_spec(action)->usual.keys[0];
}

static bool clashing_action_has(Action action, SDL_Scancode key) {
    for (Action other = ACTION_NONE + 1; other < ACTION_COUNT; other++)
        if (binding_has(action_binding(other), key) && keys_could_clash(action, other)) return true;
    return false;
}

static bool lacks_own_key(Action action) {
    const SDL_Scancode key = action_binding(action)->keys[0];
    return !key || clashing_action_has(action, key);
}

// Those that apply together take their keys back together, or one might take another's only key.
static bool claims_usual_key(Action vital) {
    if (!clashing_action_has(vital, usual_key(vital))) return true;
    for (int i = 0; i < COUNT_OF(vital_actions); i++) {
        const Action other = vital_actions[i];
        if (action_spec(other)->scope == action_spec(vital)->scope && lacks_own_key(other))
            return true;
    }
    return false;
}

static bool is_vital(Action action) {
    for (int i = 0; i < COUNT_OF(vital_actions); i++)
        if (vital_actions[i] == action) return true;
    return false;
}

static bool is_claimed_from(Action action, SDL_Scancode key) {
    for (int i = 0; i < COUNT_OF(vital_actions); i++) {
        const Action vital = vital_actions[i];
        if (key == usual_key(vital) && keys_could_clash(vital, action) && claims_usual_key(vital))
            return true;
    }
    return false;
}

// The action's first key, or its usual one when the first cannot be relied on.
static SDL_Scancode working_key(Action action) {
    const SDL_Scancode key = action_binding(action)->keys[0];
    const bool field_takes_it =
        in_force.typing && (keyboard_key_types(key) || keyboard_key_edits(key));
    const bool is_stranded =
        is_vital(action) && (lacks_own_key(action) || is_claimed_from(action, key));
    return field_takes_it || is_stranded ? usual_key(action) : key;
}

bool action_has_key(Action action, SDL_Scancode key) {
    if (in_force.typing && keyboard_key_edits(key))
        return binding_has(&action_spec(action)->usual, key);
    if (is_claimed_from(action, key)) return false;
    if (is_vital(action) && key == usual_key(action) && claims_usual_key(action)) return true;
    return binding_has(action_binding(action), key) || key == working_key(action);
}

void hints_show_keys(void) {
    in_force.in_hand = IN_HAND_KEYS;
}

void hints_show_pad(SDL_GameControllerType make) {
    in_force.in_hand = IN_HAND_PAD;
    in_force.make = make;
}

bool hints_are_for_pad(void) {
    return in_force.in_hand == IN_HAND_PAD;
}

void hints_show_touch(void) {
    in_force.in_hand = IN_HAND_SCREEN;
}

bool hints_are_for_touch(void) {
    return in_force.in_hand == IN_HAND_SCREEN;
}

static const char *key_label(Action action, SDL_Scancode key) {
    static char label[48];
    Arena scratch = {0};
    const char *name = keyboard_key_label(key);
    if (action_spec(action)->shift == SHIFT_DOWN)
        name = FILL(&scratch, TR("Shift+{key}"), {"key", name});
    SDL_utf8strlcpy(label, name, sizeof label);
    arena_free(&scratch);
    return key ? label : NULL;
}

const char *action_key_label(Action action) {
    return key_label(action, action_binding(action)->keys[0]);
}

static const char *working_key_label(Action action) {
    return key_label(action, working_key(action));
}

const char *action_button_label(Action action) {
    return pad_label(action_binding(action)->buttons[0], in_force.make);
}

// What has no gesture or button of its own is in the list of actions.
static const char *touch_label(Action action) {
    static const char *const own[ACTION_COUNT] = {
        [ACTION_THRUST] = TR_LATER("a long drag"),
        [ACTION_TURN_LEFT] = TR_LATER("a drag left"),
        [ACTION_TURN_RIGHT] = TR_LATER("a drag right"),
        [ACTION_WALK_UP] = TR_LATER("a drag up"),
        [ACTION_WALK_DOWN] = TR_LATER("a drag down"),
        [ACTION_WALK_LEFT] = TR_LATER("a drag left"),
        [ACTION_WALK_RIGHT] = TR_LATER("a drag right"),
        [ACTION_CONFIRM] = TR_LATER("its button"),
        [ACTION_CONFIRM_ALL] = TR_LATER("the “all” button"),
        [ACTION_FLY_ROUTE] = TR_LATER("Fly there"),
        [ACTION_REVERSE] = TR_LATER("Brake"),
        [ACTION_FIRE] = TR_LATER("Fire"),
        [ACTION_FIRE_HEAVY] = TR_LATER("Heavy"),
        [ACTION_SYSTEM] = TR_LATER_IN("use the ship's active system", "System"),
        [ACTION_AFTERBURNER] = TR_LATER("Boost"),
        [ACTION_TARGET_NEXT] = TR_LATER("Target"),
        [ACTION_TARGET_NEAREST] = TR_LATER("Threat"),
        [ACTION_AUTOPILOT] = TR_LATER("Autopilot"),
        [ACTION_FAST_FORWARD] = TR_LATER("Fast-forward"),
        [ACTION_LAND] = TR_LATER("Land"),
        [ACTION_HAIL] = TR_LATER("Hail"),
        [ACTION_JUMP] = TR_LATER("Jump"),
        [ACTION_TALK] = TR_LATER("Talk"),
        [ACTION_EXIT] = TR_LATER("Exit"),
        [ACTION_APPROACH] = TR_LATER("Walk there"),
        [ACTION_DIRECTORY] = TR_LATER("Directory"),
        [ACTION_STAR_MAP] = TR_LATER("Map"),
        [ACTION_PAUSE] = TR_LATER("Pause"),
        [ACTION_MORE] = TR_LATER("Actions")};
    static char label[96];
    if (own[action]) return language_text(own[action]);
    Arena scratch = {0};
    SDL_utf8strlcpy(label,
                    FILL(&scratch, TR("Actions › {action}"), {"action", action_label(action)}),
                    sizeof label);
    arena_free(&scratch);
    return label;
}

const char *action_key_cap(Action action) {
    return hints_are_for_touch() ? NULL : action_key_name(action);
}

const char *action_key_name(Action action) {
    if (hints_are_for_touch()) return touch_label(action);
    const char *(*label_of)(Action) = hints_are_for_pad() ? action_button_label : working_key_label;
    const char *label = label_of(action);
    if (!label) label = label_of(ACTION_MORE);
    return label ? label : "–";
}

const char *action_key_name_for(const char *name) {
    const Action action = action_named(name);
    return action ? action_key_name(action) : NULL;
}
