// Writing a save, however it is asked for, and the picture that goes with each.
#pragma once

#include "app/app.h"

// Whether there is a game that can be saved, which is any whose pilot is alive.
bool saving_is_possible(const App *app);
// Returns whether it worked, and tells the player if not.
bool saving_write(App *app, SaveRequest request);
// For what has just been written. A disk has it already, but a browser takes a while.
void saving_await(App *app, SaveReceipt receipt);
// Once a frame.
void saving_follow(App *app);
// Why saves are not being kept, or NULL.
const char *saving_trouble(const App *app);
// "WHAT - PILOT", as the game names its own saves.
const char *saving_name(App *app, const char *what);
void saving_quick_save(App *app);
void saving_quick_load(App *app);
// Paints the pictures that new saves still lack, and returns whether there were any. It spoils the
// canvas's layout, so it goes between passes.
bool saving_paint_thumbnail(App *app);
