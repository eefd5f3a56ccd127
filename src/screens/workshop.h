// The author's tools in the game.
#pragma once

#include "screens/app.h"

// What they draw over the world, and their key. It follows the widgets of a screen that simulates.
void workshop_overlay(App *app);
// "FILE:LINE:COLUMN", with the file named from inside its story. It lasts for the pass.
const char *workshop_where(App *app, Where where);
