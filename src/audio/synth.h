// A small synthesiser. It makes each voice as it is heard, so nothing is baked and start-up waits
// for nothing. The same calls give the same samples. It knows nothing of devices or threads.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "story/sounds.h"

enum {
    SAMPLE_RATE = 44100,
    BLOCK_FRAMES = 64, // pitch and loudness are worked out this often, and slide in between
    VOICE_COUNT = 128,
    WAVE_LENGTH = 1024,
    ECHO_COUNT = 4,
    LONGEST_ECHO = 4096,
};

typedef struct {
    int16_t left, right;
} StereoFrame;

typedef enum { WAVE_SINE, WAVE_WARM, WAVE_REED, WAVE_BELL, WAVE_NOISE } Waveform;

// It swells, and dies away, while its pitch slides. The pitch of noise is where it is filtered.
typedef struct {
    Waveform wave;
    double gain;
    double from, to;             // Hz; with no `to` the pitch stays
    double attack, decay, delay; // seconds
} SynthNote;

// A recording, which the synthesiser borrows.
typedef struct {
    const StereoFrame *frames;
    int count;
} SoundClip;

// Effects are on the bus of THEME_NONE, and each theme has its own.
typedef Theme MixBus;
#define BUS_EFFECTS THEME_NONE

typedef struct {
    SynthNote note;
    SoundClip clip; // played in place of the note's wave, if it has frames
    MixBus bus;
    double pan;    // -1 is left
    Sound held_as; // it stays at its loudest until that is released

    // The synthesiser's own
    bool sounding;
    double age;
    float level, low, band;
    uint32_t phase;
} SynthVoice;

typedef struct {
    float wanted, now;
    float step; // the most that it moves in a block
} Fader;

typedef struct {
    SynthVoice voices[VOICE_COUNT];
    Fader buses[THEME_COUNT];
    Fader music, effects; // the player's volumes
    float waves[WAVE_NOISE][WAVE_LENGTH + 1];
    float echoes[ECHO_COUNT][LONGEST_ECHO], dulled[ECHO_COUNT];
    uint32_t frames_made, voices_begun;
} Synth;

// It must be zeroed. It starts with both volumes at 0.
void synth_prepare(Synth *synth);
// With every voice in use, it is dropped.
void synth_begin(Synth *synth, SynthVoice voice);
void synth_release(Synth *synth, Sound held_as);
// Silences all that play a clip, so that the clips can be freed.
void synth_drop_clips(Synth *synth);
int synth_voices_on(const Synth *synth, MixBus bus);
// Whether both volumes have come to 0.
bool synth_is_muted(const Synth *synth);
// Adds the next block to what is there, and rounds off any peak that would clip.
void synth_render(Synth *synth, StereoFrame block[BLOCK_FRAMES]);
