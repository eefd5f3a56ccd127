// The panels that only SpaceScreen has.
#pragma once

#include "screens/hud/hud.h"

void target_panel_widgets(App *app);
// Returns the top of the panel.
double gauges_widgets(App *app);
// Each escort's state and the three orders, from `top` down the right edge. Nothing with no
// escorts.
void escorts_widgets(App *app, Vec2 corner); // its top right
// An ambusher's demand, and the time that is left.
void demand_widgets(App *app, double bottom);

// A gauge whose value is its share, as a percentage.
void share_gauge(Ui *ui, Rect box, const char *label, double share, Color color);
// One gauge over the ship, for whatever is most pressing.
void hud_strip(App *app, const char *label, const char *value, double share, Color color);
