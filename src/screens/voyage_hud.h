// The voyage that the autopilot is on, and fast-forward.
#pragma once

#include "screens/hud.h"

// Adds what there is to say of the voyage and of fast-forward.
void voyage_prompts(App *app, Prompts *prompts);
void fast_forward_key(App *app);
// The steps that each 1/60 s is worth. Fast-forward ends here, once it should.
int voyage_pace(App *app);
