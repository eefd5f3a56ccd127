// MenuBase is the frame of every menu: a centred panel with a title, a body and a row of buttons.
// A menu stays open when the player acts in it.
#pragma once

#include "ui/widgets.h"

typedef struct {
    Rect aside; // the room to the right of the title
    Rect body;
    Rect footer; // what is left of the row of buttons
} MenuBase;

typedef struct {
    const char *title, *subtitle;
    double width;
    double body_height; // the panel is this much taller, up to what the canvas allows
    double aside_width;
    bool no_footer;
    bool scrolls; // all of its body does, so it may be squeezed to make the interface larger
} MenuSpec;

// The width that a menu of that width leaves for its body.
double menu_body_width(double width);
MenuBase menu_begin(Ui *ui, MenuSpec spec);
// Adds a button to the footer, from the left.
bool menu_button(Ui *ui, MenuBase *menu, Button button);
// The button that leaves, at the footer's right. The cancel key presses it. Its id is "back".
bool menu_leave_button(Ui *ui, MenuBase *menu, const char *label);

// The height of a column of wide buttons, and the next one, cut from the top of `column`.
double menu_column_height(int buttons);
Rect menu_column_row(Rect *column);
bool menu_column_button(Ui *ui, Rect *column, Button button);
