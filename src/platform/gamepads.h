// Makes one gamepad out of all that are plugged in. Each stick, trigger and button follows the pad
// that has moved it furthest. The others' events are dropped before a recording sees them, so a
// replay needs only one pad.
#pragma once

#include <SDL.h>
#include <stdbool.h>

// Of a stick's or a trigger's travel. Within it, that is at rest.
#define GAMEPAD_DEAD_ZONE 0.22

typedef struct {
    SDL_JoystickID pad;
    double travel; // from its rest, 0 to 1
} GamepadControl;

// Zero it to start.
typedef struct {
    GamepadControl buttons[SDL_CONTROLLER_BUTTON_MAX], axes[SDL_CONTROLLER_AXIS_MAX];
    bool one_was_used;
    SDL_JoystickID last_used;
} Gamepads;

// Takes any event, and opens and closes pads as they come and go. False for one to be dropped.
bool gamepads_admit(Gamepads *gamepads, const SDL_Event *event);
