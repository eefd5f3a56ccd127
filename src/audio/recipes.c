#include "audio/recipes.h"

// Whatever has a pitch keeps to the music's scale, so the two never jar. In Hz.
#define D2 73.42
#define A2 110.0
#define D3 146.83
#define FS3 185.0
#define A3 220.0
#define B3 246.94
#define D4 293.66
#define FS4 369.99
#define A4 440.0
#define B4 493.88
#define D5 587.33
#define E5 659.26
#define FS5 739.99
#define A5 880.0
#define B5 987.77
#define D6 1174.66

// Each note: wave, gain, pitch from and to, attack, decay, delay.
// clang-format off
static const SoundRecipe recipes[SOUND_COUNT] = {
    [SOUND_TICK]      = {{{WAVE_SINE, 0.07, A5, 0, 0.003, 0.05}}},
    [SOUND_PRESS]     = {{{WAVE_BELL, 0.10, D5, 0, 0.004, 0.10}, {WAVE_BELL, 0.09, A5, 0, 0.004, 0.16, 0.04}}},
    [SOUND_BACK]      = {{{WAVE_BELL, 0.09, D5, 0, 0.004, 0.09}, {WAVE_BELL, 0.10, A4, 0, 0.004, 0.16, 0.04}}},
    [SOUND_REFUSAL]   = {{{WAVE_WARM, 0.16, A3, 0, 0.006, 0.12}, {WAVE_WARM, 0.17, FS3, 0, 0.006, 0.22, 0.09}}},
    [SOUND_SAVED]     = {{{WAVE_BELL, 0.10, A4, 0, 0.005, 0.3}, {WAVE_BELL, 0.10, D5, 0, 0.005, 0.6, 0.09}}},
    [SOUND_MESSAGE]   = {{{WAVE_SINE, 0.10, A5, 0, 0.006, 0.5}, {WAVE_SINE, 0.08, D6, 0, 0.006, 0.9, 0.12}}},
    [SOUND_OBJECTIVE] = {{{WAVE_BELL, 0.10, D4, 0, 0.006, 0.8}, {WAVE_BELL, 0.10, A4, 0, 0.006, 0.8, 0.10},
                          {WAVE_BELL, 0.09, D5, 0, 0.006, 0.9, 0.20}, {WAVE_BELL, 0.09, FS5, 0, 0.006, 1.4, 0.30}}},
    [SOUND_EARN]      = {{{WAVE_BELL, 0.09, FS5, 0, 0.002, 0.14}, {WAVE_BELL, 0.09, A5, 0, 0.002, 0.16, 0.055},
                          {WAVE_BELL, 0.09, D6, 0, 0.002, 0.45, 0.11}}},
    [SOUND_SPEND]     = {{{WAVE_BELL, 0.09, B5, 0, 0.002, 0.12}, {WAVE_BELL, 0.09, FS5, 0, 0.002, 0.30, 0.06}}},
    [SOUND_TALK]      = {{{WAVE_WARM, 0.09, FS4, 0, 0.012, 0.14}, {WAVE_WARM, 0.09, B4, 0, 0.012, 0.24, 0.07}}},
    [SOUND_STEP]      = {{{WAVE_NOISE, 0.05, 700, 250, 0.004, 0.08}, {WAVE_SINE, 0.06, 120, 70, 0.004, 0.08}}},
    [SOUND_DOOR]      = {{{WAVE_NOISE, 0.07, 500, 1800, 0.12, 0.35}, {WAVE_SINE, 0.14, 110, 60, 0.006, 0.2, 0.3}}},
    [SOUND_DOCK]      = {{{WAVE_SINE, 0.30, 100, 48, 0.006, 0.45}, {WAVE_NOISE, 0.14, 600, 120, 0.006, 0.3},
                          {WAVE_NOISE, 0.04, 2200, 700, 0.1, 0.9, 0.22}, {WAVE_BELL, 0.08, A4, 0, 0.006, 0.8, 0.42},
                          {WAVE_BELL, 0.08, D5, 0, 0.006, 1.2, 0.58}}},
    [SOUND_LAUNCH]    = {{{WAVE_SINE, 0.22, 110, 55, 0.006, 0.25}, {WAVE_NOISE, 0.12, 140, 900, 0.4, 1.0},
                          {WAVE_WARM, 0.09, D2, D3, 0.35, 0.9}}},
    [SOUND_JUMP]      = {{{WAVE_NOISE, 0.12, 120, 2400, 1.7, 0.8}, {WAVE_WARM, 0.12, D2, D5, 1.6, 0.9},
                          {WAVE_WARM, 0.07, A2, A5, 1.7, 0.8}}},
    [SOUND_ARRIVAL]   = {{{WAVE_SINE, 0.28, 190, 40, 0.008, 0.9}, {WAVE_NOISE, 0.13, 2000, 140, 0.01, 1.2},
                          {WAVE_BELL, 0.06, A4, 0, 0.02, 1.5}, {WAVE_BELL, 0.05, E5, 0, 0.02, 1.5}}},
    [SOUND_ENGINE]    = {{{WAVE_NOISE, 0.07, 210, 0, 0.12, 0.45}, {WAVE_WARM, 0.035, D2, 0, 0.15, 0.4}}},
    [SOUND_AFTERBURNER] = {{{WAVE_NOISE, 0.09, 620, 0, 0.08, 0.5}, {WAVE_REED, 0.04, A2, 0, 0.12, 0.4}}},
    [SOUND_TARGET]    = {{{WAVE_SINE, 0.06, E5, 0, 0.003, 0.05}, {WAVE_SINE, 0.06, B5, 0, 0.003, 0.08, 0.05}}},
    [SOUND_ALARM]     = {{{WAVE_WARM, 0.13, B4, 0, 0.02, 0.35}, {WAVE_WARM, 0.13, FS4, 0, 0.02, 0.35, 0.2},
                          {WAVE_WARM, 0.13, B4, 0, 0.02, 0.35, 0.4}, {WAVE_WARM, 0.13, FS4, 0, 0.02, 0.5, 0.6}}},
    [SOUND_CANNON]    = {{{WAVE_WARM, 0.20, 820, 130, 0.003, 0.19}, {WAVE_NOISE, 0.08, 1800, 300, 0.002, 0.08}}},
    [SOUND_SPREAD]    = {{{WAVE_NOISE, 0.22, 2000, 220, 0.003, 0.24}, {WAVE_SINE, 0.22, 220, 60, 0.003, 0.2}}},
    [SOUND_BEAM]      = {{{WAVE_REED, 0.08, B3, 0, 0.02, 0.24}, {WAVE_SINE, 0.05, B5, FS5, 0.02, 0.22}}},
    [SOUND_TURRET]    = {{{WAVE_WARM, 0.14, 1150, 320, 0.002, 0.11}, {WAVE_SINE, 0.10, 200, 100, 0.002, 0.07}}},
    [SOUND_MISSILE]   = {{{WAVE_NOISE, 0.14, 350, 1700, 0.05, 0.7}, {WAVE_SINE, 0.20, 150, 60, 0.004, 0.2}}},
    [SOUND_SHIELD_HIT] = {{{WAVE_SINE, 0.12, 520, 380, 0.004, 0.28}, {WAVE_SINE, 0.09, 790, 560, 0.004, 0.22},
                          {WAVE_NOISE, 0.04, 2200, 900, 0.003, 0.12}}},
    [SOUND_HULL_HIT]  = {{{WAVE_NOISE, 0.20, 1300, 180, 0.002, 0.2}, {WAVE_SINE, 0.24, 150, 55, 0.003, 0.2},
                          {WAVE_BELL, 0.05, 347, 330, 0.002, 0.25}}},
    [SOUND_CRIPPLED]  = {{{WAVE_REED, 0.14, 330, 45, 0.02, 1.3}, {WAVE_NOISE, 0.12, 900, 90, 0.006, 0.7}}},
    [SOUND_EXPLOSION] = {{{WAVE_NOISE, 0.30, 1500, 70, 0.005, 1.3}, {WAVE_SINE, 0.36, 110, 28, 0.005, 1.0},
                          {WAVE_NOISE, 0.16, 260, 50, 0.08, 2.2, 0.1}}},
    [SOUND_ROCK_HIT]  = {{{WAVE_NOISE, 0.14, 900, 260, 0.002, 0.1}, {WAVE_SINE, 0.12, 210, 120, 0.002, 0.08}}},
    [SOUND_ROCK_BROKEN] = {{{WAVE_NOISE, 0.22, 800, 90, 0.004, 0.6}, {WAVE_SINE, 0.22, 120, 45, 0.004, 0.35},
                          {WAVE_NOISE, 0.09, 1300, 400, 0.003, 0.12, 0.11}, {WAVE_NOISE, 0.06, 1100, 400, 0.003, 0.12, 0.23}}},
    [SOUND_WINDUP]    = {{{WAVE_REED, 0.10, A2, A4, 0.8, 0.25}, {WAVE_SINE, 0.07, A3, A5, 0.85, 0.2}}},
    [SOUND_SYSTEM]    = {{{WAVE_NOISE, 0.13, 400, 2200, 0.04, 0.35}, {WAVE_WARM, 0.10, D4, A4, 0.02, 0.3}}},
    [SOUND_PULSE]     = {{{WAVE_SINE, 0.30, 300, 45, 0.006, 0.7}, {WAVE_BELL, 0.08, D5, D4, 0.006, 0.8},
                          {WAVE_NOISE, 0.08, 2200, 300, 0.006, 0.5}}},
    [SOUND_FUSE]      = {{{WAVE_SINE, 0.09, B5, 0, 0.003, 0.08}, {WAVE_SINE, 0.09, B5, 0, 0.003, 0.08, 0.17},
                          {WAVE_SINE, 0.10, D6, 0, 0.003, 0.12, 0.34}}},
    [SOUND_INCIDENT]  = {{{WAVE_WARM, 0.12, D4, 0, 0.01, 0.3}, {WAVE_WARM, 0.12, B4, 0, 0.01, 0.3, 0.14},
                          {WAVE_BELL, 0.09, FS4, 0, 0.01, 0.9, 0.28}}},
            [SOUND_BEACON]    = {{{WAVE_WARM, 0.16, D2, D3, 0.5, 1.8}, {WAVE_BELL, 0.09, D4, 0, 0.01, 1.4, 0.5},
                          {WAVE_BELL, 0.08, A4, 0, 0.01, 1.4, 0.75}, {WAVE_BELL, 0.07, FS5, 0, 0.01, 1.4, 1}}},
    [SOUND_SCOOP]     = {{{WAVE_SINE, 0.14, D4, A5, 0.02, 0.16}, {WAVE_BELL, 0.08, A5, 0, 0.004, 0.3, 0.1}}},
};
// clang-format on

const SoundRecipe *recipe_of(Sound sound) {
    return &recipes[sound];
}
