// `--watch`: the story is loaded afresh whenever its files change.
#pragma once

#include "screens/app.h"

// Once a frame, after input. It turns to whichever story is being played.
void watch_follow(App *app);
// Once a frame, before input. Returns whether the game was replaced.
bool watch_step(App *app);
// The error of a broken edit, over any screen.
void watch_draw(App *app);
void watch_stop(App *app);
