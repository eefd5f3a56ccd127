// Composes the four themes as they play. All are modes of one scale, so any two can cross-fade.
// A theme stands still while it is unheard, and goes on from there.
#pragma once

#include "audio/synth.h"
#include "base/random.h"

enum { STEPS_PER_BAR = 8, MOTIF_STEPS = 2 * STEPS_PER_BAR };

// How far one theme has got.
typedef struct {
    Random random;
    double wait; // seconds until its next step
    int step;
    int progression;
    int motif[MOTIF_STEPS]; // degrees of the scale, above the tonic
    bool sings[MOTIF_STEPS];
} MusicPart;

// Zero it to start.
typedef struct {
    MusicPart players[THEME_COUNT];
} Music;

// Begins whatever notes fall in the synthesiser's next block.
void music_advance(Music *music, Synth *synth);
