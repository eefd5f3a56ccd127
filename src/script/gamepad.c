// A script's gamepad.
#include "script/script.h"

void script_send_pad(PadButton button, bool down) {
    const int lean = button - PAD_FIRST_LEAN;
    if (lean >= 0) {
        const int full_travel = lean % 2 ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN;
        script_send_axis(lean / 2, down ? full_travel : 0);
        return;
    }
    SDL_PushEvent(
        &(SDL_Event){.cbutton = {.type = down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP,
                                 .which = -1,
                                 .button = (Uint8)(button - PAD_FIRST_BUTTON),
                                 .state = down}});
}

void script_send_axis(SDL_GameControllerAxis axis, int value) {
    SDL_PushEvent(&(SDL_Event){.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                                         .which = -1,
                                         .axis = (Uint8)axis,
                                         .value = (Sint16)value}});
}

bool script_pad_button(Script *script, int word, PadButton *button) {
    NearestName nearest = {.typed = script->line.words.items[word]};
    *button = pad_named(nearest.typed);
    for (PadButton other = PAD_FIRST_BUTTON; !*button && other < PAD_COUNT; other++)
        nearest_consider(&nearest, pad_name(other));
    return *button || script_fail(script, "a button's name, found \"%s\"%s", nearest.typed,
                                  nearest_hint(&script->arena, &nearest));
}

bool script_pad_axis(Script *script, int word, SDL_GameControllerAxis *axis) {
    const char *name = script->line.words.items[word];
    *axis = SDL_GameControllerGetAxisFromString(name);
    return *axis != SDL_CONTROLLER_AXIS_INVALID ||
           script_fail(script,
                       "leftx, lefty, rightx, righty, lefttrigger or righttrigger, found \"%s\"",
                       name);
}

// As with keys, the release after some frames is handled at the start of the next.
bool play_pad(Script *script) {
    PadButton button = PAD_NONE;
    int frames = 0;
    if (!script_pad_button(script, 1, &button) ||
        (script->line.words.count > 2 && !script_whole(script, 2, (Range){1, 1e9}, &frames)))
        return false;
    script_send_pad(button, true);
    for (int i = 0; i < frames && !script->app->quitting; i++) script_frame(script);
    script_send_pad(button, false);
    if (!frames) script_frame(script);
    return true;
}

bool play_axis(Script *script) {
    SDL_GameControllerAxis axis = SDL_CONTROLLER_AXIS_INVALID;
    double value = 0;
    if (!script_pad_axis(script, 1, &axis) ||
        !script_number(script, 2, (Range){SDL_JOYSTICK_AXIS_MIN, SDL_JOYSTICK_AXIS_MAX}, &value))
        return false;
    script_send_axis(axis, (int)lround(fabs(value) <= 1 ? value * SDL_JOYSTICK_AXIS_MAX : value));
    script_frame(script);
    return true;
}
