#include "platform/input.h"

#include <string.h>

void input_begin_frame(Input *input) {
    memset(input->tapped, 0, sizeof input->tapped);
}

void input_let_go(Input *input) {
    memset(input->down, 0, sizeof input->down);
    input_begin_frame(input);
}

static InputEvent translate_key(Input *input, const SDL_KeyboardEvent *key) {
    const SDL_Scancode code = key->keysym.scancode;
    const bool pressed = key->type == SDL_KEYDOWN;
    if (!key->repeat) {
        input->down[code] = pressed;
        input->tapped[code] |= pressed;
    }
    return (InputEvent){pressed ? INPUT_KEY : INPUT_NONE,
                        code,
                        (key->keysym.mod & KMOD_SHIFT) != 0,
                        key->repeat != 0,
                        "",
                        0};
}

static InputEvent translate(Input *input, const Window *window, const SDL_Event *source) {
    InputEvent event = {0};
    switch (source->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return translate_key(input, &source->key);
    case SDL_TEXTINPUT:
        event.kind = INPUT_TEXT;
        SDL_strlcpy(event.text, source->text.text, sizeof event.text);
        break;
    case SDL_MOUSEMOTION:
        input->pointer = window_to_frame(window, vec(source->motion.x, source->motion.y));
        event.kind = INPUT_MOVE;
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (source->button.button != SDL_BUTTON_LEFT) break;
        input->pointer = window_to_frame(window, vec(source->button.x, source->button.y));
        event.kind = source->type == SDL_MOUSEBUTTONDOWN ? INPUT_CLICK : INPUT_RELEASE;
        event.amount = source->button.clicks;
        break;
    case SDL_MOUSEWHEEL:
        return (InputEvent){source->wheel.y ? INPUT_WHEEL : INPUT_NONE, .amount = source->wheel.y};
    case SDL_WINDOWEVENT:
        if (source->window.event == SDL_WINDOWEVENT_FOCUS_LOST) input_let_go(input);
        break;
    case SDL_APP_WILLENTERBACKGROUND: input_let_go(input); break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET: input->pictures_lost = true; break;
    case SDL_QUIT: event.kind = INPUT_QUIT; break;
    default: break;
    }
    return event;
}

static bool next_is_motion(void) {
    SDL_Event next;
    return SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1 &&
           next.type == SDL_MOUSEMOTION;
}

bool input_poll(Input *input, const Window *window, InputEvent *event) {
    for (SDL_Event source; SDL_PollEvent(&source);) {
        *event = translate(input, window, &source);
        if (event->kind && !(event->kind == INPUT_MOVE && next_is_motion())) return true;
    }
    return false;
}

bool input_is(const InputEvent *event, Action action) {
    const Binding *binding = action_binding(action);
    if (event->kind != INPUT_KEY || !event->key || (event->repeated && !binding->repeats))
        return false;
    if (binding->shift && event->shifted != (binding->shift == SHIFT_DOWN)) return false;
    return event->key == binding->keys[0] || event->key == binding->keys[1];
}

bool input_is_typing(const InputEvent *event) {
    const SDL_Scancode key = event->key;
    return event->kind == INPUT_KEY && ((key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_0) ||
                                        (key >= SDL_SCANCODE_SPACE && key <= SDL_SCANCODE_SLASH));
}

bool input_held(const Input *input, Action action) {
    for (int i = 0; i < 2; i++) {
        const SDL_Scancode key = action_binding(action)->keys[i];
        if (key && (input->down[key] || input->tapped[key])) return true;
    }
    return false;
}

double input_axis(const Input *input, Action negative, Action positive) {
    return input_held(input, positive) - input_held(input, negative);
}
