// Turns SDL's events into the few kinds that the game knows, and tracks what is held down.
#pragma once

#include "platform/actions.h"
#include "platform/window.h"

typedef enum {
    INPUT_NONE,
    INPUT_KEY,
    INPUT_TEXT,
    INPUT_MOVE,
    INPUT_CLICK,
    INPUT_RELEASE,
    INPUT_WHEEL,
    INPUT_QUIT,
} InputKind;

typedef struct {
    InputKind kind;
    SDL_Scancode key;
    bool shifted, repeated;
    char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];
    int amount; // of a wheel, away from the player; or of a click, 2 for a double one
} InputEvent;

typedef struct {
    bool down[SDL_NUM_SCANCODES];
    bool tapped[SDL_NUM_SCANCODES]; // this frame, so that a tap shorter than a frame still counts
    Vec2 pointer;                   // in the frame's pixels
    bool pictures_lost;             // the graphics driver dropped them; whoever redraws clears it
} Input;

void input_begin_frame(Input *input);
// False when there is no more for now.
bool input_poll(Input *input, const Window *window, InputEvent *event);
// A key that is still down counts again only once it is pressed again.
void input_let_go(Input *input);

bool input_is(const InputEvent *event, Action action);
// Whether the event is a key that would also type a character.
bool input_is_typing(const InputEvent *event);
bool input_held(const Input *input, Action action);
// 1, -1, or 0 for neither or both.
double input_axis(const Input *input, Action negative, Action positive);
