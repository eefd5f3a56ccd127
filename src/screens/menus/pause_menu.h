// What other screens can ask of the pause menu.
#pragma once

#include "app/app.h"

// It says "Saved!" for a moment.
void pause_menu_announce_save(App *app);
