// A page of prose with a button or two, as the intro and the ending are.
#pragma once

#include "screens/app.h"

typedef struct {
    const char *heading; // may be NULL
    const char *text;
} Passage;

typedef LIST(Passage) Passages;

typedef struct {
    const char *title;
    Passages passages;
    const char *button, *other_button; // the second may be NULL
} Tale;

typedef enum { TALE_READING, TALE_FINISHED, TALE_OTHER } TaleAnswer;

TaleAnswer tale_widgets(App *app, Scroll *scroll, Tale tale);
