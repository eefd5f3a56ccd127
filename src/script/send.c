// `send` queues one event and runs no frame, so that a recording can put several in the same one.
#include <limits.h>

#include "platform/synthetic.h"
#include "script/script.h"

typedef enum { STROKE_UP, STROKE_DOWN, STROKE_AGAIN } Stroke;

static const char *word_at(const Script *script, int word) {
    return script->line.words.items[word];
}

static bool read_stroke(Script *script, int word, Stroke *stroke) {
    static const char *const names[] = {"up", "down", "again"};
    for (*stroke = STROKE_UP; *stroke <= STROKE_AGAIN; (*stroke)++)
        if (text_equal(names[*stroke], word_at(script, word))) return true;
    return script_fail(script, "up, down or again, found \"%s\"", word_at(script, word));
}

static bool send_key(Script *script) {
    int code = 0;
    Stroke stroke = STROKE_UP;
    if (!script_whole(script, 2, (Range){0, SDL_NUM_SCANCODES - 1}, &code) ||
        !read_stroke(script, 3, &stroke))
        return false;
    const Uint16 modifiers = script->line.words.count > 4 ? KMOD_LSHIFT : KMOD_NONE;
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = stroke ? SDL_KEYDOWN : SDL_KEYUP,
                             .windowID = MADE_UP_WINDOW,
                             .repeat = stroke == STROKE_AGAIN,
                             .keysym = {.scancode = (SDL_Scancode)code, .mod = modifiers}}});
    return true;
}

static bool send_text(Script *script) {
    synthetic_send_text(word_at(script, 2));
    return true;
}

static bool send_move(Script *script) {
    Vec2 pixel = {0};
    if (!script_point(script, 2, &pixel)) return false;
    script_send_move(script, pixel);
    return true;
}

static Uint8 mouse_button_named(const char *name) {
    if (text_equal(name, "left")) return SDL_BUTTON_LEFT;
    if (text_equal(name, "right")) return SDL_BUTTON_RIGHT;
    return SDL_BUTTON_MIDDLE;
}

static bool send_click(Script *script) {
    Vec2 pixel = {0};
    Stroke stroke = STROKE_UP;
    if (!script_point(script, 2, &pixel) || !read_stroke(script, 4, &stroke)) return false;
    script_send_click(script, pixel, mouse_button_named(word_at(script, 1)), (int)stroke);
    return true;
}

static bool send_finger(Script *script) {
    int id = 0;
    Vec2 pixel = {0};
    if (!script_whole(script, 2, (Range){0, INT_MAX}, &id) || !script_point(script, 3, &pixel))
        return false;
    for (FingerStroke stroke = 0; stroke < FINGER_STROKE_COUNT; stroke++) {
        if (!text_equal(finger_stroke_names[stroke], word_at(script, 5))) continue;
        script_send_finger(script, id, pixel, stroke);
        return true;
    }
    return script_fail(script, "down, move or up, found \"%s\"", word_at(script, 5));
}

static bool send_wheel(Script *script) {
    int turns = 0;
    if (!script_whole(script, 2, (Range){-10000, 10000}, &turns)) return false;
    synthetic_send_wheel(turns);
    return true;
}

static bool send_pad(Script *script) {
    PadButton button = PAD_NONE;
    Stroke stroke = STROKE_UP;
    if (!script_pad_button(script, 2, &button) || !read_stroke(script, 3, &stroke)) return false;
    script_send_pad(button, stroke != STROKE_UP);
    return true;
}

static bool send_axis(Script *script) {
    SDL_GameControllerAxis axis = SDL_CONTROLLER_AXIS_INVALID;
    int value = 0;
    if (!script_pad_axis(script, 2, &axis) ||
        !script_whole(script, 3, (Range){SDL_JOYSTICK_AXIS_MIN, SDL_JOYSTICK_AXIS_MAX}, &value))
        return false;
    script_send_axis(axis, value);
    return true;
}

// The frame's size is fixed, since a window manager may not give the window the size it asks for.
static bool send_size(Script *script) {
    Vec2 size = {0};
    const Range sides = {1, LARGEST_FRAME};
    if (!script_number(script, 2, sides, &size.x) || !script_number(script, 3, sides, &size.y))
        return false;
    window_fix_size(&script->app->window, vec(round(size.x), round(size.y)));
    return true;
}

static bool send_event(Script *script) {
    return script_send_system(script, word_at(script, 2));
}

bool play_send(Script *script) {
    static const struct {
        const char *name, *form;
        int words;
        ScriptCommand *send;
    } kinds[] = {
        {"key", "SCANCODE STROKE [shift]", 2, send_key},
        {"text", "TEXT", 1, send_text},
        {"move", "X Y", 2, send_move},
        {"left", "X Y STROKE", 3, send_click},
        {"right", "X Y STROKE", 3, send_click},
        {"middle", "X Y STROKE", 3, send_click},
        {"finger", "N X Y STROKE", 4, send_finger},
        {"wheel", "N", 1, send_wheel},
        {"pad", "BUTTON STROKE", 2, send_pad},
        {"axis", "NAME VALUE", 2, send_axis},
        {"size", "W H", 2, send_size},
        {"event", "NAME", 1, send_event},
    };
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        if (!text_equal(kinds[i].name, word_at(script, 1))) continue;
        return script->line.words.count - 2 >= kinds[i].words
                   ? kinds[i].send(script)
                   : script_fail(script, "\"send %s %s\", found less", kinds[i].name,
                                 kinds[i].form);
    }
    return script_fail(script,
                       "key, text, move, left, right, middle, finger, wheel, pad, axis, size or "
                       "event, found \"%s\"",
                       word_at(script, 1));
}
