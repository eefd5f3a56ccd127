// Plays sounds and themes on the sound device. Until it is open, and if there is none, every call
// still works, in silence. Zero it to start.
#pragma once

#include "story/sounds.h"

enum { SOUNDS_REMEMBERED = 64 };

typedef struct SoundDevice SoundDevice;

typedef struct {
    SoundDevice *device;
    const Soundtrack *soundtrack; // borrowed; NULL with no story
    Theme theme;
    bool held[SOUND_COUNT];
    double time, free_from[SOUND_COUNT]; // seconds: now, and when each may next begin
    struct {
        Sound sound;
        double at;
    } played[SOUNDS_REMEMBERED]; // the last few, for scripts: the nth is at n % the size
    int64_t played_count;
} Audio;

// Where a sound seems to come from.
typedef struct {
    double gain;  // 0 to 1
    double pan;   // -1 is left
    double pitch; // 1 leaves it as it is
} SoundPlacing;

// Each from 0 to 1.
typedef struct {
    double music, effects;
} Volumes;

// A sound system can be slow to answer, so the device opens on a thread of its own.
void audio_open(Audio *audio);
void audio_await(Audio *audio);
bool audio_has_device(const Audio *audio);
void audio_close(Audio *audio);
// Call it with NULL before the story that holds a soundtrack is freed.
void audio_use(Audio *audio, const Soundtrack *soundtrack);

void audio_play(Audio *audio, Sound sound);
void audio_play_at(Audio *audio, SoundChoice choice, SoundPlacing bearing);
// Keeps a sound going for as long as it is `on`.
void audio_hold(Audio *audio, Sound sound, bool on);
// Once a frame. A change of theme is a cross-fade.
void audio_update(Audio *audio, Theme theme, Volumes volumes, double seconds);
