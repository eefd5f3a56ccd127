// What each of the game's own sounds is made of.
#pragma once

#include "audio/synth.h"

enum { MOST_NOTES = 6 };

typedef struct {
    SynthNote notes[MOST_NOTES]; // up to the first that has no gain
} SoundRecipe;

const SoundRecipe *recipe_of(Sound sound);
