// Saving, however it is asked for, and the picture that goes with each save.
#pragma once

#include "screens/app.h"

// Returns whether it worked, and tells the player if not.
bool save_game(App *app, const char *path, const char *name);
// Whether there is a living pilot, who has done something since the last save.
bool save_is_due(const App *app);
// If one is due. Returns false if it tried and failed.
bool save_automatically(App *app);
// Once a frame. It saves when the pilot has docked or jumped.
void save_on_arrival(App *app);
void save_quickly(App *app);
void load_quickly(App *app);
// Paints the last save's picture, if it is still to do, and returns whether it was. It spoils the
// canvas's layout, so it goes between passes.
bool save_thumbnail(App *app);
