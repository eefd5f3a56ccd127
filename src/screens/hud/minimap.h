// The round map of the system, with the ship at its centre. It turns with the view.
#pragma once

#include "app/app.h"

// Clicking a blip targets it.
void minimap_widgets(App *app, Vec2 center, double radius);
