// What the interface itself puts over any screen, so that a pad or a mouse alone can work it: the
// list of all that can be done just now, and a keyboard for text fields.
#pragma once

#include "ui/ui.h"

// Call it after a screen's widgets, and before ui_end.
void overlays_widgets(Ui *ui);
// The two, for overlays_widgets.
void action_list_widgets(Ui *ui, const ActionOffers *offers);
void screen_keyboard_widgets(Ui *ui);
