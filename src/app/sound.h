// Chooses what is heard, and how loud.
#pragma once

#include "app/app.h"

// Plays what the interface and the world have done in this frame, and the music for where it is.
void sound_mix(App *app, bool time_passes);
