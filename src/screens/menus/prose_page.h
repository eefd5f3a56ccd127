// A page of prose with a button or two, as the intro and the ending are.
#pragma once

#include "app/app.h"
#include "ui/widgets.h"

typedef struct {
    const char *heading; // may be NULL
    const char *text;
} Paragraph;

typedef LIST(Paragraph) Paragraphs;

typedef struct {
    const char *title;
    Paragraphs paragraphs;
    Button button, other_button; // only their labels and ids; the second may have neither
} ProsePage;

typedef enum { PROSE_READING, PROSE_FINISHED, PROSE_OTHER } ProseAnswer;

ProseAnswer prose_page_widgets(App *app, Scroll *scroll, ProsePage prose);
