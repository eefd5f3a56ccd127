// The buttons that stand in for keys while the player is using their fingers.
#pragma once

#include "app/app.h"

// In place of the Controls pane, cut from the top of `column`.
void touch_menu_widgets(App *app, Rect *column);
// Under the right thumb. Only those that the ship has a use for are there.
void touch_flight_widgets(App *app);
