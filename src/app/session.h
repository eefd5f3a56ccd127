// One game, from when it is begun or loaded until it is left: all that would be wrong for another.
#pragma once

#include "app/autosave.h"
#include "app/editing.h"
#include "app/screen_memory.h"
#include "app/transcript.h"
#include "audio/soundscape.h"
#include "draw/scenes/view.h"

// The saves whose pictures are still to be painted.
typedef struct {
    Arena arena;
    Texts paths;
} Thumbnails;

// It owns all of this. Zeroed, it is no game.
typedef struct {
    Story *story; // from the story picker on
    World *world; // once there is a pilot
    Playthrough playthrough;
    Transcript transcript;
    ScreenMemory memory;
    Thumbnails thumbnails;
    Editing editing;
    bool is_new;       // it began or was loaded in this frame, which therefore runs no step
    bool fast_forward; // until the pilot steers, or something threatens

    // These point into the story or the world, and so start afresh when the story is reloaded.
    View view; // but for its framing
    Soundscape soundscape;
    Autosave autosave;
} Session;

// Each takes the game over. Reloading goes on with the same one, in an edited story.
void session_start(Session *session, Game game);
void session_reload(Session *session, Game game);
void session_free(Session *session);

// How many steps each 1/60 s is worth. Fast-forward ends here, once it should.
int session_pace(Session *session);
