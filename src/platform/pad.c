#include "platform/pad.h"

#include "base/language.h"

#define BUTTON(name) PAD_BUTTON(SDL_CONTROLLER_BUTTON_##name)
#define LEAN(name, positive) PAD_LEAN(SDL_CONTROLLER_AXIS_##name, positive)

static const struct {
    const char *name, *label, *on_playstation;
} buttons[PAD_COUNT] = {
    [BUTTON(A)] = {"a", "A", TR_LATER_IN("gamepad button", "Cross")},
    [BUTTON(B)] = {"b", "B", TR_LATER_IN("gamepad button", "Circle")},
    [BUTTON(X)] = {"x", "X", TR_LATER_IN("gamepad button", "Square")},
    [BUTTON(Y)] = {"y", "Y", TR_LATER_IN("gamepad button", "Triangle")},
    [BUTTON(BACK)] = {"back", TR_LATER_IN("gamepad button", "View"),
                      TR_LATER_IN("gamepad button", "Share")},
    [BUTTON(GUIDE)] = {"guide", TR_LATER_IN("gamepad button", "Guide"), "PS"},
    [BUTTON(START)] = {"start", TR_LATER_IN("gamepad button", "Start"),
                       TR_LATER_IN("gamepad button", "Options")},
    [BUTTON(LEFTSTICK)] = {"leftstick", "L3"},
    [BUTTON(RIGHTSTICK)] = {"rightstick", "R3"},
    [BUTTON(LEFTSHOULDER)] = {"leftshoulder", "LB", "L1"},
    [BUTTON(RIGHTSHOULDER)] = {"rightshoulder", "RB", "R1"},
    [BUTTON(DPAD_UP)] = {"dpup", "D↑"},
    [BUTTON(DPAD_DOWN)] = {"dpdown", "D↓"},
    [BUTTON(DPAD_LEFT)] = {"dpleft", "D←"},
    [BUTTON(DPAD_RIGHT)] = {"dpright", "D→"},
    [BUTTON(MISC1)] = {"misc1", TR_LATER_IN("gamepad button", "Share"),
                       TR_LATER_IN("gamepad button", "Mute")},
    [BUTTON(PADDLE1)] = {"paddle1", "P1"},
    [BUTTON(PADDLE2)] = {"paddle2", "P2"},
    [BUTTON(PADDLE3)] = {"paddle3", "P3"},
    [BUTTON(PADDLE4)] = {"paddle4", "P4"},
    [BUTTON(TOUCHPAD)] = {"touchpad", TR_LATER("Touchpad")},
    [LEAN(LEFTX, false)] = {"-leftx", "L←"},
    [LEAN(LEFTX, true)] = {"+leftx", "L→"},
    [LEAN(LEFTY, false)] = {"-lefty", "L↑"},
    [LEAN(LEFTY, true)] = {"+lefty", "L↓"},
    [LEAN(RIGHTX, false)] = {"-rightx", "R←"},
    [LEAN(RIGHTX, true)] = {"+rightx", "R→"},
    [LEAN(RIGHTY, false)] = {"-righty", "R↑"},
    [LEAN(RIGHTY, true)] = {"+righty", "R↓"},
    [LEAN(TRIGGERLEFT, true)] = {"lefttrigger", "LT", "L2"},
    [LEAN(TRIGGERRIGHT, true)] = {"righttrigger", "RT", "R2"},
};

const char *pad_name(PadButton button) {
    return buttons[button].name ? buttons[button].name : "";
}

PadButton pad_named(const char *name) {
    for (PadButton button = PAD_NONE; button < PAD_COUNT; button++)
        if (SDL_strcasecmp(pad_name(button), name) == 0) return button;
    return PAD_NONE;
}

const char *pad_label(PadButton button, SDL_GameControllerType make) {
    const bool is_playstation = make == SDL_CONTROLLER_TYPE_PS3 ||
                                make == SDL_CONTROLLER_TYPE_PS4 || make == SDL_CONTROLLER_TYPE_PS5;
    const char *label = buttons[button].label;
    if (is_playstation) label = text_or(buttons[button].on_playstation, label);
    return label ? language_text(label) : NULL;
}
