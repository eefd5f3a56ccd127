// A gamepad's buttons. A trigger, and each way that a stick leans, counts as one too.
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef int PadButton;

enum {
    PAD_NONE,
    PAD_FIRST_BUTTON,
    PAD_FIRST_LEAN = PAD_FIRST_BUTTON + SDL_CONTROLLER_BUTTON_MAX,
    PAD_COUNT = PAD_FIRST_LEAN + 2 * SDL_CONTROLLER_AXIS_MAX
};

#define PAD_BUTTON(sdl_button) (PAD_FIRST_BUTTON + (sdl_button))
// `positive` is right, down, or a trigger's pull.
#define PAD_LEAN(sdl_axis, positive) (PAD_FIRST_LEAN + 2 * (sdl_axis) + (positive))

// As scripts and settings write it: SDL's "a" or "lefttrigger", or a stick's "-leftx".
const char *pad_name(PadButton button);
// In any case. PAD_NONE when there is no such button.
PadButton pad_named(const char *name);
// As it is printed on that make of pad.
const char *pad_label(PadButton button, SDL_GameControllerType make);
