// Turns SDL's events into the few kinds that the game knows, and tracks what is held down.
#pragma once

#include <stdio.h>

#include "platform/bindings.h"
#include "platform/gamepads.h"
#include "platform/window.h"

typedef enum {
    INPUT_NONE,
    INPUT_KEY,
    INPUT_TEXT,
    INPUT_MOVE,
    INPUT_CLICK,
    INPUT_RELEASE,
    INPUT_WHEEL,
    INPUT_BUTTON, // of a pad
    INPUT_FINGER,
    INPUT_FILE,   // dropped on the window
    INPUT_ACTION, // chosen from a list
    INPUT_SYSTEM,
} InputKind;

typedef enum {
    SYSTEM_FOCUS_LOST,
    SYSTEM_FOCUS_GAINED,
    SYSTEM_SUSPEND,
    SYSTEM_RESUME,
    SYSTEM_LOW_BATTERY,
    SYSTEM_QUIT,
    SYSTEM_PAD_ADDED,
    SYSTEM_PAD_REMOVED,
    SYSTEM_EXPOSED, // the window needs painting again
    SYSTEM_EVENT_COUNT
} SystemEvent;

extern const char *const system_event_names[SYSTEM_EVENT_COUNT];

typedef enum { FINGER_DOWN, FINGER_MOVE, FINGER_UP, FINGER_STROKE_COUNT } FingerStroke;

extern const char *const finger_stroke_names[FINGER_STROKE_COUNT];

// Where an event from a script or input_send_system says that it came from. It is also the number
// of a script's pad, and of no real one.
#define MADE_UP_WINDOW UINT32_MAX

enum { PASTE_SIZE = 512 }; // bytes, which is more than any text field holds
enum { MOST_RELAYED = 8 };

typedef struct {
    InputKind kind;
    SDL_Scancode key;
    bool shifted, repeated;
    char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];
    int amount; // of a wheel, away from the player; or of a click, 2 for a double one
    PadButton button;
    bool in_menu; // a pad has few buttons, and they mean other things there
    int finger;
    FingerStroke stroke;
    Vec2 at; // of a finger, or of the pointer in an event that is relayed; in the frame's pixels
    Action action;
    SystemEvent system;
    SDL_Event source; // what a device sent; its type is 0 for an event that the game made up
} InputEvent;

typedef struct {
    double amount; // 0 to 1
    bool down, tapped;
    bool stale; // it was let go of, and counts again once it has come back to rest
} PadState;

typedef struct {
    bool down[SDL_NUM_SCANCODES];
    bool tapped[SDL_NUM_SCANCODES]; // this frame, so that a tap shorter than a frame still counts
    Gamepads gamepads;
    PadState pad[PAD_COUNT];
    PadButton repeating;
    double repeat_in; // seconds
    Vec2 pointer;     // in the frame's whole pixels
    bool pointer_in_use, left_held, right_held;
    bool in_menu;               // set by the caller, before each poll
    bool touched[ACTION_COUNT]; // held by a finger
    Vec2 touch_stick;           // up to 1 long
    InputEvent relayed[MOST_RELAYED];
    int relayed_count;
    char dropped[FILENAME_MAX]; // the path of the last INPUT_FILE
    SDL_Rect field; // the text field, in the pointer's coordinates; empty when there is none
    char composing[PASTE_SIZE]; // by an input method, and not yet typed
    char pasted[PASTE_SIZE];    // and yet to be typed
    bool pictures_lost;         // the graphics driver dropped them; whoever redraws clears it
} Input;

void input_begin_frame(Input *input, double seconds);
// False when there is no more for now. An event that only changes what is held is INPUT_NONE.
bool input_poll(Input *input, const Window *window, InputEvent *event);
// Says where the text field is, in the frame's pixels, or with NULL that there is none. Only while
// there is one does the system offer its input method or its on-screen keyboard.
void input_set_field(Input *input, const Window *window, const Rect *field);
// The next event will be this action.
void input_relay(Input *input, Action action);
// The same for a move, click, release or turn of the wheel, which also moves the pointer.
void input_relay_pointer(Input *input, InputEvent event);
// Queues the event that SDL would send.
void input_send_system(SystemEvent event);
// A key that is still down counts again only once it is pressed again.
void input_let_go(Input *input);
// The same, but a pad's button goes on repeating, for a menu that lies over the play.
void input_let_go_of_play(Input *input);

bool input_is(const InputEvent *event, Action action);
// Whether the event is a key that would also type a character.
bool input_is_typing(const InputEvent *event);
bool input_held(const Input *input, Action action);
// From -1 to 1. Keys give only those, or 0 for neither or both.
double input_axis(const Input *input, Action negative, Action positive);
// Where the left stick leans, or zero when it is near its rest.
Vec2 input_stick(const Input *input);
