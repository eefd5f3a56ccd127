#include "platform/bindings.h"

static struct {
    const Bindings *bindings;
    bool pad_in_hand;
    SDL_GameControllerType make;
} in_force;

Bindings bindings_usual(void) {
    Bindings bindings;
    for (Action action = ACTION_NONE; action < ACTION_COUNT; action++)
        bindings.of[action] = action_spec(action)->usual;
    return bindings;
}

static bool apply_together(Action first, Action second) {
    const Scope a = action_spec(first)->scope, b = action_spec(second)->scope;
    const Scope wider = a > b ? a : b, narrower = a > b ? b : a;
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

Action bindings_button_clash(const Bindings *bindings, Action action) {
    const PadButton button = bindings->of[action].buttons[0];
    for (Action other = ACTION_NONE + 1; button && other < ACTION_COUNT; other++)
        if (bindings->of[other].buttons[0] == button && apply_together(action, other)) return other;
    return ACTION_NONE;
}

void bindings_use(const Bindings *bindings) {
    in_force.bindings = bindings;
}

const Binding *action_binding(Action action) {
    return in_force.bindings ? &in_force.bindings->of[action] : &action_spec(action)->usual;
}

void hints_show_keys(void) {
    in_force.pad_in_hand = false;
}

void hints_show_pad(SDL_GameControllerType make) {
    in_force.pad_in_hand = true;
    in_force.make = make;
}

bool hints_are_for_pad(void) {
    return in_force.pad_in_hand;
}

static const char *key_label(SDL_Scancode key) {
    switch (key) {
    case SDL_SCANCODE_ESCAPE: return "Esc";
    case SDL_SCANCODE_LSHIFT: return "Shift";
    case SDL_SCANCODE_RETURN: return "Enter";
    default: break;
    }
    const char *printed = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    return *printed ? printed : SDL_GetScancodeName(key);
}

const char *action_key_label(Action action) {
    static char label[48];
    const SDL_Scancode key = action_binding(action)->keys[0];
    SDL_snprintf(label, sizeof label, "%s%s",
                 action_spec(action)->shift == SHIFT_DOWN ? "Shift+" : "", key_label(key));
    return key ? label : NULL;
}

const char *action_button_label(Action action) {
    return pad_label(action_binding(action)->buttons[0], in_force.make);
}

const char *action_key_name(Action action) {
    const char *(*label_of)(Action) = in_force.pad_in_hand ? action_button_label : action_key_label;
    const char *label = label_of(action);
    if (!label) label = label_of(ACTION_MORE);
    return label ? label : "–";
}

const char *action_key_name_for(const char *name) {
    const Action action = action_named(name);
    return action ? action_key_name(action) : NULL;
}
