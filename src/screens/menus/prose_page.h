// A page of prose with a button or two, as the intro and the ending are.
#pragma once

#include "app/app.h"

typedef struct {
    const char *heading; // may be NULL
    const char *text;
} Passage;

typedef LIST(Passage) Passages;

typedef struct {
    const char *title;
    Passages passages;
    const char *button, *other_button; // the second may be NULL
} ProsePage;

typedef enum { PROSE_READING, PROSE_FINISHED, PROSE_OTHER } ProseAnswer;

ProseAnswer prose_page_widgets(App *app, Scroll *scroll, ProsePage prose);
