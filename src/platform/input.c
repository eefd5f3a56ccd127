#include "platform/input.h"

#include <limits.h>
#include <string.h>

#include "platform/keyboard.h"
#include "platform/synthetic.h"

// Of a stick's or a trigger's travel.
static const double FULL_ZONE = 0.9, PRESSED_AT = 0.6, RELEASED_AT = 0.4;
static const double REPEAT_DELAY = 0.4, REPEAT_INTERVAL = 0.1; // seconds

const char *const system_event_names[SYSTEM_EVENT_COUNT] = {
    "focus_lost", "focus_gained", "suspend",     "resume", "low_battery",
    "quit",       "pad_added",    "pad_removed", "exposed"};

const char *const finger_stroke_names[FINGER_STROKE_COUNT] = {"down", "move", "up"};

static const struct {
    Uint32 type;
    Uint8 window_event;
} system_sources[SYSTEM_EVENT_COUNT] = {
    {SDL_WINDOWEVENT, SDL_WINDOWEVENT_FOCUS_LOST},
    {SDL_WINDOWEVENT, SDL_WINDOWEVENT_FOCUS_GAINED},
    {SDL_APP_WILLENTERBACKGROUND, 0},
    {SDL_APP_DIDENTERFOREGROUND, 0},
    {SDL_USEREVENT, 0}, // SDL has no event for the battery
    {SDL_QUIT, 0},
    {SDL_CONTROLLERDEVICEADDED, 0},
    {SDL_CONTROLLERDEVICEREMOVED, 0},
    {SDL_WINDOWEVENT, SDL_WINDOWEVENT_EXPOSED},
};

void input_send_system(SystemEvent event) {
    SDL_PushEvent(&(SDL_Event){.window = {.type = system_sources[event].type,
                                          .windowID = MADE_UP_WINDOW,
                                          .event = system_sources[event].window_event}});
}

void input_begin_frame(Input *input, double seconds) {
    memset(input->tapped, 0, sizeof input->tapped);
    for (PadButton button = 0; button < PAD_COUNT; button++) input->pad[button].tapped = false;
    input->repeat_in -= seconds;
}

void input_let_go_of_play(Input *input) {
    memset(input->down, 0, sizeof input->down);
    for (PadState *state = input->pad; state < input->pad + PAD_COUNT; state++)
        state->stale = state->amount > 0;
    input->left_held = input->right_held = false;
    memset(input->touched, 0, sizeof input->touched);
    input->touch_stick = vec(0, 0);
    input_begin_frame(input, 0);
}

void input_let_go(Input *input) {
    input_let_go_of_play(input);
    input->repeating = PAD_NONE;
}

void input_set_field(Input *input, const Window *window, const Rect *field) {
    SDL_Rect points = {0};
    if (field) {
        const Vec2 from = window_from_frame(window, vec(field->x, field->y));
        const Vec2 to = window_from_frame(window, vec(field->x + field->w, field->y + field->h));
        points = (SDL_Rect){(int)from.x, (int)from.y, (int)ceil(to.x - from.x),
                            (int)ceil(to.y - from.y)};
    }
    if (SDL_RectEquals(&points, &input->field)) return;
    const bool had_field = !SDL_RectEmpty(&input->field);
    input->field = points;
    if (!field) input->composing[0] = '\0';
    bindings_set_typing(field != NULL);
    if (window->page) window->page->place_text_field(field ? &points : NULL);
    if (field) SDL_SetTextInputRect(&points);
    if (field && !had_field) SDL_StartTextInput();
    if (!field) SDL_StopTextInput();
}

static void relay(Input *input, InputEvent event) {
    if (input->relayed_count < MOST_RELAYED) input->relayed[input->relayed_count++] = event;
}

void input_relay(Input *input, Action action) {
    relay(input, (InputEvent){INPUT_ACTION, .action = action});
}

void input_relay_pointer(Input *input, InputEvent event) {
    relay(input, event);
}

static InputEvent take_relayed(Input *input) {
    const InputEvent event = input->relayed[0];
    memmove(input->relayed, input->relayed + 1, (size_t)--input->relayed_count * sizeof event);
    if (event.kind == INPUT_ACTION) return event;
    input->pointer = vec(round(event.at.x), round(event.at.y));
    input->pointer_in_use = true;
    if (event.kind == INPUT_CLICK || event.kind == INPUT_RELEASE)
        input->left_held = event.kind == INPUT_CLICK;
    return event;
}

static InputEvent translate_key(Input *input, const SDL_KeyboardEvent *key) {
    const SDL_Scancode code = key->keysym.scancode;
    const bool pressed = key->type == SDL_KEYDOWN;
    if (!key->repeat) {
        input->down[code] = pressed;
        input->tapped[code] |= pressed;
    }
    if (pressed) hints_show_keys();
    return (InputEvent){pressed ? INPUT_KEY : INPUT_NONE, code, (key->keysym.mod & KMOD_SHIFT) != 0,
                        .repeated = key->repeat != 0};
}

static InputEvent move_button(Input *input, SDL_JoystickID pad, PadButton button, double travel) {
    PadState *state = &input->pad[button];
    const bool was_down = state->down;
    state->amount = clamp((travel - GAMEPAD_DEAD_ZONE) / (FULL_ZONE - GAMEPAD_DEAD_ZONE), 0, 1);
    state->down = travel > (was_down ? RELEASED_AT : PRESSED_AT);
    state->stale &= state->amount > 0;
    if (!state->down && input->repeating == button) input->repeating = PAD_NONE;
    if (!state->down || was_down) return (InputEvent){0};

    state->tapped = true;
    state->stale = false;
    input->repeating = button;
    input->repeat_in = REPEAT_DELAY;
    input->pointer_in_use = false;
    SDL_GameController *controller = SDL_GameControllerFromInstanceID(pad);
    hints_show_pad(controller ? SDL_GameControllerGetType(controller)
                              : SDL_CONTROLLER_TYPE_UNKNOWN);
    return (InputEvent){INPUT_BUTTON, .button = button};
}

static InputEvent translate_axis(Input *input, const SDL_ControllerAxisEvent *axis) {
    const double travel = axis->value / (double)SDL_JOYSTICK_AXIS_MAX;
    move_button(input, axis->which, PAD_LEAN(axis->axis, travel <= 0), 0);
    return move_button(input, axis->which, PAD_LEAN(axis->axis, travel > 0), fabs(travel));
}

static void point_at(Input *input, const Window *window, Sint32 x, Sint32 y) {
    const Vec2 pixel = window_to_frame(window, vec(x, y));
    input->pointer = vec(round(pixel.x), round(pixel.y));
    input->pointer_in_use = true;
}

static InputEvent translate_click(Input *input, const Window *window,
                                  const SDL_MouseButtonEvent *click) {
    const bool pressed = click->type == SDL_MOUSEBUTTONDOWN;
    point_at(input, window, click->x, click->y);
    hints_show_keys();
    if (click->button == SDL_BUTTON_RIGHT) input->right_held = pressed;
    if (click->button != SDL_BUTTON_LEFT) return (InputEvent){0};
    input->left_held = pressed;
    return (InputEvent){pressed ? INPUT_CLICK : INPUT_RELEASE, .amount = click->clicks};
}

static InputEvent translate_finger(const Window *window, const SDL_TouchFingerEvent *finger) {
    int width = 0, height = 0;
    SDL_GetWindowSize(window->handle, &width, &height);
    const Vec2 at =
        window_to_frame(window, vec((double)finger->x * width, (double)finger->y * height));
    FingerStroke stroke = FINGER_MOVE;
    if (finger->type != SDL_FINGERMOTION)
        stroke = finger->type == SDL_FINGERDOWN ? FINGER_DOWN : FINGER_UP;
    hints_show_touch();
    return (InputEvent){INPUT_FINGER, .finger = (int)(finger->fingerId & INT_MAX), .stroke = stroke,
                        .at = {round(at.x), round(at.y)}};
}

// A laptop's touchpad has fingers too, but is a mouse.
static bool is_touchpad(const SDL_Event *source) {
    return source->type >= SDL_FINGERDOWN && source->type <= SDL_FINGERMOTION &&
           source->tfinger.touchId != MADE_UP_WINDOW &&
           SDL_GetTouchDeviceType(source->tfinger.touchId) != SDL_TOUCH_DEVICE_DIRECT;
}

static void take_system_event(Input *input, SystemEvent event) {
    if (event == SYSTEM_FOCUS_LOST || event == SYSTEM_SUSPEND || event == SYSTEM_RESUME)
        input_let_go(input);
    // A pad does not count as activity, so the screensaver is held off while the game has the
    // focus.
    if (event == SYSTEM_FOCUS_GAINED) SDL_DisableScreenSaver();
    if (event == SYSTEM_FOCUS_LOST) SDL_EnableScreenSaver();
    if (event != SYSTEM_PAD_REMOVED) return;
    memset(input->pad, 0, sizeof input->pad);
    input->repeating = PAD_NONE;
}

static InputEvent translate_system(Input *input, const SDL_Event *source) {
    for (SystemEvent event = 0; event < SYSTEM_EVENT_COUNT; event++) {
        if (system_sources[event].type != source->type ||
            (source->type == SDL_WINDOWEVENT &&
             system_sources[event].window_event != source->window.event))
            continue;
        take_system_event(input, event);
        return (InputEvent){INPUT_SYSTEM, .system = event};
    }
    return (InputEvent){0};
}

static InputEvent translate(Input *input, const Window *window, const SDL_Event *source) {
    InputEvent event = {0};
    switch (source->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return translate_key(input, &source->key);
    case SDL_TEXTEDITING:
        SDL_strlcpy(input->composing, source->edit.text, sizeof input->composing);
        return event;
    case SDL_TEXTEDITING_EXT:
        SDL_utf8strlcpy(input->composing, source->editExt.text, sizeof input->composing);
        SDL_free(source->editExt.text);
        return event;
    case SDL_TEXTINPUT:
        input->composing[0] = '\0';
        event.kind = INPUT_TEXT;
        SDL_strlcpy(event.text, source->text.text, sizeof event.text);
        return event;
    case SDL_MOUSEMOTION:
        point_at(input, window, source->motion.x, source->motion.y);
        return (InputEvent){.kind = INPUT_MOVE};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return translate_click(input, window, &source->button);
    case SDL_MOUSEWHEEL:
        return (InputEvent){source->wheel.y ? INPUT_WHEEL : INPUT_NONE, .amount = source->wheel.y};
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: return translate_finger(window, &source->tfinger);
    case SDL_DROPFILE:
        SDL_strlcpy(input->dropped, source->drop.file, sizeof input->dropped);
        SDL_free(source->drop.file);
        return (InputEvent){.kind = INPUT_FILE};
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return move_button(input, source->cbutton.which, PAD_BUTTON(source->cbutton.button),
                           source->type == SDL_CONTROLLERBUTTONDOWN);
    case SDL_CONTROLLERAXISMOTION: return translate_axis(input, &source->caxis);
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET: input->pictures_lost = true; return event;
    default: return translate_system(input, source);
    }
}

// A fast mouse sends many moves a frame, and only the last matters.
static bool is_superseded(const SDL_Event *source) {
    SDL_Event next;
    return source->type == SDL_MOUSEMOTION &&
           SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1 &&
           next.type == SDL_MOUSEMOTION;
}

// A script's keys go by position alone, and never read the clipboard. False for a key that pasted.
static bool admit_key(Input *input, SDL_KeyboardEvent *key) {
    if (key->windowID == MADE_UP_WINDOW) return true;
    key->keysym.scancode = keyboard_key_meant(key->keysym);
    const bool pastes = key->type == SDL_KEYDOWN && !SDL_RectEmpty(&input->field) &&
                        keyboard_asks_to_paste(key->keysym);
    if (pastes) keyboard_read_clipboard(input->pasted, sizeof input->pasted);
    return !pastes;
}

static SDL_Event type_some_pasted(Input *input) {
    SDL_Event typed = {.text = {.type = SDL_TEXTINPUT}};
    const char *rest =
        input->pasted + SDL_utf8strlcpy(typed.text.text, input->pasted, sizeof typed.text.text);
    memmove(input->pasted, rest, strlen(rest) + 1);
    return typed;
}

// All that depends on this machine's layout, clipboard or pads is settled here, so that a recording
// of these events replays on any other.
static bool next_source(Input *input, SDL_Event *source) {
    while (!input->pasted[0]) {
        if (!SDL_PollEvent(source)) return false;
        synthetic_unwrap(source);
        const bool is_key = source->type == SDL_KEYDOWN || source->type == SDL_KEYUP;
        const bool admitted =
            is_key ? admit_key(input, &source->key) : gamepads_admit(&input->gamepads, source);
        if (admitted && !is_superseded(source) && !is_touchpad(source)) return true;
    }
    *source = type_some_pasted(input);
    return true;
}

static bool poll_devices(Input *input, const Window *window, InputEvent *event) {
    SDL_Event source;
    if (!next_source(input, &source)) return false;
    *event = translate(input, window, &source);
    event->source = source;
    return true;
}

bool input_poll(Input *input, const Window *window, InputEvent *event) {
    if (input->relayed_count) {
        *event = take_relayed(input);
    } else if (!poll_devices(input, window, event)) {
        if (!input->repeating || input->repeat_in > 0) return false;
        *event = (InputEvent){INPUT_BUTTON, .button = input->repeating, .repeated = true};
        input->repeat_in = REPEAT_INTERVAL;
    }
    event->in_menu = input->in_menu;
    return true;
}

static bool has_button(Action action, PadButton button) {
    const Binding *binding = action_binding(action);
    return button == binding->buttons[0] || button == binding->buttons[1];
}

// In a menu, the buttons that work every menu do nothing else.
static bool button_means(const InputEvent *event, Action action) {
    const ActionScope scope = action_spec(action)->scope;
    if (!has_button(action, event->button)) return false;
    if (scope >= IN_MENUS) return event->in_menu;
    for (Action other = ACTION_NONE + 1; event->in_menu && other < ACTION_COUNT; other++)
        if (action_spec(other)->scope == IN_MENUS && has_button(other, event->button)) return false;
    return true;
}

// Pause also closes its menu, but never by a key that is needed to work that menu.
static bool key_means(const InputEvent *event, Action action) {
    if (!action_has_key(action, event->key)) return false;
    if (action != ACTION_PAUSE || !event->in_menu || event->key == SDL_SCANCODE_ESCAPE) return true;
    for (Action other = ACTION_NONE + 1; other < ACTION_COUNT; other++)
        if (action_spec(other)->scope == IN_MENUS && action_has_key(other, event->key))
            return false;
    return true;
}

bool input_is(const InputEvent *event, Action action) {
    const ActionSpec *spec = action_spec(action);
    if (event->repeated && !spec->repeats) return false;
    if (event->kind == INPUT_ACTION) return event->action == action;
    if (event->kind == INPUT_BUTTON) return button_means(event, action);
    if (event->kind != INPUT_KEY || !event->key) return false;
    if (spec->shift && event->shifted != (spec->shift == SHIFT_DOWN)) return false;
    return key_means(event, action);
}

bool input_is_typing(const InputEvent *event) {
    return event->kind == INPUT_KEY && keyboard_key_types(event->key);
}

static double button_amount(const Input *input, PadButton button) {
    const PadState *state = &input->pad[button];
    if (state->stale) return 0;
    const bool is_brief_tap = state->tapped && !state->down;
    return is_brief_tap ? 1 : state->amount;
}

static double action_amount(const Input *input, Action action) {
    const Binding *binding = action_binding(action);
    double amount = input->touched[action];
    for (int i = 0; i < 2; i++) {
        const SDL_Scancode key = binding->keys[i];
        if (key && (input->down[key] || input->tapped[key])) return 1;
        amount = fmax(amount, button_amount(input, binding->buttons[i]));
    }
    return amount;
}

bool input_held(const Input *input, Action action) {
    return action_amount(input, action) > 0;
}

double input_axis(const Input *input, Action negative, Action positive) {
    return action_amount(input, positive) - action_amount(input, negative);
}

static double lean_of(const Input *input, int axis) {
    return button_amount(input, PAD_LEAN(axis, true)) - button_amount(input, PAD_LEAN(axis, false));
}

Vec2 input_stick(const Input *input) {
    const Vec2 lean = {lean_of(input, SDL_CONTROLLER_AXIS_LEFTX),
                       lean_of(input, SDL_CONTROLLER_AXIS_LEFTY)};
    return vec_length(lean) > RELEASED_AT ? lean : vec(0, 0);
}
