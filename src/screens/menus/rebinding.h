// The settings menu's list of actions, and the dialogs that change their keys and buttons.
#pragma once

#include "app/app.h"

// Zero it to start.
typedef struct {
    Action awaited; // the next key or button is for this
    double asked_at;
    bool confirming_reset;
} Rebinding;

void rebinding_rows(App *app, Rebinding *rebinding, Rect *column);
// They go over the rest of the menu.
void rebinding_dialogs(App *app, Rebinding *rebinding);
