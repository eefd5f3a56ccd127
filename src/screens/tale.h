// A page of prose with one button, as the intro and the ending are.
#pragma once

#include "screens/app.h"

typedef struct {
    const char *heading; // may be NULL
    const char *text;
} Passage;

typedef LIST(Passage) Passages;

// Returns whether the player has finished with it.
bool tale_widgets(App *app, Scroll *scroll, const char *title, Passages passages,
                  const char *button);
