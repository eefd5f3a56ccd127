// Which keys and buttons stand for each action, and what hints call them. Like the keyboard's
// layout, the bindings in force and the device in hand belong to the whole program.
#pragma once

#include "platform/actions.h"

typedef struct {
    Binding of[ACTION_COUNT];
} Bindings;

Bindings bindings_usual(void);
// Each replaces the action's first key or button; 0 leaves it with none. Any action that would
// clash and has it only as a spare gives it up.
void bindings_set_key(Bindings *bindings, Action action, SDL_Scancode key);
void bindings_set_button(Bindings *bindings, Action action, PadButton button);
// Another action that the same key, or button, would do at the same time; or ACTION_NONE.
Action bindings_key_clash(const Bindings *bindings, Action action);
Action bindings_button_clash(const Bindings *bindings, Action action);
// For an action that the player has left as it was, once their own choices have been set.
void bindings_give_way(Bindings *bindings, Action action);

// They are borrowed. Until this is called the usual ones are in force.
void bindings_use(const Bindings *bindings);
const Binding *action_binding(Action action);
// While a text field is open, Enter, Escape and Backspace do what they usually do, and an action
// whose key would type has its usual key instead.
void bindings_set_typing(bool typing);
// Whether that key does the action now. So that no bindings can lock the player out, Pause, Up,
// Down, Confirm and Go back keep their usual keys unless other actions are given them, and take
// them back when left with no key of their own.
bool action_has_key(Action action, SDL_Scancode key);

// Hints name keys, the buttons of a pad of that make, or what is on a touch screen.
void hints_show_keys(void);
void hints_show_pad(SDL_GameControllerType make);
bool hints_are_for_pad(void);
void hints_show_touch(void);
bool hints_are_for_touch(void);

// The action's first key as it is printed on the player's keyboard, and its first button. Each is
// NULL when there is none, and lasts only until the next call.
const char *action_key_label(Action action);
const char *action_button_label(Action action);
// One that works now, on the device in hand. With none, that of the list of more actions.
const char *action_key_name(Action action);
// The same for beside a label that already says what it does. NULL on a touch screen.
const char *action_key_cap(Action action);
// As action_key_name, by the action's name. NULL when there is no such action.
const char *action_key_name_for(const char *name);
