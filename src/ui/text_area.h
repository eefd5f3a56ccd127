// A passage that an author types, with a caret that the arrows and the pointer move.
#pragma once

#include "ui/widgets.h"

enum { TEXT_AREA_SIZE = 30001 }; // bytes, as in a story

typedef struct {
    char text[TEXT_AREA_SIZE];
    size_t caret;
    bool selected;   // all of it, so that typing replaces it
    TextField inbox; // that typing, pasting and the keyboard on the screen all go through
    Scroll scroll;
} TextArea;

void text_area_start(TextArea *area, const char *text);
void ui_text_area(Ui *ui, Rect box, TextArea *area);
