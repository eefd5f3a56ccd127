// When the game saves by itself: on arriving, before launching, every few minutes, at each act, on
// either side of an ending, and when it is left.
#pragma once

#include "app/screen_hooks.h"
#include "save/playthrough.h"
#include "world/state/command.h"

// Of one game. Zero it to start.
typedef struct {
    // As of the last frame. With no system, the next takes things as it finds them.
    const System *system;
    const Site *site;
    const Act *act;
    bool has_ended;

    bool act_has_checkpoint;
    double seconds_waited; // since the last try
    int64_t tried_at;      // a step

    // The last moment at which the pilot was free to do otherwise, for when an ending follows
    Arena arena;
    SaveCapture turning_point;
} Autosave;

// What the checkpoint before an ending is kept under.
const char *autosave_checkpoint_before(Arena *arena, const World *world);

// Once a frame, after the world has moved.
void autosave_follow(App *app, double seconds);
void autosave_before_command(App *app, Command command);
// Keeps whatever has not been. False if it tried and failed. `loading` is the save that is about to
// take this game's place, which must not be pushed out, or NULL.
bool autosave_now(App *app, const char *loading);
void autosave_free(Autosave *autosave);
