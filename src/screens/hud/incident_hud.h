// What the flight HUD says of an incident, and of the weather and terrain around the ship.
#pragma once

#include "screens/hud/hud.h"

void incident_prompts(App *app, Prompts *prompts);
// Its foot is at `bottom`. Returns where the foot of anything above it should be.
double incident_widgets(App *app, double bottom);
// Returns whether there was anything to show.
bool hazard_widgets(App *app);
