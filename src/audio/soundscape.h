// What the world sounds like from where the pilot is. It only listens: the rules know nothing of
// it. Zero it for each new or loaded game.
#pragma once

#include "audio/audio.h"
#include "world/state/world.h"

// As much of the world as is heard when it changes.
typedef struct {
    Credits credits;
    const Interior *interior;
    Target target;
    int64_t messages_shown;
    int stages_passed, footfalls;
    bool talking, jumping, hull_is_low;
} AudibleState;

typedef struct {
    bool has_listened;
    AudibleState last;
    Random random;
    double danger_left, until_reminder; // seconds
} Soundscape;

typedef struct {
    double view_angle; // degrees that the world is turned by
    bool time_passes;
    bool reminds; // of an unread message
    double seconds;
} Listener;

// Once a frame, before the world's events are cleared. Returns the theme that suits it.
Theme soundscape_listen(Soundscape *soundscape, Audio *audio, const World *world,
                        Listener listener);
