// The voyage that the autopilot is on, and fast-forward.
#pragma once

#include "screens/hud/hud.h"

// Adds what there is to say of the voyage and of fast-forward.
void voyage_prompts(App *app, Prompts *prompts);
void fast_forward_key(App *app);
