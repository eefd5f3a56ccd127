// Fingers on the screen. A tap is a click. A drag scrolls a list, steers in a view of the world, or
// else drags as a mouse would. A pinch turns the wheel, and some buttons are held down.
#pragma once

#include "platform/input.h"

enum { MOST_FINGERS = 5 };

typedef enum {
    FINGER_LIFTED,
    FINGER_UNDECIDED,
    FINGER_HOLDS,
    FINGER_STEERS,
    FINGER_SCROLLS,
    FINGER_DRAGS,
    FINGER_PINCHES,
    FINGER_IDLE,
} FingerRole;

// Points are in canvas units.
typedef struct {
    FingerRole role;
    int id;
    Vec2 start, at;
    Action holds;
} Finger;

// Zero it to start.
typedef struct {
    Finger fingers[MOST_FINGERS];
    double span; // of a pinch, at the last turn of the wheel
    Vec2 tapped_at;
    double tapped_when;
    bool can_steer;  // a screen sets it in each pass
    double scrolled; // in this pass, downward, at the pointer
} Touch;

typedef struct Ui Ui;

// Before a pass, by the widgets of the one before.
void touch_take(Ui *ui, const InputEvent *event);
// For a view of the world: a drag outside the panels leans the stick, which this draws.
void touch_stick(Ui *ui);
// A large button that presses the action, and holds it for as long as a finger stays.
void touch_button(Ui *ui, Rect box, Action action, const char *label);
