#include "platform/gamepads.h"

#include <math.h>

static bool admit_move(Gamepads *gamepads, GamepadControl *control, GamepadControl moved) {
    if (moved.pad != control->pad && moved.travel <= control->travel) return false;
    *control = moved;
    if (moved.travel > GAMEPAD_DEAD_ZONE) {
        gamepads->one_was_used = true;
        gamepads->last_used = moved.pad;
    }
    return true;
}

static bool holds_any(SDL_JoystickID pad, const GamepadControl *controls, int count) {
    for (int i = 0; i < count; i++)
        if (controls[i].pad == pad && controls[i].travel > GAMEPAD_DEAD_ZONE) return true;
    return false;
}

// Losing a pad lets go of everything and pauses the game, which losing an idle one must not.
static bool admit_removal(Gamepads *gamepads, SDL_JoystickID pad) {
    SDL_GameController *controller = SDL_GameControllerFromInstanceID(pad);
    if (controller) SDL_GameControllerClose(controller);
    const bool was_idle = gamepads->one_was_used && gamepads->last_used != pad &&
                          !holds_any(pad, gamepads->buttons, SDL_CONTROLLER_BUTTON_MAX) &&
                          !holds_any(pad, gamepads->axes, SDL_CONTROLLER_AXIS_MAX);
    if (!was_idle) *gamepads = (Gamepads){0};
    return !was_idle;
}

bool gamepads_admit(Gamepads *gamepads, const SDL_Event *event) {
    switch (event->type) {
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: {
        const SDL_ControllerButtonEvent *button = &event->cbutton;
        const GamepadControl moved = {button->which, event->type == SDL_CONTROLLERBUTTONDOWN};
        return button->button < SDL_CONTROLLER_BUTTON_MAX &&
               admit_move(gamepads, &gamepads->buttons[button->button], moved);
    }
    case SDL_CONTROLLERAXISMOTION: {
        const SDL_ControllerAxisEvent *axis = &event->caxis;
        const double travel = fabs(axis->value / (double)SDL_JOYSTICK_AXIS_MAX);
        return axis->axis < SDL_CONTROLLER_AXIS_MAX &&
               admit_move(gamepads, &gamepads->axes[axis->axis],
                          (GamepadControl){axis->which, travel});
    }
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event->cdevice.which); return true;
    case SDL_CONTROLLERDEVICEREMOVED: return admit_removal(gamepads, event->cdevice.which);
    default: return true;
    }
}
